import doctest
import re

import pytest

import holdem_blackjack
from holdem_blackjack import arena, bots, coach, records
from tests.helpers import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", [p for p in PAGES if ">>>" in p.read_text()], ids=lambda p: p.name)
def test_the_examples_run_as_shown(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    source = "\n".join(re.findall(r"```pycon\n(.*?)```", page.read_text(), re.DOTALL))
    examples = doctest.DocTestParser().get_doctest(source, {}, page.name, str(page), 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert attempted and not failed


@pytest.mark.parametrize("module", [holdem_blackjack, records, bots, arena, coach])
def test_every_public_name_is_documented(module):
    page = (ROOT / "docs" / "library.md").read_text()
    assert [name for name in module.__all__ if not re.search(rf"`{name}\b", page)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_rules_page_is_the_one_that_the_product_prints():
    shipped = ROOT / "src" / "holdem_blackjack" / "narration" / "rules.md"
    assert (ROOT / "docs" / "rules.md").read_text() == shipped.read_text()
