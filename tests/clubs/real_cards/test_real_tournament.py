import contextlib
from random import Random

import pytest

from holdem_blackjack import GameError
from holdem_blackjack.protocol.clubs import real_cards as act
from tests.clubs.real_cards.driver import RealDriver

FIVE = "Ann, Bob, Cy, Di, Ed"
TEN = f"{FIVE}, Flo, Gus, Hal, Ivy, Jo"


def test_the_clock_runs_through_levels_and_breaks_with_nobody_watching():
    game = RealDriver(FIVE).wait(999).start()
    assert game.wait(599).clock == (1, False, 1)
    assert game.wait(1 + 600 + 60).clock == (2, True, 240)
    assert game.do(act.RunClock(False)).wait(9999).clock == (2, True, 240)
    assert game.start().wait(200).start().wait(41).clock == (3, False, 1199)
    assert game.wait(1199).view.tournament.level.big_blind == 600
    assert game.wait(10**9).clock == (200, False, 0)


def test_the_clock_is_set_to_a_level_however_often_that_is_sent():
    game = RealDriver(FIVE)
    assert game.refusal(act.SetClock(2)) == "not_started"
    assert game.start().wait(30).do(act.SetClock(2), act.SetClock(2)).clock == (2, False, 600)
    assert game.do(act.SetClock(2, True, 400)).wait(401).clock == (3, False, 1199)
    for wrong in (act.SetClock(1, True), act.SetClock(0), act.SetClock(1, False, -1)):
        assert game.refusal(wrong) == "bad_setting"


def test_levels_are_generated_in_minutes_and_cannot_be_counted_in_hands():
    levels = RealDriver(FIVE, levels=None, levels_by="hands", minutes=120).game.levels
    assert all(level.minutes for level in levels) and any(level.break_after for level in levels)
    with pytest.raises(GameError, match="give each level in minutes"):
        RealDriver(FIVE, levels=[{"big_blind": 20, "hands": 5}])


def test_a_re_entry_grows_the_pool_and_only_the_last_entry_is_placed():
    game = RealDriver(FIVE, late_entry=2, re_entries=1, payouts=[50, 30, 20], buy_in=101).start()
    game.out("Ed", "Ed", "Di").do(*[act.ReEnter(game.number("Ed"))] * 2)
    assert (game.places, game.view.tournament.prize_pool) == ([("Di", 5, 0)], 606)
    assert game.out("Ann", "Ed").refusal(act.ReEnter(game.number("Ed"))) == "entry_closed"
    assert game.wait(1500).refusal(act.ReEnter(game.number("Di"))) == "entry_closed"
    assert game.refusal(act.AddPlayers(names="Zed")) == "entry_closed"
    results = game.out("Bob").record(add_members=True).results
    assert [(r.name, r.member, r.place, r.entries, r.prize) for r in results] == [
        ("Cy", "m3", 1, 1, 304),
        ("Bob", "m2", 2, 1, 181),
        ("Ed", "m5", 3, 2, 121),
        ("Ann", "m1", 4, 1, 0),
        ("Di", "m4", 5, 1, 0),
    ]
    assert game.refusal(act.Undo(1)) == "game_over"


def test_players_who_tie_share_the_prizes_of_their_places():
    game = RealDriver("Ann, Bob, Cy", prize_pool=101, payouts=[50, 30, 20]).start()
    game.out("Cy").do(act.KnockOut(game.number("Bob"), tied=True))
    assert game.places == [("Ann", 1, 51), ("Bob", 2, 25), ("Cy", 2, 25)]
    assert game.refusal(act.KnockOut(game.number("Ann"))) == "game_over"


def test_an_early_finish_pays_by_chips_or_by_icm_and_can_be_undone():
    game = RealDriver("Ann, Bob, Cy", prize_pool=1000, payouts=[70, 30]).start().out("Cy")
    stacks = [(1, 7500), (2, 22_500)]
    assert game.refusal(act.FinishEarly([(1, 5)])) == "changed"
    assert game.do(act.FinishEarly(stacks)).places[:2] == [("Bob", 1, 700), ("Ann", 2, 300)]
    assert game.undo().view.status == "running"
    assert game.do(act.FinishEarly(stacks, "icm")).places[:2] == [("Bob", 1, 600), ("Ann", 2, 400)]


