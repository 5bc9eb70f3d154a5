import os
import sys

import pytest

from holdem_blackjack.league.entries import copying
from holdem_blackjack.league.entries.reading import read_entries, stray_files
from tests.league.leagues import write

BOT = "class Mine:\n    def act(self, view): ...\n"


def read(league):
    entries, errors = read_entries(league, league / ".league" / "entries", confined=True)
    return {entry.name: entry for entry in entries}, errors


@pytest.mark.parametrize(
    ("files", "bot"),
    [
        ({"x.py": BOT, "notes.txt": "", "helper.py": "class Deck: ..."}, "x.py:Mine"),
        ({"x.py": "\ufeff" + BOT.replace("\n", "\r\n")}, "x.py:Mine"),
        ({"x.py": BOT, "y.py": "import x\nclass Better(x.Mine): ..."}, "y.py:Better"),
        ({"x.py": BOT, "y.py": "import x\nclass Mine(x.Mine): ..."}, "y.py:Mine"),
        ({"ada/ada/x.py": BOT, "__MACOSX/._x.py": "?", "ada.zip": ""}, "x.py:Mine"),
        ({"my bot.mjs": "process.stdin", "cards.mjs": ""}, "cmd:node 'my bot.mjs'"),
        ({"x.py": BOT, "y.py": BOT, "bot.txt": "# Mine\r\n\r\ny.py:Mine \r\n"}, "y.py:Mine"),
        ({"BOT.txt.txt": "ruby “a b.rb”".encode("utf-16")}, 'cmd:ruby "a b.rb"'),
        ({"bot.txt": '"cmd:./bot --fast"'}, "cmd:./bot --fast"),
    ],
)
def test_the_bot_is_found_in_a_folder_as_people_hand_it_in(tmp_path, files, bot):
    write(tmp_path / "ada", files)
    assert read(tmp_path)[0]["ada"].place.bot == bot


@pytest.mark.parametrize(
    ("files", "error"),
    [
        ({"notes.txt": ""}, "no Python class"),
        ({"x.py": BOT, "y.py": BOT}, '"x.py:Mine" or "y.py:Mine"'),
        ({"x.py": BOT, "y.py": "class Real(:"}, "y.py, line 1: SyntaxError"),
        ({"x.py": BOT.encode("utf-16")}, "save it as UTF-8"),
        ({"ada.zip": ""}, "unzipped"),
        ({"bot.txt": "make\n./bot"}, "needs one line"),
        ({"bot.txt": "../bo/x.py:Mine"}, "outside its folder"),
        ({"big": bytes(2**20 + 1)}, "over 1 MiB"),
    ],
)
def test_a_folder_without_one_clear_bot_is_explained(tmp_path, monkeypatch, files, error):
    monkeypatch.setattr(copying, "MOST_BYTES", 2**20)
    write(tmp_path / "ada", files)
    write(tmp_path / "bo", {"x.py": BOT})
    entries, errors = read(tmp_path)
    assert error in errors["ada"] and list(entries) == ["bo"]


def test_only_the_files_that_an_entry_can_see_make_its_content(tmp_path):
    files = {"x.py": BOT, "deep/weights.bin": "1"}
    write(tmp_path / "ada", files)
    write(tmp_path / "same", files | {".git/HEAD": "", "__pycache__/x.pyc": "", "v/pyvenv.cfg": ""})
    write(tmp_path / "edited", files | {"deep/weights.bin": "2"})
    write(tmp_path / "moved", {"x.py": BOT, "weights.bin": "1"})
    entries, _ = read(tmp_path)
    assert entries["ada"].place == entries["same"].place
    assert len({entry.content for entry in entries.values()}) == 3


def test_a_script_that_was_saved_on_windows_is_read_like_a_clean_one(tmp_path):
    files = {"bot.txt": b"./run", "run": b"#!/bin/sh\nsh a.sh\n", "a.sh": b"set -e\nnode x.js\n"}
    write(tmp_path / "linux", files)
    write(tmp_path / "windows", {n: text.replace(b"\n", b"\r\n") for n, text in files.items()})
    entries, _ = read(tmp_path)
    assert entries["linux"].place == entries["windows"].place


@pytest.mark.skipif(sys.platform == "win32", reason="It makes links and a named pipe.")
def test_a_link_brings_in_no_one_elses_files_and_a_pipe_is_not_read(tmp_path):
    for name in ("ada", "file", "folder"):
        write(tmp_path / name, {"x.py": BOT})
    os.mkfifo(tmp_path / "ada" / "pipe")
    (tmp_path / "file" / "link").symlink_to("../ada/x.py")
    (tmp_path / "folder" / "link").symlink_to("../ada")
    (tmp_path / "whole").symlink_to("ada")
    entries, errors = read(tmp_path)
    assert list(entries) == ["ada"] and all(
        "is a link" in errors[n] for n in ("file", "folder", "whole")
    )


def test_what_lies_beside_the_entries_does_not_play(tmp_path):
    write(
        tmp_path, {"_old/x.py": BOT, "bo.py": BOT, "ada.zip": "", "ada/x.py": BOT, "marks.csv": ""}
    )
    assert list(read(tmp_path)[0]) == ["ada"] and stray_files(tmp_path) == ["bo.py"]
