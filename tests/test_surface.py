import re

from tests import surface
from tests.helpers import DATA, ROOT

PROMISED = surface.promises_in((DATA / "surface.txt").read_text())


def test_the_surface_is_the_promised_one():
    today = surface.promises_in(surface.surface())
    wanted = {p for p in PROMISED if surface.HAS_OPENSPIEL or not p[0].startswith("pyspiel")}
    assert not wanted - today, "what has been released must stay"
    assert not today - wanted, surface.__doc__


def test_the_manual_has_every_name_flag_variable_and_key():
    manual = "".join(page.read_text() for page in [ROOT / "README.md", *ROOT.glob("docs/**/*.md")])
    code = " ".join(re.findall(r"```.*?```|`[^`]+`", manual, re.DOTALL))
    known = {*re.findall(r"--[\w-]+", code), *re.findall(r"\w+", code)}
    missing = []
    for subject, item in sorted(PROMISED):
        if item.startswith("--"):
            names = re.findall(r"--[\w-]+|HBJ_\w+", item)
        elif item.isupper() and subject.startswith("hbj"):
            continue  # What to call an argument is the manual's choice.
        else:
            names = re.findall(r"\w+", re.sub(r"=(\(.*?\)|[^,)]*)", "", item))
        missing += [f"{subject}: {name}" for name in names if name not in known]
    assert not missing, "\n".join(missing)
