"""A person's data: no hand twice, exports that come back, links withdrawn, games deleted."""

import io
import json
import zipfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from sqlalchemy import func, select
from websockets.exceptions import ConnectionClosed

from holdem_blackjack.records import HandRecord, dumps, loads
from holdem_blackjack.server import limits
from holdem_blackjack.server.http.coach import importing
from holdem_blackjack.server.http.coach.archives import EXPORT_FORMAT
from holdem_blackjack.server.http.coach.mistakes import restored_id
from holdem_blackjack.store.admin.audit import audit
from holdem_blackjack.store.db import schema
from tests.helpers import DATA, EXAMPLE
from tests.server.live import LiveServer, Program
from tests.server.live import ask_coach as ask
from tests.server.test_background import many_hands
from tests.server.test_coach import FOLDED_21, fold_a_soft_16, upload
from tests.server.test_merging import merge

pytestmark = pytest.mark.usefixtures("expert")

BLUNDER = dumps(HandRecord.of(FOLDED_21, players=["North", "Sam"]))


@pytest.fixture
def learner(server):
    return Program(server, "Learner")


def sessions_of(program):
    listed = ask(program, "GET", "sessions")["sessions"]
    return sorted((each["name"], each["kind"], each["hands"]) for each in listed)


def waiting(program):
    return ask(program, "GET", "me")["mistakes"]


