import codecs
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from holdem_blackjack.records import HandRecord, RecordError, decoding, load, loads, replay, scan
from holdem_blackjack.records.decoding import decode, normalise
from tests.helpers import DATA, EXAMPLE

[CLEAN] = loads(EXAMPLE)


def error_in(text):
    with pytest.raises(RecordError) as caught:
        for record in loads(text):
            replay(record)
    return caught.value


def test_a_record_keeps_its_commentary():
    assert CLEAN.actions[15] == "p3 cbr 200 # a bluff with 24"
    assert replay(CLEAN).stacks == (2270, 1975, 1755)


def test_format_1_still_opens():
    full, seen = load(DATA / "formats" / "hands-1.hbj")
    assert replay(full).stacks == replay(seen).stacks == (2270, 1975, 1755)
    assert (seen.players, seen.rules.decks) == (("North", "East", "South"), 2)
    assert seen.extra == {"event": "Friday", "hand": 2, "_notes": {"tags": ["bluff"]}}


@pytest.mark.parametrize(
    "saved",
    [
        codecs.BOM_UTF8 + EXAMPLE.encode(),
        EXAMPLE.replace("\n", "\r\n").encode(),
        EXAMPLE.replace("\n", "\r").encode(),
        EXAMPLE.replace("\n", "\r\n").encode("utf-16"),
        codecs.BOM_UTF16_BE + EXAMPLE.encode("utf-16-be"),
        EXAMPLE.encode("utf-16-le"),
        EXAMPLE.encode("utf-16-be"),
        EXAMPLE.encode("utf-32"),
        ("# café\n" + EXAMPLE).encode("cp1252"),
        EXAMPLE.replace('"HBJ"', "“HBJ”").replace(" = ", "\xa0=\xa0"),
        EXAMPLE.rstrip(),
        f"```toml\n{EXAMPLE}```\n",
    ],
    ids=range(12),
)
def test_files_as_people_save_them_read_like_clean_ones(saved):
    assert loads(saved) == [CLEAN]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize(
    "name", ["Zoë", "É", "ÅÄÖ", "José’s €5", "Šárka", "Łukasz", "A♠K♥", "日本語"]
)
def test_one_odd_name_is_read_rightly_in_a_short_file_and_at_the_end_of_a_long_one(encoding, name):
    line = f'event = "{name}"'.encode(encoding, "replace").decode(encoding)
    for text in (line, "# A note.\n" * 30_000 + line):
        assert normalise(decode(text.encode(encoding), "")[0]) == text


def test_files_in_utf_8_and_windows_1252_can_be_joined():
    def hand(event):
        return f'[1]\nevent = "{event}"\n{EXAMPLE}'

    joined = hand("Zoë").encode("cp1252") + hand("Łukasz ♠").encode()
    assert [record.extra["event"] for record in loads(joined)] == ["Zoë", "Łukasz ♠"]


def test_typed_spellings_read_as_their_canonical_forms():
    typed = EXAMPLE
    for canonical, spelling in {
        "d dh p1 As": "D DH P1 A♠",
        "Kd": "KD",
        "p3 cbr 40": "p3 raise to 40",
        "p2 f": "p2  Fold ",
        "p3 cc": "p3 check",
        "p1 cc": "P1 CALL",
        "cbr 200 # ": "bet 200#",
    }.items():
        typed = typed.replace(canonical, spelling)
    assert loads(typed) == [CLEAN]


def test_hands_come_in_file_order_and_files_can_be_joined():
    one = codecs.BOM_UTF8 + f"[7]\n{EXAMPLE}_n = 1\n[2]\n{EXAMPLE}_n = 2\n".encode()
    assert [record.extra["_n"] for record in loads(one + one)] == [1, 2, 1, 2]


def test_a_users_own_text_may_look_like_a_heading():
    text = f'[1]\n{EXAMPLE}_note = """\n[2]\n"""\n[1._more]\na = 1\n[2]\n{EXAMPLE}'
    assert [record.extra for record in loads(text)] == [{"_note": "[2]\n", "_more": {"a": 1}}, {}]


def test_users_keys_above_the_first_table_are_kept():
    assert loads(f'_club = "x"\n[1]\n{EXAMPLE}')[0].extra == {"_club": "x"}


@pytest.mark.parametrize(
    "damage",
    [('"p2 f",', '"p2 f,'), ("\n]", ""), ("ante = 5", "ante = "), ("p2 f", "p2 dances")],
)
def test_a_bad_hand_affects_no_other(damage):
    items = list(scan(f"[1]\n{EXAMPLE}[2]\n{EXAMPLE.replace(*damage)}[3]\n{EXAMPLE}", source="x"))
    assert [type(item) for item in items] == [HandRecord, RecordError, HandRecord]
    assert str(items[1]).startswith("x, hand 2 (line 16)")


