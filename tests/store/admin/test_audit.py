import json

from sqlalchemy import select, update

from holdem_blackjack.store.admin.audit import audit
from holdem_blackjack.store.db import schema
from tests.rooms import test_any_sequence as any_cash_game
from tests.rooms.driver import RoomDriver
from tests.rooms.tournament import test_any_tournament as any_tournament
from tests.store.games import cash_game, finished_tournament, keep, run_sql

# The machines' own property tests make the play: every command, in any order, with restarts.
play_cash = any_cash_game.test_chips_and_secrets_are_kept_and_the_game_can_always_be_ended
play_tournament = (
    any_tournament.test_every_tournament_ends_with_its_chips_places_and_prizes_in_order
)


def test_any_play_is_clean_while_it_lasts_and_afterwards(database, monkeypatch):
    games, keep_step = {}, RoomDriver._keep

    def record(game, step):
        games.setdefault(game, []).append(step)
        return keep_step(game, step)

    monkeypatch.setattr(RoomDriver, "_keep", record)
    for seed in range(4) if database.is_shared else range(4, 8):
        play_cash.hypothesis.inner_test(seed)
        play_tournament(seed, 3 + seed)
    for third in range(3):
        for number, steps in enumerate(games.values()):
            start, end = len(steps) * third // 3, len(steps) * (third + 1) // 3
            keep(database, f"room{number}", steps[start:end], start)
        report = audit(database)
        assert report.faults == []
    assert report.rooms == 8 and report.hands > 30


def edit(table, change, **key):
    def plant(database):
        column = table.c.head if table is schema.rooms else table.c.document
        with database.writing() as connection:
            document = json.loads(connection.scalars(select(column).filter_by(**key)).one())
            change(document)
            connection.execute(
                update(table).filter_by(**key).values({column: json.dumps(document)})
            )

    return plant


def sql(*statements):
    def plant(database):
        assert all(run_sql(database, statement) for statement in statements)

    return plant


def second_hand(change):
    return edit(schema.hands, change, room="cash", number=2)


def part(room, kind, which, **changes):
    return edit(schema.parts, lambda keys: keys.update(changes), room=room, kind=kind, number=which)


def make_a_chip(hand):
    hand["stacks"][0] += 1


def pay_the_wrong_player(hand):
    hand["stacks"][0] += 5
    hand["stacks"][1] -= 5


def begin_richer(hand):
    hand["starting_stacks"][0] += 7
    hand["stacks"][0] += 7


def swap_prizes(database):
    part("cup", "entry", 1, prize=90)(database)
    part("cup", "entry", 2, prize=210)(database)


PLANTED = {
    "room cash, hand 2: it began with 5900 chips and ended with 5901": second_hand(make_a_chip),
    "room cash, hand 2, member m3: their bets and awards": second_hand(pay_the_wrong_player),
    "which no earlier hand or ledger entry explains": second_hand(begin_richer),
    "room cash, hand 2: it calls itself hand 9": second_hand(lambda hand: hand.update(number=9)),
    "room cash, hand 2: it cannot be read": second_hand(lambda hand: hand.update(format=99)),
    "room cash, hand 2: it is missing": sql("DELETE FROM hands WHERE room = 'cash' AND number = 2"),
    "room cash, hand 1: it is missing, with 2 more": sql(
        *(f"DELETE FROM {table} WHERE room = 'cash'" for table in ("hands", "events"))
    ),
    "room cash, member m2: they have bought 1900, but 2000": sql(
        "DELETE FROM ledger WHERE kind = 'correction'"
    ),
    "room cash, member m1: they have cashed out 5, but 0": part("cash", "member", 1, cashed_out=5),
    "room cash, member m3: they hold": sql(
        "UPDATE ledger SET chips = 1 WHERE room = 'cash' AND member = 'm3'"
    ),
    "member m3: they have had chips, but are not a member": sql(
        "DELETE FROM parts WHERE room = 'cash' AND kind = 'member' AND number = 3"
    ),
    "room cash: its snapshot or": sql("UPDATE parts SET document = '{' WHERE room = 'cash'"),
    "room cash: the events of step 1": sql("UPDATE events SET document = '[]' WHERE seq = 1"),
    "room cash: it is at step 1,": sql("UPDATE rooms SET seq = 1"),
    "room cash: it is missing, but has 3 rows in hands": sql("DELETE FROM rooms"),
    "room cash, hand 11: it is in a player's history": sql(
        "UPDATE history SET number = number + 10"
    ),
    "a document of guest A in progress cannot": sql("INSERT INTO progress VALUES ('A', 'As Kd')"),
    "room cup: 7 chips should be in play": edit(
        schema.rooms, lambda head: head["room"].update(chips_in_play=7), id="cup"
    ),
    "room cup, member m2: their entries come to 40": sql(
        "DELETE FROM ledger WHERE room = 'cup' AND member = 'm2'"
    ),
    "room cup, member m2: they finished with 3": part("cup", "entry", 1, final_chips=3),
    "room cup, member m4: place 2 does not fit": part("cup", "entry", 3, outlasted=1),
    "room cup, member m4: they are out, with no place": part("cup", "entry", 3, outlasted=None),
    "room cup, member m2: place 1 should be paid 210, but was paid 90": swap_prizes,
    "room cup: the prizes come to 301, but the pool is 300": part("cup", "entry", 3, prize=1),
}


def test_each_kind_of_fault_is_named(database):
    games = {"cash": cash_game().steps, "cup": finished_tournament().steps}
    for expected, plant in {"": lambda _: None, **PLANTED}.items():
        with database.writing() as connection:
            for table in schema.metadata.tables.values():
                connection.execute(table.delete())
        for room, steps in games.items():
            keep(database, room, steps)
        plant(database)
        found = "\n".join(map(str, audit(database).faults))
        assert expected in found and bool(found) == bool(expected)
        assert "Kd" not in found


def test_a_file_whose_index_is_damaged_is_not_trusted(sqlite):
    keep(sqlite, "cash", cash_game().steps)
    with sqlite.writing() as connection:
        connection.exec_driver_sql("PRAGMA writable_schema = ON")
        connection.exec_driver_sql(
            "UPDATE sqlite_master SET sql = replace(sql, 'table_number, number', 'number, room')"
            " WHERE name = 'ix_hands_at_table'"
        )
    sqlite.close()
    [fault] = audit(sqlite).faults
    assert fault.kind == "file"
