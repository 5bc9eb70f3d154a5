import os
import re
import subprocess
import sys
import tomllib
import zipfile

from packaging.requirements import Requirement

from scripts import manual
from tests.helpers import ROOT


def files_in(package):
    """Apart from the sources of the browser client, which ships as it is built."""
    files = (path for path in package.rglob("[!.]*") if path.is_file())
    names = (path.relative_to(package).as_posix() for path in files if path.suffix != ".pyc")
    return {name for name in names if not name.startswith(("web/js/", "web/css/"))}


def test_the_wheel_plays_outside_the_checkout(tmp_path):
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    [wheel] = tmp_path.glob("*.whl")
    site = tmp_path / "site"
    zipfile.ZipFile(wheel).extractall(site)
    assert files_in(site / "holdem_blackjack") == files_in(ROOT / "src" / "holdem_blackjack")
    assert not (site / "holdem_blackjack" / "web" / "js").exists()
    assert len(list(site.iterdir())) == 2, "the package and its metadata"

    def run(*args, typed=""):
        environment = os.environ | {"PYTHONPATH": str(site)}
        command = [sys.executable, *args]
        return subprocess.check_output(
            command, input=typed, text=True, cwd=tmp_path, env=environment
        )

    assert run("-c", "import holdem_blackjack as h; print(h.__file__)").startswith(str(site))
    game = run("-m", "holdem_blackjack", "play", "--hands", "1", typed="call\nstand\n" * 30)
    assert "You played 1 hand" in game
    for starter in ("my_bot.py", "my_bot.js"):
        run("-m", "holdem_blackjack", "bot", "new", starter)
        assert "act(" in (tmp_path / starter).read_text()
    assert "Charlie" in run("-m", "holdem_blackjack", "rules")


def test_the_pin_file_names_no_host():
    assert "://" not in (ROOT / "requirements.txt").read_text()


def test_the_tests_and_the_benchmarks_do_not_import_each_other():
    for folder, other in (("tests", "benchmarks"), ("benchmarks", "tests")):
        imports = re.compile(rf"^\s*(from|import) {other}\b", re.MULTILINE)
        assert [p for p in (ROOT / folder).rglob("*.py") if imports.search(p.read_text())] == []


def test_every_dependency_is_pinned_at_a_version_that_its_bounds_allow():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    pins = list(map(Requirement, (ROOT / "requirements.txt").read_text().splitlines()))
    intel_mac = {"sys_platform": "darwin", "platform_machine": "x86_64"}
    for system in ({}, {"sys_platform": "win32"}, intel_mac):
        versions = {p.name: next(iter(p.specifier)).version for p in for_system(pins, system)}
        for wanted in for_system(map(Requirement, project["dependencies"]), system):
            assert ">=" in str(wanted.specifier) and versions[wanted.name] in wanted.specifier


def for_system(requirements, system):
    return [each for each in requirements if not each.marker or each.marker.evaluate(system)]


def test_the_deployment_files_name_only_real_settings():
    real = set(re.findall(r"HBJ_\w+", manual.server_settings()))
    for name in ("Dockerfile", "compose.yaml", "hbj@.service"):
        named = set(re.findall(r"HBJ_\w+", (ROOT / "deploy" / name).read_text()))
        assert named and named <= real
