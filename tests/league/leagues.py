"""Leagues for the tests. Every entry is harmless, and bounded in case a limit fails."""

import json
import sys
import zipfile

import pytest

from holdem_blackjack.cli import main
from tests.helpers import DATA

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="The sandbox needs Linux.")
SECRET = "5eed" * 16

# It starts several times faster than a class does.
_PROGRAM = """
import json, os, sys, time
{start}
for line in sys.stdin:
    question = json.loads(line)
    answer = {{"id": question["id"], "protocol": 1}}
    if view := question.get("view"):
        total, legal = view["score"]["total"], view["legal"]
        if view["phase"] == "draw":
            answer["action"] = "hit" if "hit" in legal["actions"] and total < {stand} else "stand"
        else:
            answer["action"] = "call"
        {turn}
    print(json.dumps(answer), flush=True)
"""
FOLDS = 'answer["action"] = "fold" if legal.get("call") else answer["action"]'


def program(stand=17, start="", turn=""):
    """An entry that calls every bet. `start` and `turn` are lines for it to run."""
    source = _PROGRAM.format(stand=stand, start=start, turn=turn)
    return {"main.py": source, "bot.txt": "python3 -S main.py"}


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def league_of(folder, entries):
    for name, files in entries.items():
        write(folder / name, files)
    return write(folder, {".league/secret": SECRET})


def stored_league(folder):
    """Two rounds that were played with `STORED_WITH`, and their page."""
    zipfile.ZipFile(DATA / "formats" / "league-1.zip").extractall(folder)
    return folder


STORED_WITH = "--trust --hands 40"


def run(folder, options=""):
    """`hbj league` in this process. Gives its exit status."""
    with pytest.MonkeyPatch.context() as patch, pytest.raises(SystemExit) as ending:
        patch.setattr(sys, "argv", ["hbj", "league", str(folder), *options.split()])
        main()
    return ending.value.code or 0


def results(folder, options=""):
    assert run(folder, options) == 0
    return json.loads((folder / "_page" / "league.json").read_bytes())


def published(folder):
    return {file.name: file.read_text("utf-8") for file in (folder / "_page").iterdir()}


def by_bot(rows):
    return {row["bot"]: row for row in rows}