@pytest.mark.parametrize("heading", ["[2", "[hand 2]", "[hand2]", "[[2]]"])
def test_a_mistyped_heading_affects_only_its_own_hand(heading):
    items = list(scan(f"[1]\n{EXAMPLE}{heading}\n{EXAMPLE}[3]\n{EXAMPLE}"))
    assert [type(item) for item in items] == [HandRecord, RecordError, HandRecord]
    assert items[1].hand == 2


def test_two_hands_without_headings_are_not_guessed_apart():
    assert "put each under a heading" in str(error_in(EXAMPLE + EXAMPLE))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("big_blind", "bigblind", 'unknown key "bigblind"; did you mean "big_blind"?'),
        ("ante = 5", "ante = 5\ndeck = 2", 'did you mean "decks"?'),
        ("ante = 5", "", "ante is missing"),
        ("ante = 5", 'ante = "five"', 'ante must be a whole number, not "five"'),
        ("ante = 5", "ante = 5\nformat = 2", "upgrade holdem-blackjack"),
        ("ante = 5", "ante = 5\nante = 6", "at line 3"),
        ("ante = 5", 'ante = 5\nplayers = ["A"]', "players lists 1, but starting_stacks has 3"),
        ("ante = 5", "ante = " + "9" * 5000, "thousands of digits"),
        ("ante = 5", "ante = 5\n_x = " + "[" * 70 + "]" * 70, "nested over 64 deep"),
        ("ante = 5", "ante = 5\n_x = " + "[" * 100_000, "nested over 64 deep"),
        ("ante = 5", "ante = 5\n_x" + ".a" * 100_000 + " = 1", "nested over 64 deep"),
        ("ante = 5", "#" * 2**20, "one hand may be at most"),
        ("variant", "[hand]\nvariant", "hands are tables named [1], [2]"),
        ('"HBJ"', '"NT"', 'variant must be "HBJ", not "NT"'),
        ("[2000, 2000, 2000]", "2000", "starting_stacks must be a list"),
        ("[2000, 2000, 2000]", "[2000, 0, 2000]", "p2's stack must be at least 1"),
        ('"p2 f"', "7", "action 6: an action must be text"),
        ("7c", "1c", 'action 2: "1c" is not a card'),
        ("7c", "7c8c", "exactly one card"),
        ("p2 f", "p4 f", "action 6: there is no p4 in a hand of 3 players"),
        ("p3 stand", "p3 hit", "action 14: p3 cannot hit: the hand is bust"),
        ("2270", "2271", "but the hand ends with [2270, 1975, 1755]"),
        (', "p1 cc",\n]', "]", "the actions stop in round 3"),
        ("Kd", "??", "cannot be checked until p3 shows"),
    ],
    ids=lambda value: value[:30],
)
def test_an_error_names_its_cause(old, new, message):
    assert message in str(error_in(EXAMPLE.replace(old, new)))


def test_loading_never_runs_the_rules():
    assert loads(EXAMPLE.replace("p3 cbr 40", "p3 cbr 41"))[0].actions[3] == "p3 cbr 41"


@pytest.mark.parametrize("data", [b"PK\x03\x04abc", bytes(range(256)) * 4, b"\0" * 64])
def test_a_file_that_is_not_text_is_refused(data):
    assert error_in(data).code == "not_text"


def test_a_file_past_the_size_limit_is_refused_unread(tmp_path, monkeypatch):
    with (tmp_path / "big.hbj").open("wb") as stream:
        stream.truncate(decoding.MAX_FILE_BYTES + 1)
    with pytest.raises(RecordError, match="at most 512 MiB"):
        load(tmp_path / "big.hbj")
    monkeypatch.setattr(decoding, "MAX_FILE_BYTES", 10)
    with pytest.raises(RecordError, match="at most"):
        decoding.read_stream(io.BytesIO(b"x" * 11), "a pipe")


@given(
    st.integers(0, len(EXAMPLE)), st.integers(0, 12), st.text("[]\"'=.,#\n 1p?_\\{}-é", max_size=6)
)
def test_any_damage_gives_a_hand_or_a_record_error(at, cut, inserted):
    items = list(scan(f"[1]\n{EXAMPLE[:at]}{inserted}{EXAMPLE[at + cut :]}\n[2]\n{EXAMPLE}"))
    assert items[-1] == CLEAN
    if isinstance(items[0], HandRecord):
        try:
            replay(items[0])
        except RecordError as error:
            assert error.hand == 1
