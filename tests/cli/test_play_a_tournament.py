import io
import re

import pytest
from rich.console import Console

from holdem_blackjack import CALL, FOLD, STAND, Showed
from holdem_blackjack.bots import make_bot
from holdem_blackjack.cli.bot.pool import BotPool
from holdem_blackjack.cli.play.game import Setup
from holdem_blackjack.cli.play.tournament import TournamentGame
from holdem_blackjack.cli.terminal.scene import PlayerQuit
from holdem_blackjack.coach.rivals import with_prizes
from holdem_blackjack.records import load, replay
from holdem_blackjack.rooms.tournament.levels import Level
from holdem_blackjack.rooms.tournament.settings import TournamentSettings
from tests.helpers import hbj

PLAY = ("play", "--tournament", "--bot", "caller", "--seed", 1)
CALL_DOWN = "call\nstand\n" * 500


class Folder:
    """A screen that folds what it can, and keeps what it is told."""

    def __init__(self):
        self.told, self.results, self.standings = [], [], []

    def show(self, scene):
        view = scene.view
        assert all(p.cards[0] is None for n, p in enumerate(view.players) if n != view.player)

    def wait_until(self, moment):
        pass

    def choose(self, scene, error_text):
        self.show(scene)
        legal = scene.view.legal
        return STAND if legal.drawing else FOLD if legal.call else CALL

    def show_result(self, scene):
        self.results.append(scene)
        self.told += scene.news

    def announce(self, message):
        self.told.append(message)

    def show_standing(self, standing):
        self.standings.append(standing)


class Contender(Folder):
    def choose(self, scene, error_text):
        return make_bot("odds", scene.hand_number).act(scene.view)


def played(screen, seed, level, players=10, skip=True):
    terms = {"seats": 3, "stack": 400, "payouts": (2000,) * 5}
    settings = TournamentSettings(name="Test", players=players, levels=(level,), **terms)
    game = TournamentGame(settings, Setup(["caller", "random"], BotPool(5), seed, save=None))
    game.play(screen, hands=None, pace=0.0, skip=skip)
    game.say_goodbye(Console(file=(goodbye := io.StringIO())))
    return goodbye.getvalue()


@pytest.mark.parametrize(
    "level", [Level(20, hands=3), Level(20, minutes=2, break_after=600)], ids=["hands", "minutes"]
)
def test_the_player_is_followed_to_a_place_and_told_the_news(level):
    told = []
    for seed in range(12):
        goodbye = played(screen := Contender(), seed, level)
        *others, last = screen.results
        assert last.is_last and not any(scene.is_last for scene in others)
        assert [scene.hand_number for scene in others] == list(range(1, last.hand_number))
        assert last.news[0] in goodbye
        assert re.search(r"\d(st|nd|rd|th)( \(tie\))? +You", goodbye)
        told += screen.told + screen.standings
    for news in ("Level 2: ante", "is out in", "moved to table", "Hand for hand", "final table"):
        assert any(news in line for line in told), news
    assert "You win the tournament. Your prize is 200 chips." in told
    assert not any("Player" in line for line in told)


def test_a_level_lasts_as_many_of_the_players_hands_as_it_says():
    for seed in range(5):
        played(screen := Folder(), seed, Level(4, hands=3), players=9)
        assert [scene.view.rules.big_blind for scene in screen.results[:4]] == [4, 4, 4, 8]


def test_a_folded_hand_still_counts_when_the_player_leaves_while_watching():
    class Leaver(Folder):
        def show(self, scene):
            if scene.view.players[scene.view.player].folded:
                raise PlayerQuit

    goodbye = played(screen := Leaver(), 1, Level(4, hands=3), skip=False)
    assert f"You played {len(screen.results) + 1} hand" in goodbye
    assert "called off" not in goodbye


def test_a_piped_tournament_is_repeatable_and_saved_as_the_player_saw_it(tmp_path):
    options = (*PLAY, "--opponents", 7, "--seats", 4, "--minutes", 5, "--charlie", 5)
    text = hbj(*options, stdin=CALL_DOWN).stdout
    assert "Prize in chips" in text
    assert max(map(len, text.splitlines())) <= 80
    saving = hbj(*options, "--save", tmp_path / "mine.hbj", stdin=CALL_DOWN).stdout
    assert re.sub("Saved .*\n", "", saving) == text
    records = load(tmp_path / "mine.hbj")
    assert f"You played {len(records)} hand" in text
    for record in records:
        hand, me = replay(record), record.players.index("You")
        shown = {event.player for event in hand.history if isinstance(event, Showed)}
        assert {n for n, cards in enumerate(hand.cards) if cards[0]} == {me, *shown}
        assert hand.rules.charlie == 5
        assert record.extra["_bots"] == ["caller" * (n != me) for n in range(len(hand.stacks))]


def test_a_hand_near_the_prizes_is_saved_with_them(tmp_path):
    path, level = tmp_path / "mine.hbj", Level(20, hands=3)
    terms = {"seats": 2, "stack": 400, "payouts": (5000, 3000, 2000)}
    settings = TournamentSettings(name="Test", players=4, levels=(level,), **terms)
    game = TournamentGame(settings, Setup(["caller"], BotPool(5), 1, save=str(path)))
    game.play(Folder(), hands=1, pace=0.0, skip=True)
    [record] = load(path)
    contest = with_prizes(replay(record).view(), record).contest
    assert contest.other_stacks == (400, 400) and len(contest.prizes) == 3


def test_the_end_of_input_says_where_the_player_stood():
    run = hbj(*PLAY, "--opponents", 17, "--stack", 5000)
    assert run.returncode == 0
    assert re.search(r"You leave at level 1, in \d+\w\w place of 18 with 5,000 chips", run.stdout)


def test_hands_limits_a_tournament_too():
    assert "You played 2 hands" in hbj(*PLAY, "--hands", 2, stdin=CALL_DOWN).stdout