def export_of(program):
    return ask(program, "GET", "export").content


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(data := io.BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def test_a_hand_counts_once_in_one_upload_and_across_uploads(learner):
    first = upload(learner, many_hands(3) + many_hands(4))
    assert (first["hands"], first["copies"]) == (4, 3)
    assert ask(learner, "GET", f"stats?session={first['id']}")["hands"] == 4
    again = upload(learner, many_hands(2))
    assert (again["id"], again["added"], again["copies"]) == (first["id"], 0, 2)
    [problem] = upload(learner, f"{many_hands(2)}[3]\nante =")["problems"]
    assert problem.startswith("Hand 3")
    longer = upload(learner, many_hands(6))
    assert [hand["number"] for hand in longer["list"]] == [5, 6]
    ask(learner, "PATCH", f"sessions/{first['id']}", json={"player": "p3"})
    assert upload(learner, many_hands(6))["added"] == 0


def test_a_file_that_is_sent_twice_at_once_counts_once(learner):
    with ThreadPoolExecutor() as pool:
        replies = list(pool.map(upload, [learner] * 3, [many_hands(40)] * 3))
    assert sorted(reply["added"] for reply in replies) == [0, 0, 40]


def test_a_rooms_download_adds_nothing_but_another_players_view_of_it_does(table):
    north, _ = table
    fold_a_soft_16(table)
    own, theirs = (each.http.get(f"/rooms/{north.room}/hands").content for each in table)
    again = upload(north, own + own)
    assert (again["id"], again["added"], again["copies"]) == (north.room, 0, 2)
    assert upload(north, theirs)["added"] == 1
    assert ask(north, "GET", "stats")["hands"] == 1


def test_an_export_brings_back_games_uploads_and_mistakes_once(table, learner):
    north, _ = table
    ask(north, "GET", f"{fold_a_soft_16(table)}/review")
    north.do("end", now=True)
    ask(north, "PATCH", f"sessions/{upload(north, EXAMPLE)['id']}", json={"player": "p3"})
    export, mistakes = export_of(north), waiting(north)

    nothing = {"sessions": 0, "hands": 0, "copies": 2, "mistakes": 0, "problems": []}
    assert upload(north, export) == nothing
    everything = nothing | {"sessions": 2, "hands": 2, "copies": 0, "mistakes": mistakes}
    assert [upload(learner, export), upload(learner, export)] == [everything, nothing]
    assert sessions_of(learner) == sessions_of(north) and waiting(learner) == mistakes > 0
    assert ask(learner, "GET", "stats")["net"] == ask(north, "GET", "stats")["net"]
    assert ask(learner, "POST", "drills", json={"theme": "mistakes"})["source"] == "own"
    [game] = (text for name, text in unzipped(export).items() if name.startswith("cash"))
    assert game in unzipped(export_of(learner)).values()

    ids = {each["kind"]: each["id"] for each in ask(learner, "GET", "sessions")["sessions"]}
    assert ask(learner, "GET", f"sessions/{ids['upload']}")["player"] == "p3"
    ask(learner, "DELETE", f"sessions/{ids['cash']}")
    assert waiting(learner) == 0


def test_a_game_and_its_restored_copy_count_once_after_a_merge(table, learner):
    north, _ = table
    fold_a_soft_16(table)
    north.do("end", now=True)
    upload(learner, export_of(north))
    assert merge(learner, north) is None and len(sessions_of(north)) == 2
    for query in ("stats", "stats?session=all"):
        assert ask(north, "GET", query)["hands"] == 1


def test_each_file_of_an_export_uploads_alone_and_a_review_doubles_no_mistake(learner, server):
    ask(learner, "GET", f"sessions/{upload(learner, BLUNDER)['id']}/hands/1/review")
    files, newcomer = unzipped(export_of(learner)), Program(server, "Newcomer")
    assert upload(newcomer, files["mistakes.hbj"])["mistakes"] == waiting(learner) > 0
    assert sessions_of(newcomer) == []
    ask(newcomer, "GET", f"sessions/{upload(newcomer, files['upload-1.hbj'])['id']}/hands/1/review")
    assert waiting(newcomer) == waiting(learner)


def test_the_decision_that_is_due_gets_no_verdict_as_an_uploaded_mistake(table):
    north, _ = table
    north.disconnect()
    due = north.enter(north.room, "?record=1").view["hand"]["record"]
    assert upload(north, zipped({"mistakes.hbj": due}))["mistakes"] == 1
    drill = f"drills/{restored_id(loads(due)[0])}"
    for path, body in ("drills", {"theme": "mistakes"}), (drill, {"action": "f"}):
        assert ask(north, "POST", path, 409, json=body)["code"] == "in_a_live_hand"


@pytest.mark.parametrize("version", range(1, EXPORT_FORMAT + 1))
def test_an_export_of_every_format_uploads_even_after_it_is_zipped_again(learner, version):
    export = (DATA / "formats" / f"export-{version}.zip").read_bytes()
    files = unzipped(export)
    mistakes = len(loads(files["mistakes.hbj"]))
    assert upload(learner, export)["mistakes"] == waiting(learner) == mistakes
    listed = json.loads(files["progress.json"])["sessions"]
    assert sessions_of(learner) == sorted((s["name"], s["kind"], s["hands"]) for s in listed)
    ask(learner, "DELETE", "me")
    on_a_mac = {f"history/{name}": content for name, content in files.items()}
    on_a_mac["__MACOSX/history/._cash-1.hbj"] = b"\0\5\26\7"
    again = upload(learner, zipped(on_a_mac))
    assert (again["sessions"], again["mistakes"], again["problems"]) == (len(listed), mistakes, [])


def test_a_session_too_long_for_one_upload_is_exported_in_files_that_fit(
    learner, server, monkeypatch
):
    monkeypatch.setattr(importing, "_HANDS_PER_COMMIT", 7)
    assert upload(learner, many_hands(30))["problems"] == []
    monkeypatch.setattr(limits, "UPLOAD_BYTES", 4000)
    export, newcomer = export_of(learner), Program(server, "Newcomer")
    files = unzipped(export)
    listed = json.loads(files["progress.json"])["sessions"]
    assert len(listed) > 1 and sum(session["hands"] for session in listed) == 30
    for session in listed:
        assert upload(newcomer, files[session["file"]])["added"] == session["hands"]
    assert upload(newcomer, export)["copies"] == 30


def test_the_most_repetitive_export_is_not_taken_for_a_bomb(learner):
    padded = replace(loads(EXAMPLE)[0], extra={"_note": " " * 1_000_000})
    upload(learner, dumps(padded))
    assert upload(learner, export_of(learner))["copies"] == 1


def declaring(size, files=1):
    """A small zip file whose directory says that each file has that size."""
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for number in range(files):
            archive.writestr(f"{number}.hbj", "#" * 100_000)
            archive.filelist[-1].file_size = size
    return data.getvalue()


def test_a_zip_file_that_cannot_be_used_is_refused_and_nothing_is_kept(learner):
    good = {"a.hbj": EXAMPLE}
    for data, status, words in [
        (zipped({"a.hbj": "#" * 2**21}), 413, "300 times its size"),
        (declaring(2**31), 413, "no file over 64 MB"),
        (declaring(limits.UPLOAD_BYTES, files=5), 413, "at most 256 MB"),
        (zipped(good) + b"PK\1\2" * limits.ZIPPED_FILES, 413, "20,000 files"),
        (declaring(10), 400, "damaged"),
        (zipped(good)[:-30], 400, "cut short"),
        (zipped(good, zipfile.ZIP_BZIP2), 400, "unusual way"),
        (zipped({"letter.xml": "Dear"}), 400, "no .hbj files"),
        (zipped({"a.hbj": "ante ="}), 400, "hbj: Hand 1"),
        (zipped(good | {"progress.json": "[]"}), 400, "not an export's"),
        (zipped(good | {"progress.json": '{"format": 99}'}), 400, "upgrade"),
    ]:
        assert words in upload(learner, data, status)["message"]
    assert sessions_of(learner) == []
    mixed = upload(learner, zipped(good | {"b.hbj": ""}))
    assert (mixed["hands"], mixed["problems"]) == (1, ["b.hbj: That holds no hands."])


def test_keys_that_every_hand_shares_count_once_for_each(learner, monkeypatch):
    monkeypatch.setattr(limits, "UNZIPPED_BYTES", 50_000)
    text = f'_note = "{"n" * 8000}"\n{many_hands(7)}'
    assert "written out in full" in upload(learner, text, 413)["message"]
    assert sessions_of(learner) == []


def test_a_hand_that_could_not_be_read_back_is_left_out(learner):
    lengthened = "_tabs = '%s'" % ("\\" * 600_000)
    session = upload(learner, f"{many_hands(2)}{lengthened}")
    [problem] = session["problems"]
    assert session["hands"] == 1 and problem.startswith("Hand 2") and "in full" in problem


def test_the_rest_of_a_hand_is_added_after_its_start(learner):
    whole = loads(many_hands(1))[0]
    upload(learner, dumps(replace(whole, actions=whole.actions[:6])))
    assert upload(learner, dumps(whole))["added"] == 1
    assert ask(learner, "GET", "stats?session=all")["hands"] == 1


def test_two_games_of_an_export_keep_a_hand_that_is_alike_in_both(learner):
    files = {f"cash-{n}.hbj": many_hands(1) for n in (1, 2)}
    listed = [{"file": file, "name": "Game", "kind": "cash"} for file in files]
    index = json.dumps({"format": 2, "name": "North", "sessions": listed})
    export = zipped(files | {"progress.json": index})
    assert [upload(learner, export)["hands"] for _ in range(2)] == [2, 0]


def test_a_restored_mistake_goes_with_its_upload_even_if_that_gives_every_card(learner, server):
    text = dumps(HandRecord.of(FOLDED_21, players=["You", "Sam"]))
    ask(learner, "GET", f"sessions/{upload(learner, text)['id']}/hands/1/review")
    newcomer = Program(server, "Newcomer")
    assert upload(newcomer, export_of(learner))["mistakes"] > 0
    assert ask(newcomer, "POST", "drills", json={"theme": "mistakes"})["source"] == "own"
    [session] = ask(newcomer, "GET", "sessions")["sessions"]
    ask(newcomer, "DELETE", f"sessions/{session['id']}")
    assert waiting(newcomer) == 0


def test_a_merge_keeps_the_style_that_was_chosen_for_people(learner, server):
    ask(learner, "PATCH", "me", json={"people": "never bluffs"})
    upload(learner, EXAMPLE)
    assert merge(learner, other := Program(server, "Other")) is None
    assert ask(other, "GET", "me")["people"] == "never bluffs"


def test_a_large_upload_counts_as_several_toward_the_rate_limit(learner, monkeypatch):
    monkeypatch.setattr(limits, "BYTES_PER_UPLOAD", len(EXAMPLE) // 60)
    upload(learner, EXAMPLE)
    assert upload(learner, EXAMPLE, 429)["code"] == "rate_limited"


def test_shared_links_are_listed_and_withdrawn_by_their_owner_alone(learner, server):
    session, stranger = upload(learner, many_hands(2))["id"], Program(server, "Stranger")
    links = [ask(learner, "POST", f"sessions/{session}/hands/{n}/shares") for n in (2, 1)]
    about = [{"session": "mine.hbj", "hand": n, "cards": ["As", "Js"]} for n in (2, 1)]
    listed = [link | facts for link, facts in zip(links, about, strict=True)]
    share = f"shares/{links[0]['id']}"
    ask(stranger, "DELETE", share)
    assert [ask(each, "GET", "shares")["shares"] for each in (learner, stranger)] == [listed, []]
    for _ in range(2):
        ask(learner, "DELETE", share)
    for path in (share, f"{share}/review"):
        assert "withdrawn" in ask(stranger, "GET", path, 404)["message"]
    assert ask(learner, "GET", "shares")["shares"] == listed[1:]


def rows_of(database, room):
    columns = [
        t.c[c] for t in schema.metadata.tables.values() for c in ("room", "session") if c in t.c
    ]
    with database.reading() as connection:
        counts = (select(func.count()).where(c == room) for c in (*columns, schema.rooms.c.id))
        return sum(map(connection.scalar, counts))


def fold_against_bots(program, **settings):
    room = program.host(sit=True, start=True, bots=["caller"] * 2, pace="instant", **settings)
    program.act("f").wait_for(lambda view: view["hand"]["number"] > 1)
    return room


def expect_to_be_shut_out(program):
    with pytest.raises(ConnectionClosed):
        while True:
            program.receive()


def test_delete_removes_the_games_that_i_played_alone_and_no_other(db_url):
    with LiveServer(db_url) as server:
        north, watcher = Program(server, "North"), Program(server, "Watcher")
        watched, first = fold_against_bots(north), fold_against_bots(north)
        watcher.enter(watched)
        ask(north, "DELETE", f"sessions/{first}")
        expect_to_be_shut_out(north)
        alone = [first, fold_against_bots(north, kind="tournament"), fold_against_bots(north)]
        north.http.post("/me/links", json={"room": north.room}).raise_for_status()
        ask(north, "DELETE", "me")
        expect_to_be_shut_out(north)
        assert [game["id"] for game in north.http.get("/me").json()["rooms"]] == [watched]
        for room in alone:
            assert north.http.get(f"/rooms/{room}").status_code == 404
            assert rows_of(server.services.database, room) == 0
        assert watcher.catch_up() is None and sessions_of(north) == []
        report = audit(server.services.database)
        assert (report.rooms, report.faults) == (1, [])


def test_a_game_that_is_deleted_on_one_node_ends_on_the_node_that_runs_it(postgres_url):
    with LiveServer(postgres_url) as one, LiveServer(postgres_url) as other:
        north = Program(one, "North")
        room = fold_against_bots(north)
        decision = north.wait_for(lambda view: view["decision"])["decision"]
        ask(Program(other, "", north.token), "DELETE", "me")
        north.send("act", decision=decision["id"], action="f")
        expect_to_be_shut_out(north)
        assert north.http.get(f"/rooms/{room}").status_code == 404
        assert rows_of(one.services.database, room) == 0
        assert audit(one.services.database).faults == []
