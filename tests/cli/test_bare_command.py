"""`hbj` with no command."""

import sys

import pytest

from tests.cli.terminal import Terminal
from tests.helpers import hbj
from tests.server.operating import eventually


def test_on_a_desktop_it_opens_the_card_room(tmp_path, monkeypatch):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" > {opened}.new && mv {opened}.new {opened}\n')
    browser.chmod(0o755)
    monkeypatch.setenv("BROWSER", str(browser))
    monkeypatch.setenv("HBJ_PORT", "0")
    terminal = Terminal()
    terminal.wait_for("Ctrl-C")
    eventually(opened.exists)
    assert f"On this computer:  {opened.read_text().strip()}" in terminal.text
    assert "The room is closed" in terminal.last_words("\x03")


@pytest.mark.skipif(sys.platform == "darwin", reason="a Mac always has a desktop")
def test_with_no_desktop_it_deals_a_hand_in_the_terminal(monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"):
        monkeypatch.delenv(name, raising=False)
    terminal = Terminal()
    terminal.wait_for("Hand 1")
    terminal.child.close(force=True)


def test_a_script_gets_the_help():
    run = hbj()
    assert run.returncode == 0 and run.stdout == hbj("--help").stdout
