import pytest

from holdem_blackjack.server import limits
from holdem_blackjack.server.http.networks import Access, Networks
from tests.server.live import LiveServer
from tests.server.operating import call_down, eventually, get, scrape, two_at_a_table


def test_play_is_counted(server):
    north, south = two_at_a_table(server)
    assert south.ask("act", decision="none", action="cc") == "stale_decision"
    call_down(north, south)
    get(server, "/api/v1/rooms/nowhere")
    for path in ("/a", "/b", "/static/icon.svg"):
        get(server, path)
    eventually(lambda: scrape(server)["hbj_loop_lag_seconds_count"])
    read = scrape(server)
    expected = {
        "hbj_sockets": 2,
        "hbj_open_rooms": 1,
        "hbj_hands_total": 1,
        "hbj_actions_total": 8,
        "hbj_database_up": 1,
        "hbj_live_nodes": 1,
        "hbj_outages_total": 0,
        "hbj_lost_races_total": 0,
        "hbj_refusals_total stale_decision": 1,
        "hbj_refusals_total no_such_room": 1,
        "hbj_http_requests_total /api/v1/guests 200": 2,
        "hbj_http_requests_total /api/v1/rooms/{room_id} 404": 1,
        "hbj_http_requests_total /static 200": 1,
        "hbj_http_requests_total other 404": 2,
    }
    assert {name: read[name] for name in expected} == expected
    assert read["hbj_steps_total"] > read["hbj_actions_total"]
    assert read["hbj_commit_rooms_sum"] >= read["hbj_commit_seconds_count"] > 8
    south.disconnect()
    eventually(lambda: scrape(server)["hbj_sockets"] == 1)


def test_metrics_are_not_served_through_a_proxy(tmp_path):
    with LiveServer(tmp_path, public_url="https://example.org/cards") as server:
        assert scrape(server)["hbj_sockets"] == 0
        assert get(server, "/cards/metrics").status_code == 403
        assert get(server, "/metrics", x_forwarded_for="203.0.113.9").status_code == 403
        assert get(server, "/metrics", x_forwarded_for="127.0.0.1").status_code == 403
        assert get(server, "/metrics", forwarded="for=203.0.113.9").status_code == 403


@pytest.mark.parametrize(
    ("one", "other", "is_shared"),
    [
        ("203.0.113.9", "203.0.113.10", False),
        ("203.0.113.9", "::ffff:203.0.113.9", True),
        ("2001:db8:0:1::1", "2001:db8:0:1:ffff::2", True),
        ("2001:db8:0:1::1", "2001:db8:0:2::1", False),
    ],
)
def test_which_addresses_share_an_allowance(one, other, is_shared):
    assert (Access().rate_limit_key(one) == Access().rate_limit_key(other)) == is_shared


def test_a_visitor_cannot_name_themselves_unlimited():
    access = Access(unlimited=Networks.read("10.0.0.0/8", ""))
    assert access.rate_limit_key("10.1.2.3") == limits.UNLIMITED
    assert access.rate_limit_key(limits.UNLIMITED) != limits.UNLIMITED
