"""One league, in the sandbox, with every kind of entry."""

import base64
import re
import shlex
import shutil
import sys

import pytest

from holdem_blackjack import records
from tests.helpers import ROOT, hbj
from tests.league.leagues import (
    SECRET,
    by_bot,
    league_of,
    on_linux,
    program,
    published,
    results,
    write,
)

pytestmark = on_linux

STARTERS = ROOT / "src" / "holdem_blackjack" / "cli" / "bot" / "starters"
OPTIONS = "--mark beginner --mark caller --mark random --hands 120 --bot-time 2"
GREEDY = "class Greedy:\n    def act(self, view):\n        self.held = bytearray(2**31)\n"
EIGHT = {
    "python": {"bot.py": (STARTERS / "my_bot.py").read_text()},
    "javascript": {"bot.js": (STARTERS / "my_bot.js").read_text()},
    "raises": program(turn='if total == 12: answer["error"] = "I cannot count to 12"'),
    "crashes": program(turn="sys.exit(3)"),
    "hangs": program(turn="time.sleep(60)"),
    "eats memory": {"greedy.py": GREEDY},
    "bad import": {"bot.py": f"import not_installed\n{GREEDY}"},
    "bad syntax": {"bot.py": "class Bot:\n    def act(self, view)\n"},
}


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    folder = league_of(tmp_path_factory.mktemp("organiser") / "league", EIGHT)
    return folder, results(folder, OPTIONS)


def test_the_broken_are_listed_with_their_errors_and_the_rest_play(played):
    _, league = played
    errors = {entry["bot"]: entry["error"].partition("\n")[0] for entry in league["broken"]}
    assert errors == {
        "bad import": "it cannot start: ModuleNotFoundError: No module named 'not_installed'",
        "bad syntax": "bot.py, line 2: SyntaxError: expected ':'",
        "crashes": "it kept failing: its exit status was 3",
        "eats memory": "it kept failing: MemoryError",
        "hangs": "it kept running out of time: it gave no answer in 2 s",
    }
    forfeited = {row["bot"] for row in league["standings"] if row["forfeits"]}
    assert forfeited == {"raises"} and len(league["pairs"]) == 6 * 5


def test_the_marks_are_ranked_in_their_known_order(played):
    marks = [row["bot"] for row in played[1]["standings"] if row["built_in"]]
    assert marks == ["beginner", "caller", "random"]


def test_the_figures_agree_with_each_other(played):
    _, league = played
    won = {(p["bot"], p["against"]): p["rating"]["mbb_per_hand"] for p in league["pairs"]}
    assert all(won[a, b] == -won[b, a] for a, b in won)
    assert sum(row["points"] for row in league["standings"]) == 15
    for row in league["standings"]:
        own = [mbb for (bot, _), mbb in won.items() if bot == row["bot"]]
        assert row["rating"]["mbb_per_hand"] == pytest.approx(sum(own) / 5)
        assert sum(end["mbb_per_hand"] for end in row["endings"]) == pytest.approx(sum(own) / 5)
        assert sum(end["share"] for end in row["endings"]) == pytest.approx(1)
        for hand in row["hand_records"]:
            [record] = records.loads(hand["record"])
            seat = record.players.index(row["bot"])
            assert records.replay(record).stacks[seat] == 2000 + hand["chips"]


def test_two_workers_publish_the_same_files(played, tmp_path):
    folder = league_of(tmp_path / "league", EIGHT)
    league = results(folder, f"{OPTIONS} --workers 2")
    dates = league["rounds"][0]["date"], played[1]["rounds"][0]["date"]  # Midnight may pass.
    assert {n: text.replace(*dates) for n, text in published(folder).items()} == published(
        played[0]
    )


def test_a_changed_entry_replays_only_its_own_matches(played, tmp_path, capsys):
    folder = shutil.copytree(played[0], tmp_path / "league")
    assert results(folder, OPTIONS) == played[1]
    said = capsys.readouterr().out
    assert "0 played now, and 15 kept" in said and "such as: I cannot count to 12" in said
    write(folder / "raises", program())
    after = results(folder, OPTIONS)
    assert "5 played now, and 10 kept" in capsys.readouterr().out
    changed = [pair for pair in after["pairs"] if pair not in played[1]["pairs"]]
    assert len(changed) == 10 and all("raises" in (p["bot"], p["against"]) for p in changed)
    first, second = (past["ratings"] for past in after["rounds"])
    assert {bot for bot in first if first[bot] != second[bot]} == {"raises"}


def test_a_forfeits_record_and_command_repeat_it(played, tmp_path):
    [forfeit] = by_bot(played[1]["standings"])["raises"]["forfeit_records"]
    write(tmp_path, EIGHT["raises"] | {"forfeit.hbj": forfeit["record"]})
    advised = hbj(*shlex.split(forfeit["command"])[1:], cwd=tmp_path)
    assert "cannot count to 12" in forfeit["detail"]
    assert "cannot count to 12" in advised.stdout + advised.stderr


def test_nothing_published_has_a_seed_of_the_cards_or_a_path(played):
    text = "".join(published(played[0]).values())
    downloads = re.findall(r"data:text/plain;base64,([\w+/=]+)", text)
    text = re.sub(r"base64,[\w+/=]+", "", text)
    text += "".join(base64.b64decode(data).decode() for data in downloads)
    assert downloads and not re.search("[0-9a-f]{24}", text)
    for private in (SECRET, played[0].parent, ROOT, sys.prefix, ".league"):
        assert str(private) not in text
