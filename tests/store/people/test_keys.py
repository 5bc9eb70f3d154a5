"""Personal keys: reading them, keeping them, and how hard they are to guess."""

import hashlib
from contextlib import closing
from itertools import pairwise

import pytest
from sqlalchemy import insert

from holdem_blackjack import GameError
from holdem_blackjack.server.limits import WRONG_KEYS
from holdem_blackjack.store.admin.audit import audit
from holdem_blackjack.store.admin.backups import back_up, open_games
from holdem_blackjack.store.admin.expiry import IDLE_DAYS, IDLE_DAYS_WITH_A_KEY, expire
from holdem_blackjack.store.admin.restoring import restore
from holdem_blackjack.store.db import schema
from holdem_blackjack.store.db.database import Database
from holdem_blackjack.store.db.urls import file_url
from holdem_blackjack.store.people.devices import devices_of
from holdem_blackjack.store.people.guests import GuestStore
from holdem_blackjack.store.people.keys import create_key, holder_of
from holdem_blackjack.store.people.phrases import WORDS_IN_A_KEY, new_phrase, read_phrase, word_list
from tests.helpers import ROOT
from tests.store.games import contents, run_sql

KEY = "abacus cheddar floss jacket pouch winking"
DAY = 24 * 3600


@pytest.mark.parametrize(
    "typed",
    [
        KEY,
        "  Abacus Cheddar FLOSS jacket  pouch winking.\n",
        "abacus-cheddar_floss,jacket; pouch\twinking",
        "abacuscheddarflossjacketpouchwinking",
        "1. abacus\r\n2. cheddar\r\n3. floss\r\n4. jacket\r\n5. pouch\r\n6. winking",
        "“abacus\u00a0cheddar \ufb02oss\u200b jacket – pouch wink ing”",
        "ａｂａｃｕｓ cheddar floss jackét pouch winking",
        f"Ann’s personal key\nHold’em Blackjack\n{KEY}",
        f"My key for https://cards.example.org/winking {KEY} (do not share)",
        "<https://old.example.org/cards/#sign-in=abacus-cheddar-floss-jacket-pouch-winking> floss",
        "192.168.1.5:8021/%23sign-in%3Dabacus%20cheddar%2Cfloss+jacket+pouch+winking",
    ],
)
def test_a_key_is_read_however_it_is_typed_or_pasted(typed):
    assert read_phrase(typed) == KEY


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("", "this has 0 words"),
        ("\0\ud800", "this has 0 words"),
        (KEY.removesuffix("winking"), "this has 5 words"),
        (f"{KEY} floss", "this has more"),
        (KEY.replace("cheddar", "chedar"), '"chedar" is not a .*did you mean "cheddar"'),
        (KEY.replace("jacket", "jakcet"), 'did you mean "jacket"'),
        (f"{KEY}s", 'did you mean "winking"'),
        (KEY * 30, "far longer"),
    ],
)
def test_what_is_not_a_key_is_refused_with_the_cause(typed, reason):
    with pytest.raises(GameError, match=reason) as refusal:
        read_phrase(typed)
    assert refusal.value.code == "bad_key"


def test_the_word_list_never_changes_and_no_word_starts_another():
    words = sorted(word_list())
    assert hashlib.sha256(" ".join(words).encode()).hexdigest()[:16] == "f17e8850b55baadc"
    assert [pair for pair in pairwise(words) if pair[1].startswith(pair[0])] == []
    phrases = {new_phrase() for _ in range(100)}
    assert len(phrases) == 100
    assert {read_phrase(phrase.replace(" ", "")) for phrase in phrases} == phrases


def test_the_manual_gives_the_true_odds_of_guessing():
    manual = (ROOT / "docs/hosts/operations.md").read_text("utf-8")
    phrases, year = len(word_list()) ** WORDS_IN_A_KEY, 365 * DAY
    assert f"{len(word_list()):,} words" in manual
    assert f"{phrases / 1e21:.1f} × 10²¹" in manual
    for rate in (WRONG_KEYS.per_second, WRONG_KEYS.per_second * 1e6):
        odds = phrases / (rate * year * 10_000)
        assert f"1 in {float(f'{odds:.2g}'):,.0f} |" in manual


def test_a_stored_key_goes_on_working(database):
    guest, _ = GuestStore(database).create("Ann", 0)
    stored = "73395337e0ca02984be03b326005c7941d6cd1d1c418a024c3aeecfd28bb2696"
    with database.writing() as connection:
        row = {"hash": stored, "guest": guest.id, "created_at": 0}
        connection.execute(insert(schema.personal_keys), row)
    assert holder_of(database, KEY) == guest


def test_a_key_and_a_device_survive_a_backup_that_does_not_hold_the_words(database, tmp_path):
    guest, _ = GuestStore(database).create("Ann", 0, "hbj")
    phrase = create_key(database, guest.id, 0)
    back_up(database, backup := tmp_path / "backup.db")
    assert phrase.encode() not in backup.read_bytes()
    with closing(open_games(backup)) as source:
        restore(source, file_url(tmp_path / "new.db"))
    with closing(Database(str(tmp_path / "new.db"))) as restored:
        assert holder_of(restored, phrase) == guest
        assert [device.user_agent for device in devices_of(restored, guest.id, "", 9)] == ["hbj"]


def test_a_key_keeps_its_guest_for_years(database):
    nothing = contents(database)
    keeper, _ = GuestStore(database).create("Ann", 0)
    GuestStore(database).create("Bob", 0)
    phrase = create_key(database, keeper.id, 0)
    assert expire(database, (IDLE_DAYS + 1) * DAY)["guests"] == 1
    assert expire(database, (IDLE_DAYS_WITH_A_KEY - 1) * DAY)["guests"] == 0
    assert holder_of(database, phrase) == keeper
    expire(database, (IDLE_DAYS_WITH_A_KEY + 1) * DAY)
    assert contents(database) == nothing


def test_the_audit_finds_a_key_whose_guest_is_missing(database):
    create_key(database, GuestStore(database).create("Ann", 0)[0].id, 0)
    assert audit(database).faults == []
    run_sql(database, "DELETE FROM guests")
    assert [fault.kind for fault in audit(database).faults] == ["missing"]
