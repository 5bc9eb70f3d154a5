"""No-shows, withdrawals, payouts for a small field, the big screen and a pending end."""

import httpx

from holdem_blackjack.store.admin.audit import audit
from tests.server.live import LiveServer, Program, rigged
from tests.server.test_tournaments import ALL_IN, lobby, play_until, seated


def entries(view):
    return view["tournament"]["entries"]


def test_a_no_show_was_never_an_entry(server):
    host, ann, bob, absent = seated(server, "HABN", payouts=[40, 30, 20, 10], late_entry=3)
    absent.do("sit_out")
    host.do("remove_no_shows")
    play_until([host, ann, bob], lambda view: entries(view) == 3)
    state = lobby(host)
    assert [row["prize"] for row in state["standings"]] == [None] * 3
    assert (state["prize_pool"], state["tournament"]["entry_open"]) == (300, True)
    assert absent.catch_up() is None and absent.view["you"]["entry"] is None
    assert absent.do("sit").view["tournament"]["prize_pool"] == 400
    host.do("end", now=True)
    assert [row["attempt"] for row in lobby(host)["standings"]] == [1] * 4
    assert not audit(server.services.database).faults


def test_prizes_already_given_follow_the_pool_when_a_no_show_leaves_it(server):
    host, ann, bob, absent = seated(server, "HABN", payouts=[40, 30, 20, 10])
    absent.do("sit_out")
    play_until([host, ann, bob], lambda view: view["hand"]["number"] > 1)
    host.do("withdraw", member=bob.member)
    play_until([host, ann], lambda view: view["tournament"]["players_left"] == 3)
    host.do("withdraw", member=absent.member)
    play_until([host, ann], lambda view: entries(view) == 3)
    host.do("end", now=True)
    standings = lobby(host)["standings"]
    assert (standings[-1]["name"], standings[-1]["place"], standings[-1]["prize"]) == ("B", 3, 66)
    assert sum(row["prize"] for row in standings) == 300
    assert not audit(server.services.database).faults


def test_a_no_show_who_goes_bust_while_being_withdrawn_is_not_paid(tmp_path):
    with LiveServer(tmp_path, rigged("Ks Kd", "2s 3d", "Qs Qd", "Js Jd")) as server:
        levels = [{"big_blind": 100, "minutes": 60}]
        players = seated(server, "ABCD", stack=100, levels=levels, payouts=[25] * 4, pace="normal")
        host = players[0]
        absent = next(p for p in players if p.view["you"]["seat"] == p.view["hand"]["big_blind"])
        host.do("pause")
        absent.do("sit_out")
        host.do("withdraw", member=absent.member)
        play_until(players, lambda view: view["hand"]["result"])
        assert absent.name not in [row["name"] for row in lobby(host)["standings"]]
        assert not audit(server.services.database).faults


def test_finishing_early_pays_nobody_who_is_being_withdrawn(server):
    host, _, bob, absent = seated(server, "HABN", payouts=[40, 30, 20, 10])
    absent.disconnect()
    host.wait_for(lambda view: not all(person["connected"] for person in view["people"]))
    host.do("remove_no_shows").do("remove", member=bob.member)
    shown = host.http.get(f"/rooms/{host.room}/early-finish").json()
    host.do("end", now=True, expect={"standings": shown["standings"]})
    paid = {row["name"]: row["prize"] for row in lobby(host)["standings"]}
    assert paid == {player["name"]: player["by_chips"] for player in shown["players"]} | {"B": 66}
    assert sum(paid.values()) == 300 and not audit(server.services.database).faults


def test_the_ruling_stands_whoever_comes_or_goes_in_the_last_hand(server):
    host, ann, bob, absent = seated(server, "HABN", late_entry=3, re_entries=1, pace="normal")
    absent.disconnect()
    host.wait_for(lambda view: not all(person["connected"] for person in view["people"]))
    host.do("withdraw", member=absent.member).do("withdraw", member=bob.member)
    absent.enter(host.room)
    bob.ask("sit_out")
    play_until([host, ann], lambda view: view["tournament"]["players_left"] == 2)
    assert sorted(row["name"] for row in lobby(host)["standings"]) == ["A", "B", "H"]
    assert (bob.ask("sit"), absent.ask("sit")) == ("withdrawn", None)


