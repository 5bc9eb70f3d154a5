"""Printed commands can be pasted into the shell of the system that printed them."""

import subprocess

import pytest

from holdem_blackjack.model.shell import as_argument, command_line, split_command


@pytest.mark.parametrize(
    ("word", "typed"),
    [
        (r"C:\Users\Zoë\my_bot.py:MyBot", r"C:\Users\Zoë\my_bot.py:MyBot"),
        ("--bot-time", "--bot-time"),
        (r"C:\Users\Ann O'Neil\rooms.db", '''"C:\\Users\\Ann O'Neil\\rooms.db"'''),
        ("a&b,c;(1).hbj", '"a&b,c;(1).hbj"'),
        ("cmd:node 'my bot.js'", '''"cmd:node 'my bot.js'"'''),
        ('say "hi"', '"say ""hi"""'),
        ("D:\\My games\\", '"D:\\My games\\\\"'),
        ("Ann's $(pot)", "'Ann''s $(pot)'"),
        ("", '""'),
    ],
)
def test_windows_gets_quotes_that_its_shells_read(word, typed):
    assert as_argument(word, "win32") == typed


def test_a_posix_shell_reads_back_the_same_words():
    words = ["Ann O'Neil", "$HOME `id`", 'a "b" \\', "*", ""]
    command = command_line("printf", "%s\\n", *words)
    assert subprocess.check_output(command, shell=True, text=True).splitlines() == words


@pytest.mark.parametrize("platform", ["win32", "darwin"])
def test_a_terminal_is_given_no_control_character(platform):
    assert as_argument("a\x1b[2J\nb", platform).isprintable()


def test_a_backslash_escapes_nothing_in_a_windows_command():
    text = r"""C:\bin\node.exe '\\nas\my bots\a.js' "D:\x y\" #1"""
    words = [r"C:\bin\node.exe", r"\\nas\my bots\a.js", "D:\\x y\\", "#1"]
    assert split_command(text, "win32") == words
    assert split_command(r"node my\ bot.js #1", "linux") == ["node", "my bot.js", "#1"]
