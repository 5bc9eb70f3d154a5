import datetime
import tomllib
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from holdem_blackjack.records import HandLog, HandRecord, RecordError, dumps, load, loads, replay
from tests.helpers import EXAMPLE, any_playthrough, play

[RECORD] = loads(EXAMPLE)


@given(any_playthrough(), st.data())
def test_a_record_round_trips_from_any_point_in_a_hand(states, data):
    for hand in (data.draw(st.sampled_from(states)), states[-1]):
        record = HandRecord.of(hand)
        assert loads(dumps(record)) == [record]
        assert replay(record) == hand


@given(any_playthrough(), st.data())
def test_a_players_record_replays_to_what_they_saw(states, data):
    viewer = data.draw(st.none() | st.integers(0, len(states[0].stacks) - 1))
    view = states[-1].view(viewer)
    again = replay(loads(dumps(HandRecord.of(view)))[0])
    assert again.view(viewer).players == view.players
    assert again.cards == tuple(player.cards for player in view.players)


def test_a_players_record_hides_what_they_never_saw():
    record = HandRecord.of(play("fold").view(0))
    assert record.actions == ("d dh p1 Ks", "d dh p2 ??", "p1 f")


@given(st.text(), st.text())
def test_any_name_and_any_key_of_the_users_survive(name, key):
    extra = {f"_{key}": {key: [name, 1.5, {"on": datetime.date(2026, 1, 2)}]}, "event": name}
    record = replace(RECORD, players=(name, "B", "C"), extra=extra)
    assert loads(dumps([record, RECORD])) == [record, RECORD]


def test_what_is_written_is_plain_toml_with_its_format():
    tables = tomllib.loads(dumps([RECORD, RECORD]))
    assert [(name, table["format"]) for name, table in tables.items()] == [("1", 1), ("2", 1)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("heading", ["", "[4]\n"])
def test_a_log_continues_a_file_in_its_own_style(tmp_path, encoding, heading):
    path = tmp_path / "hands.hbj"
    before = f"{heading}# mine\n{EXAMPLE}".rstrip().replace("\n", "\r\n")
    path.write_bytes(before.encode(encoding))
    log = HandLog(path)
    log.append(RECORD)
    log.append(RECORD)
    text = path.read_bytes().decode(encoding)
    assert before in text
    assert text.count("\n") == text.count("\r\n")
    assert list(tomllib.loads(text)) == (["4", "5", "6"] if heading else ["1", "2", "3"])
    assert load(path) == [RECORD] * 3


def test_two_logs_can_take_turns_at_one_file(tmp_path):
    path = tmp_path / "hands.hbj"
    logs = [HandLog(path), HandLog(path)]
    assert not path.exists()
    for log in logs * 2:
        log.append(RECORD)
    assert list(tomllib.loads(path.read_text())) == ["1", "2", "3", "4"]


def test_a_log_leaves_another_kind_of_file_alone(tmp_path):
    path = tmp_path / "letter.txt"
    path.write_text("Dear all,\n")
    with pytest.raises(RecordError, match="cannot add hands"):
        HandLog(path)
    assert path.read_text() == "Dear all,\n"


def test_a_log_says_at_once_that_it_cannot_write(tmp_path):
    with pytest.raises(RecordError, match="cannot write it: no such file"):
        HandLog(tmp_path / "missing" / "hands.hbj")


def test_a_write_that_is_cut_short_leaves_the_file_as_it_was(tmp_path):
    resource = pytest.importorskip("resource")
    log = HandLog(tmp_path / "hands.hbj")
    log.append(RECORD)
    before = log.path.read_bytes()
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (len(before) + 50, usual[1]))
    try:
        with pytest.raises(RecordError, match="cannot write it"):
            log.append(RECORD)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert log.path.read_bytes() == before


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16-be"])
def test_a_log_keeps_every_name_whatever_its_files_encoding(tmp_path, encoding):
    path, names = tmp_path / "hands.hbj", ("Zoë", "Łukasz", "😀")
    path.write_bytes(f"# café\n{EXAMPLE}".encode(encoding))
    HandLog(path).append(replace(loads(EXAMPLE)[0], players=names))
    assert load(path)[1].players == names
    assert "# café" in path.read_bytes().decode(encoding)