def test_payouts_can_be_refitted_once_no_shows_have_shrunk_the_field(server):
    host, ann, *absent = seated(server, "HAMN", payouts=[50, 30, 20])
    assert host.ask("configure", settings={"payouts": None}) == "already_started"
    for player in absent:
        player.do("sit_out")
    host.do("remove_no_shows")
    play_until([host, ann], lambda view: entries(view) == 2)
    assert host.view["tournament"]["refit"] == {"paid": 2, "payouts": [100]}
    assert host.ask("configure", settings={"payouts": [60, 40]}) == "already_started"
    assert host.do("configure", settings={"payouts": None}).view["tournament"]["paid"] == 1


def test_a_withdrawn_player_comes_back_only_if_the_host_lets_them(server):
    host, ann, bob = players = seated(server, "HAB", late_entry=3, re_entries=2)
    play_until(players, lambda view: view["hand"]["number"] > 1)
    host.do("withdraw", member=bob.member)
    play_until([host, ann], lambda view: view["tournament"]["players_left"] == 2)
    assert bob.ask("sit") == "withdrawn" and not bob.view["you"]["can_enter"]
    host.do("readmit", member=bob.member)
    assert entries(bob.do("sit").view) == 4


def test_so_does_one_who_is_withdrawn_before_the_start(server):
    host, ann = Program(server, "Host"), Program(server, "Ann")
    ann.enter(host.host(kind="tournament")).do("sit")
    host.do("withdraw", member=ann.member)
    assert ann.ask("sit") == "withdrawn"
    host.do("readmit", member=ann.member)
    assert ann.do("sit").do("leave").do("sit").view["you"]["entry"]


def test_payouts_for_a_larger_field_are_pointed_out_before_the_start(server):
    host = Program(server, "Host")
    settings = {"players": 14, "payouts": [40, 30, 20, 10], "late_entry": 2}
    host.host(kind="tournament", sit=True, bots=["caller"] * 3, **settings)
    assert host.view["tournament"]["refit"] == {"paid": 4, "payouts": [100]}
    assert host.do("configure", settings={"payouts": None}).view["tournament"]["refit"] is None
    assert "payouts follow the number of entries" in host.view["chat"][-1]["text"]
    host.do("configure", settings=settings).do("start")
    assert "entry closes as soon as anyone goes out" in host.view["chat"][-1]["text"]


def test_the_hosts_screen_link_works_in_a_locked_room_and_its_rematch(server):
    host, ann = seated(server, "HA")
    path = f"/rooms/{host.room}"
    assert ann.http.post(f"{path}/screen-link").status_code == 403
    key = host.http.post(f"{path}/screen-link").json()["url"].split("#key=")[1]
    assert key in host.http.post(f"{path}/screen-link").json()["url"]
    host.do("lock").do("end", now=True)
    for room in (host.room, host.http.post(f"{path}/rematch").json()["id"]):
        url = f"{server.url}/api/v1/rooms/{room}/lobby"
        replies = [httpx.get(url, params={"screen": k}, trust_env=False) for k in (key, "é", "")]
        assert [reply.status_code for reply in replies] == [200, 403, 403]
    assert ann.catch_up() is None and key not in "".join(ann.received) + str(lobby(ann))


def test_a_pending_end_can_be_cancelled_and_entry_stays_open(server):
    host, *_ = players = seated(server, "ABCD", players=6, seats=2, levels=ALL_IN, late_entry=1)
    late = Program(server, "Late").enter(host.room)
    host.do("end", by="icm")
    own = [player for player in players if player.view["table"] == host.view["table"]]
    play_until(own, lambda view: view["hand"]["result"])
    assert late.ask("sit") == "entry_closed"
    view = host.do("end", cancel=True).view
    assert (view["room"]["ending"], view["tournament"]["ended_by"]) == (False, None)
    assert view["tournament"]["clock"]["running"]
    host.wait_for(lambda view: not view["hand"]["result"])
    assert late.do("sit").view["you"]["entry"]["state"] == "playing"
