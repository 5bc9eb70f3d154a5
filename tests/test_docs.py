import doctest
import inspect
import re

import pytest

from holdem_blackjack.server import limits
from scripts import manual
from tests.helpers import ROOT

PACKAGE = ROOT / "src" / "holdem_blackjack"
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def each_page(containing=""):
    pages = [page for page in PAGES if containing in page.read_text()]
    return pytest.mark.parametrize("page", pages, ids=lambda page: str(page.relative_to(ROOT)))


@each_page(containing=">>>")
def test_the_examples_run_as_shown(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    source = "\n".join(re.findall(r"```pycon\n(.*?)```", page.read_text(), re.DOTALL))
    examples = doctest.DocTestParser().get_doctest(source, {}, page.name, str(page), 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert attempted and not failed


@each_page(containing="<!-- generated")
def test_the_generated_tables_are_fresh(page):
    assert page.read_text() == manual.regenerated(page), "run: python -m scripts.manual"


def test_the_table_of_limits_has_every_limit():
    listed = set(re.findall(r"limits\.(\w+)", inspect.getsource(manual.server_limits)))
    declared = {name for name in vars(limits) if re.fullmatch(r"[A-Z][A-Z_]+", name)}
    assert declared - listed == {"LAST_HAND", "UNLIMITED"}  # These two limit no user.


def anchors_in(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links_in(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        yield (page.parent / name).resolve() if name else page, anchor


@each_page()
def test_links_lead_somewhere(page):
    for target, anchor in links_in(page):
        assert target.exists(), target
        assert not anchor or anchor in anchors_in(target), f"{target}#{anchor}"


def test_the_readme_links_to_every_page():
    readme, *others = PAGES
    assert set(others) <= {target for target, _ in links_in(readme)}


@each_page()
def test_the_source_paths_that_a_page_names_exist(page):
    """A path starts at the repository's root, or at the package's."""
    code = " ".join(re.findall(r"```.*?```|`[^`]+`", page.read_text(), re.DOTALL))
    paths = re.findall(r"(?<![\w/.~$-])((?:[\w-]+/)+(?:[\w@.-]*\w)?)", code)
    is_source = re.compile(r"[a-z][\w/-]*(/|\.(py|js|ts|css|html|md))").fullmatch
    folders = {each.name for root in (ROOT, PACKAGE) for each in root.iterdir() if each.is_dir()}
    wanted = [path for path in paths if is_source(path) or path.split("/")[0] in folders]
    missing = [
        path for path in wanted if not (ROOT / path).exists() and not (PACKAGE / path).exists()
    ]
    for module in re.findall(r"python -m ([\w.]+)", code):
        places = [root / module.replace(".", "/") for root in (ROOT, PACKAGE.parent)]
        if not any(place.is_dir() or place.with_suffix(".py").exists() for place in places):
            missing.append(module)
    assert not missing


def test_the_pages_that_the_source_names_exist():
    folders = ("src", "scripts", "benchmarks", "devtools", "deploy", "examples", "tests")
    suffixes = {".py", ".js", ".mjs", ".ts", ".conf", ".service"}
    files = [f for folder in folders for f in (ROOT / folder).rglob("*") if f.suffix in suffixes]
    named = {page for f in files for page in re.findall(r"\bdocs/[\w/-]+\.md", f.read_text())}
    assert named and not [page for page in named if not (ROOT / page).exists()]


def test_the_rules_page_is_the_one_that_the_product_prints():
    shipped = PACKAGE / "narration" / "rules.md"
    assert (ROOT / "docs" / "rules.md").read_text() == shipped.read_text()