def test_tables_are_balanced_and_then_broken_when_the_organiser_says():
    game = RealDriver(TEN, seats=6).start()
    assert (game.sizes, game.view.due) == ({1: 5, 2: 5}, None)
    first, second = ([p for p in game.view.players if p.table == table] for table in (1, 2))
    assert game.out(first[0].name, first[1].name).view.due == act.TableChangeView(2, 1)
    assert game.refusal(act.BreakTable(2)) == "table_full"
    assert game.refusal(act.MovePlayer(second[0].number, 1, 3)) == "seat_taken"
    game.do(act.MovePlayer(second[0].number, 1, 1))
    assert [p.name for p in game.view.players if p.has_moved] == [second[0].name]
    assert game.out(first[2].name).view.due is None
    assert game.out(first[3].name).view.due == act.TableChangeView(2, None)
    assert game.do(act.BreakTable(2), act.BreakTable(2)).sizes == {1: 6}
    assert game.view.tournament.final_table


def test_an_undo_takes_back_only_the_change_that_it_names():
    game = RealDriver(FIVE).start().out("Ann")
    first = game.view.last_change.number
    second = game.out("Bob").view.last_change.number
    assert game.refusal(act.Undo(first)) == "changed"
    assert game.do(act.Undo(second), act.Undo(second)).places == [("Ann", 5, 0)]


def test_only_an_organiser_keeps_the_score():
    game = RealDriver(FIVE).start()
    assert game.refusal(act.KnockOut(1), guest="Bob") == "not_organiser"
    assert game.refusal(act.KnockOut(1), guest="Zed") == "no_such_club"


def test_a_misspelt_name_becomes_the_member_whom_it_meant():
    game = RealDriver("Ann, Bbo")
    assert game.refusal(act.RenamePlayer(2, "ann")) == "already_entered"
    assert game.do(act.RenamePlayer(2, "bob")).game.players[1].member == "m2"


def any_action(rng, game):
    player, table = rng.choice(game.players).number, rng.randint(1, 4)
    stacks = [(each.number, rng.randint(1, 3)) for each in game.playing]
    return rng.choice(
        [
            *[act.KnockOut(player, rng.random() < 0.2), act.ReEnter(player)] * 3,
            act.RunClock(True),
            act.AddPlayers(names=f"New{rng.randrange(999)}"),
            act.RemovePlayer(player),
            act.MovePlayer(player, table, rng.randint(1, 4)),
            act.BreakTable(table),
            act.DrawSeats(),
            act.FinishEarly(stacks) if rng.random() < 0.1 else act.DrawSeats(),
        ]
    )


@pytest.mark.parametrize("seed", range(8))
def test_any_sequence_keeps_seats_and_prizes_whole_and_can_be_undone(seed):
    rng = Random(seed)
    game = RealDriver(TEN, seed, seats=rng.randint(2, 5), late_entry=9, re_entries=2, buy_in=33)
    history = []
    for _ in range(40):
        before = game.game
        with contextlib.suppress(GameError):
            game.do(any_action(rng, before))
        if game.game.changes != before.changes:
            history.append(before.players)
        seats = [(player.table, player.seat) for player in game.game.playing]
        assert len(set(seats)) == len(seats) and all(map(all, seats))
    while history and rng.random() < 0.9:
        assert game.undo().game.players == history.pop()
    while due := game.view.due:
        if due.to is None:
            game.do(act.BreakTable(due.table))
        else:
            mover = next(p for p in game.game.players if p.table == due.table)
            seat = next(t for t in game.view.tables if t.number == due.to).free_seats[0]
            game.do(act.MovePlayer(mover.number, due.to, seat))
    if not game.game.is_decided:
        assert max(game.sizes.values()) - min(game.sizes.values()) < 2
        game.start().out(*(player.name for player in game.game.playing[1:]))
    assert sum(result.prize for result in game.record().results) == 33 * game.game.entries
