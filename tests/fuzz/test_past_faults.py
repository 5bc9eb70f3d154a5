"""A test for each kind of fault that fuzzing has found."""

import hashlib
import itertools
import json
import math
import os
import unicodedata
import zlib
from contextlib import nullcontext
from unittest.mock import patch

import httpx
import numpy as np
import pytest

from holdem_blackjack import GameError
from holdem_blackjack.arena import run_match
from holdem_blackjack.bots.outside.host import answer_line
from holdem_blackjack.cli.join import launch
from holdem_blackjack.cli.join.api import read_reply
from holdem_blackjack.cli.join.client import RoomClient
from holdem_blackjack.cli.join.logins import Logins
from holdem_blackjack.protocol.encoding import encode
from holdem_blackjack.records import decoding, loads
from holdem_blackjack.rooms.tournament.structure_files import read_structure
from holdem_blackjack.server.decoding import read_message
from holdem_blackjack.server.http.addresses import checked_public_url
from holdem_blackjack.server.room.house_bots import HouseBots
from holdem_blackjack.server.views.replays import replay_view
from holdem_blackjack.solver.headsup.strategy import read_strategy
from holdem_blackjack.solver.headsup.training import checkpoints
from holdem_blackjack.solver.headsup.training.trainer import Trainer
from holdem_blackjack.solver.multiway.network import new_network
from holdem_blackjack.solver.multiway.weights import read_weights, write_weights
from tests.helpers import DATA, EXAMPLE, hbj

FORMATS = DATA / "formats"


def refusal(read, *args, **options):
    with pytest.raises(GameError) as caught:
        read(*args, **options)
    assert caught.value.message.isprintable() and len(caught.value.message) < 400
    return caught.value.code


def with_checksum(source, path, keys, value):
    """With one value of its first line changed, and a checksum to match."""
    line, _, body = source.read_bytes()[:-32].partition(b"\n")
    holder = header = json.loads(line)
    for key in keys[:-1]:
        holder = holder[key]
    holder[keys[-1]] = value
    content = json.dumps(header).encode() + b"\n" + body
    path.write_bytes(content + hashlib.sha256(content).digest())
    return path


@pytest.mark.parametrize("part", [".a", ' . ","', ".'='"])
def test_a_key_of_very_many_parts_never_reaches_the_slow_parser(part):
    line = f"_x{part * 900} = 1\n"
    with patch.object(decoding.tomli, "loads", side_effect=AssertionError):
        assert refusal(loads, EXAMPLE + line) == "too_deep"
        assert refusal(read_structure, line.encode(), "") == "too_deep"


def test_a_note_of_many_sentences_is_not_taken_for_a_deep_key():
    note = "He bet. I thought again. " * 100
    assert loads(f'{EXAMPLE}_note = "{note}"')[0].extra["_note"] == note
    assert read_structure(f"stack = 500 # {note}".encode(), "") == {"stack": 500}


def test_the_keys_that_are_copied_into_every_hand_have_a_limit():
    assert loads(f'_all = "{"x" * 8000}"\n[1]\n{EXAMPLE}')[0].extra == {"_all": "x" * 8000}
    assert refusal(loads, f'_all = "{"x" * 9000}"\n[1]\n{EXAMPLE}') == "too_large"


def test_a_long_run_of_accents_is_refused_before_it_is_put_in_order():
    lengths, normalize, accents = [], unicodedata.normalize, "\u0301\u0316" * 5000
    with patch.object(
        unicodedata, "normalize", lambda form, s: lengths.append(len(s)) or normalize(form, s)
    ):
        assert refusal(read_structure, f'name = "a{accents}"'.encode(), "") == "too_long"
    assert max(lengths, default=0) < 1000


@pytest.mark.parametrize(
    "line", [f"level{'_' * 5000}minutes = 5", '"sta\\nck" = "x"', 'fill_with = "\\u0000"']
)
def test_a_structures_odd_text_is_neither_kept_nor_repeated_raw(line):
    assert refusal(read_structure, line.encode(), "") in ("unknown_key", "bad_setting")


def test_a_printed_structure_keeps_its_accents_in_any_locale():
    env = os.environ | {"PYTHONIOENCODING": "ascii"}
    run = hbj("tournament", "structure", "--toml", FORMATS / "structure-1.toml", env=env)
    assert "Zoë" in run.stdout


@pytest.mark.parametrize(
    ("keys", "value"),
    [
        (["game", "small_deck"], [4] * 11),
        (["game", "small_deck"], [0] * 10),
        (["unit"], math.nan),
        (["unit"], 1e308),
        (["iterations"], 10**30),
    ],
)
def test_a_checksummed_strategy_of_an_absurd_shape_is_refused(tmp_path, keys, value):
    path = with_checksum(FORMATS / "strategy-1.strategy", tmp_path / "file", keys, value)
    assert refusal(read_strategy, path) == "damaged"


