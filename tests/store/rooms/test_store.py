import json

import pytest

from holdem_blackjack.store.db.errors import StoreError
from holdem_blackjack.store.rooms.changes import change_of
from holdem_blackjack.store.rooms.snapshots import read_room
from holdem_blackjack.store.rooms.store import RoomStore
from tests.rooms.driver import Driver, documents_of
from tests.rooms.tournament.driver import TournamentDriver
from tests.store.games import keep, run_sql


def test_a_step_is_written_only_on_top_of_the_one_it_was_made_from(database):
    store, game = RoomStore(database), Driver("A", "B")
    seq = len(game.steps)
    assert store.commit([change_of(name, 0, game.steps) for name in "xy"]) == [True, True]
    fold = game.play("fold").steps[seq:]
    changes = [change_of("x", seq, fold), change_of("y", seq + 1, fold)]
    assert store.commit(changes) == [True, False]
    assert store.commit(changes[:1]) == [False]
    assert (store.load("x").room, store.load("y").room) == (game.room, fold[0].before)
    assert len(store.hands_after("x", 0, 10)) == 1


def test_a_hand_that_todays_rules_would_play_differently_is_called_off():
    head, [*members, (_, table)] = documents_of(Driver("A", "B").play("raise 40").room)
    document = json.loads(table)
    document["hand"]["history"][-1][4] = 50
    room = read_room(head, [*members, ("table", json.dumps(document))])
    assert (room.table.hand, [p.stack for p in room.table.players]) == (None, [2000, 2000])
    assert "called off" in room.chat[-1].text


def test_a_newer_snapshot_is_refused():
    with pytest.raises(StoreError, match="newer version"):
        read_room('{"format": 99}', [])


def test_a_row_that_the_database_refuses_undoes_the_whole_commit(database):
    store, change = RoomStore(database), change_of("x", 0, Driver("A", "B").steps)
    change.events += change.events
    with pytest.raises(StoreError) as caught:
        store.commit([change])
    assert (caught.value.code, store.load("x")) == ("rejected", None)


def test_a_document_of_the_wrong_shape_is_called_damaged_and_is_not_quoted(sqlite):
    keep(sqlite, "x", Driver("A", "B").steps)
    run_sql(sqlite, "UPDATE parts SET document = replace(document, 'ante', 'As Kd')")
    with pytest.raises(StoreError, match=r"^a record in the database is damaged$"):
        RoomStore(sqlite).load("x")


def test_a_tournaments_hand_keeps_the_prizes_and_the_stacks_of_when_it_was_dealt(database):
    game = TournamentDriver(6, seats=3, payouts=[50, 30, 20], buy_in=100)
    _, (loser, *_) = game.arrange([1000, 1000, 1000], [30, 1000, 1970])
    game.play_out(2, loser).play_out(1)
    keep(database, "cup", game.steps)
    [hand] = RoomStore(database).hands_before("cup", 1, 9, 1)
    extra = hand.as_seen_by("P1", {}).extra
    assert (extra["_prizes"], extra["_other_stacks"]) == ([300, 180, 120], [30, 1000, 1970])
