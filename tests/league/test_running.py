import csv
import io
import json
import shutil
import socket
import sys
import zlib
from contextlib import contextmanager
from dataclasses import replace

import pytest

from holdem_blackjack import Rules
from holdem_blackjack.arena.sources import digest_of_shipped
from holdem_blackjack.cli.league import launch
from holdem_blackjack.league import schedule, seating
from holdem_blackjack.league.matches import Match
from holdem_blackjack.league.schedule import Player, Settings, make_schedule
from holdem_blackjack.league.store import open_store
from tests.league.leagues import (
    FOLDS,
    SECRET,
    STORED_WITH,
    by_bot,
    league_of,
    on_linux,
    program,
    published,
    results,
    run,
    stored_league,
    write,
)

ONE = {"ada": program(17)}
TWO = ONE | {"bo": program(16)}
SETTINGS = Settings(5000, 2, frozenset(), frozenset(), frozenset(), Rules(), 2000, 5, True)
in_both_ways = pytest.mark.parametrize("trust", [pytest.param("", marks=on_linux), "--trust"])


def players(count):
    return [Player(f"content {number}", f"name {number}") for number in range(count)]


@on_linux
def test_hands_are_spent_on_close_matches(tmp_path):
    league_of(tmp_path, {"calls": program(), "folds": program(turn='answer["action"] = "fold"')})
    league = results(tmp_path, "--hands 200 --mark caller")
    hands = {(pair["bot"], pair["against"]): pair["hands"] for pair in league["pairs"]}
    assert hands["calls", "caller"] == 200 and hands["folds", "caller"] == 40


def test_identical_entries_draw_and_share_a_rank(tmp_path):
    dithers = program(turn=f'if question["seed"] % 2: {FOLDS}')
    league = results(
        league_of(tmp_path, {"a": dithers, "b": dithers}), "--trust --hands 20 --mark caller"
    )
    a, b = (by_bot(league["standings"])[name] for name in "ab")
    assert (a["rank"], a["rating"], a["points"]) == (b["rank"], b["rating"], b["points"])


@pytest.mark.parametrize("seats", [2, 3])
def test_in_a_gauntlet_everyone_meets_only_the_rivals(tmp_path, seats):
    options = f"--trust --hands 6 --seats {seats} --against ada --against caller"
    league = results(league_of(tmp_path, TWO), options)
    met = {f"{pair['bot']} v {pair['against']}" for pair in league["pairs"]}
    assert met == {"ada v caller", "caller v ada", "bo v ada", "bo v caller"}
    assert (league["kind"], league["seats"]) == ("gauntlet", seats)


