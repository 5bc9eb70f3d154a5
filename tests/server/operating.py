"""What the tests of running a server share."""

import time
from contextlib import contextmanager

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families

from holdem_blackjack.store.db.errors import StoreError
from tests.server.live import TIMEOUT, Program


def get(server, path, **headers):
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    return httpx.get(server.url + path, headers=headers, trust_env=False, verify=False)


def scrape(server):
    """Each sample's value, by its name and then its labels' values."""
    families = text_string_to_metric_families(get(server, "/metrics").raise_for_status().text)
    samples = [sample for family in families for sample in family.samples]
    return {" ".join([sample.name, *sample.labels.values()]): sample.value for sample in samples}


def eventually(condition):
    deadline = time.monotonic() + TIMEOUT
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def two_at_a_table(server, **settings):
    """North and South, with the first hand dealt and North to act."""
    north, south = Program(server, "North"), Program(server, "South")
    south.enter(north.host(**{"seats": 2, "sit": True, "pace": "instant"} | settings)).do("sit")
    north.do("start").wait_for(lambda view: view["decision"])
    south.wait_for(lambda view: view["hand"])
    return north, south


def call_down(*programs):
    """Everyone checks, calls or stands until the next hand has been dealt."""
    number = programs[0].view["hand"]["number"]

    def is_done():
        for program in programs:
            program.catch_up()
            if (decision := program.view["decision"]) and program.view["hand"]["number"] == number:
                action = "stand" if "hit" in decision["legal"] else "cc"
                program.do("act", decision=decision["id"], action=action)
        return all(program.view["hand"]["number"] > number for program in programs)

    eventually(is_done)


@contextmanager
def outage(server, *uses):
    """The database of a `LiveServer` refuses these: "writing", and perhaps "reading"."""

    def refuse(*_):
        raise StoreError("unavailable", "the disk is full")

    with pytest.MonkeyPatch.context() as patch:
        for use in uses:
            patch.setattr(server.services.database, use, refuse)
        yield