@pytest.mark.parametrize("shape", [None, [-1, 2], [1], [10**30, 1], ["2", 2]])
def test_checksummed_weights_of_an_absurd_shape_are_refused(tmp_path, shape):
    write_weights(path := tmp_path / "file", {"a": new_network(2, 1, np.random.default_rng(0))}, {})
    changed = with_checksum(path, path, ["shapes", "a", "input"], shape)
    assert refusal(read_weights, changed) == "damaged"


@pytest.mark.parametrize(
    "mutate",
    [lambda data: data.replace(b": 40}", b': "40"}'), lambda data: data[:-4] + b"\xff" * 4],
    ids=["an iteration in quotes", "a number that is NaN"],
)
def test_a_checksummed_solve_with_an_absurd_number_is_refused(tmp_path, mutate):
    data = mutate((FORMATS / "checkpoint-1.checkpoint").read_bytes()[:-4])
    (path := tmp_path / "file").write_bytes(data + zlib.crc32(data).to_bytes(4, "little"))
    trainer = Trainer(read_strategy(FORMATS / "strategy-1.strategy").game)
    assert refusal(checkpoints.resume, trainer, path) == "damaged"


@pytest.mark.parametrize(
    ("keys", "value"),
    [
        (["match"], None),
        (["tables"], []),
        (["tables", 0, "tallies"], []),
        (["tables", 0, "tallies", 0, 1], [2, 100, 1, 0, 0]),
        (["tables", 0, "examples"], [[0, "bot", "raised", "why", {}, 0]]),
    ],
)
def test_a_checksummed_match_that_could_not_have_been_played_is_refused(tmp_path, keys, value):
    options = {"hands": 4, "seed": 1, "checkpoint": (path := tmp_path / "file")}
    run_match(["caller", "random"], **options)
    with_checksum(path, path, keys, value)
    assert refusal(run_match, ["caller", "random"], **options) == "damaged"


@pytest.mark.parametrize("line", [b"", b"[]", b'{"id": 1, "type": "act", "view": {}}'])
def test_a_bots_runner_refuses_what_is_not_a_question(line):
    assert refusal(answer_line, line, object) == "bad_message"


def test_a_table_number_past_what_a_database_holds_is_refused():
    message = json.dumps({"type": "watch", "table": 2**64})
    assert refusal(read_message, message, HouseBots()) == "bad_message"


def test_a_hand_number_past_64_bits_is_not_passed_on_to_the_browser():
    [record] = loads(f"{EXAMPLE}hand = {2**64}")
    assert json.loads(encode(replay_view(record, 0)))["frames"][0]["hand"]["number"] == 1


@pytest.mark.parametrize("host", ["a:0", "a:99999", "[:::]", "\u017f.org"])
def test_a_public_url_needs_a_real_host_and_port(host):
    assert refusal(checked_public_url, f"http://{host}/") == "bad_setting"


@pytest.mark.parametrize("host", ["\udcff", "a\x1b[2J", "a/" * 5000])
def test_a_link_with_odd_text_in_it_is_refused(host):
    assert refusal(RoomClient, f"http://{host}/r/abc") == "bad_url"


@pytest.mark.parametrize("change", [{"token": {}}, {"token": "é"}, {"token": "a\nb"}, {"name": 1}])
def test_a_login_that_could_not_be_sent_is_reported_as_damage(tmp_path, change):
    login = {"server": "here", "name": "North", "token": "abc"} | change
    (path := tmp_path / "logins.json").write_text(json.dumps({"format": 1, "logins": [login]}))
    assert refusal(Logins(path).find, "here", None) == "bad_logins"


ENDLESS = itertools.repeat(b" " * 2**16)


@pytest.mark.parametrize(
    "reply", [b"[]", b"{}", b'{"token": 5, "name": "North"}', b"[" * 10_000, ENDLESS]
)
def test_joining_something_that_is_not_a_room_says_so(tmp_path, reply):
    with (
        patch.object(httpx, "stream", return_value=nullcontext(httpx.Response(200, content=reply))),
        patch.object(launch, "Logins", return_value=Logins(tmp_path / "logins.json")),
        patch.object(launch, "Terminal"),
    ):
        options = {"name": "North", "watch": False, "plain": True, "color": False}
        assert refusal(launch.join_room, "localhost/r/abc", **options) == "not_a_room"


def test_no_text_from_a_server_can_control_the_terminal():
    reply = read_reply(json.dumps({"you": {"buy_in": ["\x1b[2J"]}, "record": "a\nb"}))
    assert reply == {"you": {"buy_in": ["\\x1b[2J"]}, "record": "a\nb"}