def test_tables_are_the_same_on_a_cluster(tmp_path):
    from distributed import LocalCluster

    options = "--trust --hands 30 --seats 3 --mark random --mark caller --mark beginner"
    here = results(league_of(tmp_path / "a" / "league", ONE), options)
    local = {"host": "127.0.0.1", "scheduler_port": 0, "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=1, processes=False, protocol="tcp", **local) as cluster:
        options += f" --scheduler {cluster.scheduler_address}"
        there = results(league_of(tmp_path / "b" / "league", ONE), options)
    assert there["standings"] == here["standings"] and there["pairs"] == here["pairs"]
    assert here["kind"] == "tables" and [row["hands"] for row in here["standings"]] == [90] * 4
    assert sum(row["rating"]["mbb_per_hand"] for row in here["standings"]) == pytest.approx(0)


@pytest.mark.parametrize("seats", range(3, 10))
def test_in_a_large_field_a_change_moves_nobody_and_all_have_tables(seats):
    field, settings = players(30), replace(SETTINGS, seats=seats)

    def tables(field):
        drawn = make_schedule(field, settings, SECRET)
        assert all(len(own) >= 30 / seats for own in drawn.tables.values())
        return {frozenset(player.name for player in table) for table in drawn.matches()}

    before = tables(field)
    assert {len(table) for table in before} == {seats} and len(before) <= 300
    assert tables([replace(field[0], content="new"), *field[1:]]) == before
    assert {table for table in before if field[0].name not in table} <= tables(field[1:])


def test_no_cards_are_dealt_again_to_another_bot_or_another_league():
    a, b, c = players(3)
    tables = [(a, b), (a, c), (b, c), (replace(a, content="edited"), b)]
    matches = [Match(table, 2, SETTINGS, SECRET) for table in tables]
    matches += [Match((a, b), 2, SETTINGS, "other"), Match((a, b), 3, SETTINGS, SECRET)]
    jobs = [job for match in matches for job in (*match.check(), *match.pilot(), *match.scored([]))]
    deals = [(job.table.seed, deal) for job in jobs for deal in job.deals]
    assert len(set(deals)) == len(deals) > 10_000


@in_both_ways
def test_an_entry_finds_no_notes_from_an_earlier_sitting(tmp_path, trust):
    note = "note" if trust else "/tmp/note"
    entries = {"ada": program(start=f"open({note!r}, 'x').close()")}  # Fails if it is there.
    league = results(league_of(tmp_path, entries), f"--mark caller --hands 8 {trust}")
    assert league["broken"] == [] and not list(tmp_path.rglob("note"))


def test_a_trusted_entry_that_keeps_a_file_is_dealt_no_cards_twice(tmp_path):
    diary = tmp_path / "_diary"
    shown = "sorted(str(player['cards'][:2]) for player in view['players'])"
    note = f"if view['phase'] == 'over': print({shown}, file=open({str(diary)!r}, 'a'))"
    source = program(turn=note)["main.py"].replace(
        '"protocol": 1', '"protocol": 1, "hand_over": 1>0'
    )
    league_of(tmp_path, {"ada": program() | {"main.py": source}})
    for hands in (8, 10):  # The second run plays the first's deal numbers again.
        assert results(tmp_path, f"--trust --mark caller --hands {hands}")["fresh_deals"]
    seen = [line for line in diary.read_text().splitlines() if "None" not in line]
    assert len(set(seen)) == len(seen) > 20


def test_a_seed_deals_two_leagues_the_same_cards(tmp_path):
    def hands(name, options=""):
        write(tmp_path / name / "broken", {"notes.txt": ""})
        league = results(
            tmp_path / name, f"--trust --mark caller --mark random --hands 8 {options}"
        )
        return league["standings"]

    assert hands("a", "--seed 1") == hands("b", "--seed 1") != hands("c")


def test_a_mark_whose_code_has_changed_plays_again(tmp_path, monkeypatch, capsys):
    write(tmp_path / "broken", {"notes.txt": ""})
    options, real = (
        "--trust --mark beginner --mark caller --mark random --hands 8",
        digest_of_shipped,
    )
    before = results(tmp_path, options)
    monkeypatch.setattr(
        schedule, "digest_of_shipped", lambda n: "new" if n == "caller" else real(n)
    )
    assert results(tmp_path, options) == before
    assert "2 played now, and 1 kept" in capsys.readouterr().out


@on_linux
def test_by_default_an_entry_reaches_no_rival_no_secret_and_no_server(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as server:
        paths = [str(tmp_path / name) for name in ("ada/main.py", ".league/secret")]
        reach = f"not __import__('socket').socket().connect_ex({server.getsockname()})"
        tell = f"sys.exit(str([*map(os.path.exists, {paths}), {reach}]))"
        league_of(tmp_path, {"ada": program(), "curious": program(start=tell)})
        for trust, reached in (("", False), ("--trust", True)):
            [broken] = results(tmp_path, f"--mark caller --hands 4 {trust}")["broken"]
            assert str([reached] * 3) in broken["error"]


def test_without_a_sandbox_nothing_runs_until_it_is_trusted(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(launch, "why_unavailable", lambda: "the sandbox needs bubblewrap")
    ran = tmp_path / "ran"
    league_of(tmp_path, {"ada": program(start=f"open({str(ran)!r}, 'w').close()")})
    assert run(tmp_path, "--mark caller --hands 4") and not ran.exists()
    assert "needs bubblewrap. Or add --trust" in capsys.readouterr().err
    assert run(tmp_path, "--mark caller --hands 4 --trust") == 0 and ran.exists()


def test_an_entry_that_is_always_slow_is_withdrawn(tmp_path, monkeypatch):
    monkeypatch.setattr(seating, "TIME_BANK", 0.01)
    league_of(tmp_path, {"slow": program(turn="time.sleep(0.2)")})
    [broken] = results(tmp_path, "--trust --mark caller --mark random --hands 4")["broken"]
    assert broken["error"] == "it is too slow: it took over 0.1 s an answer, on average"


def test_an_entry_that_fails_late_leaves_the_others_as_if_it_had_never_entered(tmp_path):
    late = program(turn='if question["id"] > 60: print("a stray line")')
    options = "--trust --hands 100 --mark caller"
    league = results(league_of(tmp_path / "with", ONE | {"late": late}), options)
    without = results(league_of(tmp_path / "without", ONE), options)
    assert "a stray line" in league["broken"][0]["error"]
    assert league["standings"] == without["standings"]


def test_one_that_could_not_start_is_tried_again(tmp_path):
    needed = tmp_path / "_needed"
    league_of(tmp_path, {"ada": program(start=f"open({str(needed)!r})")})
    options = "--trust --mark caller --mark random --hands 4"
    [broken] = results(tmp_path, options)["broken"]
    assert "FileNotFoundError" in broken["error"] and str(tmp_path) not in broken["error"]
    needed.touch()
    assert results(tmp_path, options)["broken"] == []


@on_linux
def test_an_interrupted_league_resumes_with_the_same_results(tmp_path, monkeypatch, capsys):
    @contextmanager
    def interrupting(unit):
        def report(done, total):
            if unit == "hands" and done > total / 2:
                raise KeyboardInterrupt

        yield report

    options = "--hands 20 --mark caller --mark random"
    folder = league_of(tmp_path / "a" / "league", ONE)
    with monkeypatch.context() as patch:
        patch.setattr(launch, "show_progress", interrupting)
        assert run(folder, options) == 130
    stored = folder / ".league" / "results"
    stored.write_bytes(stored.read_bytes()[:-50])  # As if the power had failed too.
    resumed = results(folder, options)
    assert "2 played now, and 1 kept" in capsys.readouterr().out
    whole = results(league_of(tmp_path / "b" / "league", ONE), options)
    assert resumed["standings"] == whole["standings"]


def test_the_first_format_opens_whole(tmp_path, capsys):
    folder = stored_league(tmp_path / "league")
    before = json.loads(published(folder)["league.json"])
    after = results(folder, STORED_WITH)
    assert "0 played now, and 3 kept" in capsys.readouterr().out
    assert len(after["rounds"]) == 2 and after["broken"][0]["error"] == before["broken"][0]["error"]
    assert all(after[key] == before[key] for key in ("pairs", "rounds"))
    for old, new in zip(before["standings"], after["standings"], strict=True):
        assert old.items() <= new.items()


def test_a_newer_format_is_refused_and_left_alone(tmp_path, capsys):
    line = b'{"format": 2}'
    stored = b"%08x %s" % (zlib.crc32(line), line)
    write(league_of(tmp_path, TWO), {".league/results": stored})
    assert run(tmp_path, "--trust") and "newer version" in capsys.readouterr().err
    assert (tmp_path / ".league" / "results").read_bytes() == stored


@pytest.mark.skipif(sys.platform == "win32", reason="Windows forbids such names.")
def test_names_stay_text_and_a_renamed_entry_keeps_its_results(tmp_path, capsys):
    folder = stored_league(tmp_path / "league")
    names = {"Ada": "=1+1", "Bo": "\x1b[2J[bold]:smile:\u202e", "Dee": '@x,"y"\nz'}
    for old, new in names.items():
        (folder / old).rename(folder / new)
    league = results(folder, STORED_WITH)
    said = capsys.readouterr().out
    assert "0 played now" in said and r"\x1b[2J[bold]:smile:\u202e" in said and "\x1b" not in said
    rows = csv.DictReader(io.StringIO(published(folder)["standings.csv"]))
    assert {row["bot"] for row in rows} >= {"'=1+1", '\'@x,"y" z'}
    assert "Ada" not in json.dumps(league)


def test_an_entry_that_is_named_after_a_mark_is_listed(tmp_path):
    league_of(tmp_path, {"caller": program()})
    [broken] = results(tmp_path, "--trust --mark caller --mark random --hands 4")["broken"]
    assert "rename its folder" in broken["error"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("", "fewer than two can play"),
        ("--against adda", 'did you mean "ada"'),
        ("--mark od", 'there is no bot "od"'),
        ("--out .", "must not be published"),
        ("--out site", "would count as an entry"),
        ("--workers 2 --scheduler tcp://127.0.0.1:1", "not both"),
    ],
)
def test_a_mistake_is_explained(tmp_path, monkeypatch, capsys, options, message):
    monkeypatch.chdir(league_of(tmp_path, {"ada": program()}))
    assert run(".", f"--trust {options}")
    assert message in capsys.readouterr().err.lower()


def test_a_second_run_at_once_is_refused(tmp_path, capsys):
    with open_store(league_of(tmp_path, TWO), print):
        assert run(tmp_path, "--trust")
    assert "is running" in capsys.readouterr().err


def test_a_worker_without_the_folder_is_no_fault_of_an_entry(tmp_path, monkeypatch, capsys):
    @contextmanager
    def removing(_):
        shutil.rmtree(tmp_path / ".league" / "entries")
        yield print

    monkeypatch.setattr(launch, "show_progress", removing)
    assert run(league_of(tmp_path, TWO), "--trust")
    assert "at the same path" in capsys.readouterr().err
    assert b"batch" not in (tmp_path / ".league" / "results").read_bytes()
