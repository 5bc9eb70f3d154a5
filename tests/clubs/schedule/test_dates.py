import random
import zoneinfo
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from itertools import islice

import pytest
from dateutil import rrule

from holdem_blackjack import GameError
from holdem_blackjack.clubs.joining import Join, found
from holdem_blackjack.clubs.machine import apply
from holdem_blackjack.clubs.schedule import dates, feeds, lookup, plans, starting, state
from holdem_blackjack.clubs.schedule.editing import (
    AddSchedule,
    CancelDate,
    CancelSchedule,
    ChangeSchedule,
    MoveDate,
)
from holdem_blackjack.clubs.schedule.replies import Answer, replies_to
from holdem_blackjack.clubs.schedule.starting import NoteStarts, OpenDate
from holdem_blackjack.clubs.schedule.usual import ChangeUsual, settings_for
from holdem_blackjack.protocol.clubs.schedule import SchedulePlan
from holdem_blackjack.store.documents.clubs import read_club, write_club


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp()


def plan(**changes):
    usual = {"kind": "tournament", "day": "2027-01-08", "time": "20:00", "zone": "Europe/London"}
    return SchedulePlan(**usual | {"repeat": "weekly"} | changes)


class Driver:
    """Olive's club, with Ann in it. It is stored and read back after each command."""

    def __init__(self, **changes):
        self.now = utc("2027-01-01 12:00")
        self.club = found("club", "code", "Fridays", "olive", "Olive", self.now)
        self.do("ann", Join("code", "Ann"))
        self.do("olive", AddSchedule(plan(**changes)))

    def do(self, guest, command):
        step, answer = apply(self.club, guest, command, self.now)
        self.club = read_club(write_club(step.club))
        assert self.club == step.club
        return answer

    def refusal(self, guest, command):
        with pytest.raises(GameError) as caught:
            self.do(guest, command)
        return caught.value.code

    def at(self, text):
        self.now = utc(text)
        return self

    @property
    def listed(self):
        return dates.all_listed(self.club.calendar, self.now)

    def times(self, most=3):
        return [f"{datetime.fromtimestamp(g.at, UTC):%m-%d %H:%M}" for g in self.listed[:most]]


@pytest.mark.parametrize(
    ("zone", "day", "time", "in_utc"),
    [
        ("Europe/London", "2027-03-19", "20:00", ["03-19 20:00", "03-26 20:00", "04-02 19:00"]),
        ("America/New_York", "2027-03-05", "20:00", ["03-06 01:00", "03-13 01:00", "03-20 00:00"]),
        # 02:30 is skipped on the 14th, and 01:30 comes twice on 7 November.
        ("America/New_York", "2027-03-07", "02:30", ["03-07 07:30", "03-14 07:30", "03-21 06:30"]),
        ("America/New_York", "2027-10-31", "01:30", ["10-31 05:30", "11-07 05:30", "11-14 06:30"]),
        # Its clocks move by half an hour.
        (
            "Australia/Lord_Howe",
            "2027-03-27",
            "20:00",
            ["03-27 09:00", "04-03 09:00", "04-10 09:30"],
        ),
        ("pacific/kiritimati", "2027-01-02", "9:00", ["01-01 19:00", "01-08 19:00", "01-15 19:00"]),
    ],
)
def test_a_game_keeps_its_hour_when_the_clocks_change(zone, day, time, in_utc):
    assert Driver(zone=zone, day=day, time=time).times() == in_utc


def test_zones_are_known_on_a_system_that_has_none():
    zoneinfo.reset_tzpath([])
    try:
        zoneinfo.ZoneInfo.clear_cache()
        plans._zones.cache_clear()
        assert Driver(zone="Asia/Calcutta").times(1) == ["01-08 14:30"]
    finally:
        zoneinfo.reset_tzpath()


def test_repeats_agree_with_dateutil():
    chance = random.Random(1)
    for _ in range(40):
        first = date(2027, 1, 2) + timedelta(chance.randrange(600))
        weekday = rrule.weekdays[first.weekday()]
        rules = {
            "daily": {"freq": rrule.DAILY},
            "weekly": {"freq": rrule.WEEKLY},
            "every_2_weeks": {"freq": rrule.WEEKLY, "interval": 2},
        }
        if first.day <= 28:
            rules["monthly"] = {"freq": rrule.MONTHLY, "byweekday": weekday((first.day + 6) // 7)}
        if dates.is_in_last_week_of_month(first):
            rules["monthly_last"] = {"freq": rrule.MONTHLY, "byweekday": weekday(-1)}
        until = first + timedelta(chance.randrange(500))
        for repeat, rule in rules.items():
            club = Driver(day=str(first), repeat=repeat, until=str(until))
            ours = dates.after(club.club.calendar.schedules[0], club.now)
            theirs = rrule.rrule(dtstart=first, until=until, **rule)
            assert [g.date.day for g in islice(ours, 20)] == [t.date() for t in islice(theirs, 20)]


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"zone": "Europe/Londn"}, 'did you mean "Europe/London"'),
        ({"zone": "../../etc/passwd"}, "not the name of a time zone"),
        ({"zone": "localtime"}, "not the name of a time zone"),
        ({"day": "2027-02-30"}, "day must be a date"),
        ({"day": "0001-01-01"}, "day must be a date"),
        ({"day": "2031-01-01"}, "at most 2 years ahead"),
        ({"day": "2026-12-25", "repeat": "once"}, "already passed"),
        ({"time": "8pm"}, "24-hour clock"),
        ({"time": "20:00Z"}, "24-hour clock"),
        ({"until": "2027-01-07"}, "before the first"),
        ({"until": "9999-12-31"}, "until must be a date"),
        ({"day": "2027-01-29", "repeat": "monthly"}, "no fifth Friday"),
        ({"repeat": "monthly_last"}, "not the last Friday"),
        ({"kind": "cash", "starts_itself": True}, "only an online tournament"),
        ({"real_cards": True, "starts_itself": True}, "only an online tournament"),
        ({"starts_itself": True, "fewest_players": 10}, "the tournament's 9 places"),
        ({"place": "x" * 101}, "at most 100 characters"),
        ({"settings": {"stack": 1}}, "stack must be at least 20"),
    ],
)
def test_a_mistake_is_named(changes, words):
    with pytest.raises(GameError, match=words):
        Driver(**changes)


def test_only_organisers_change_the_schedule_and_only_members_reply():
    club = Driver()
    for command in (
        AddSchedule(plan(time="21:00")),
        ChangeSchedule("s1", plan(time="21:00")),
        CancelSchedule("s1"),
        MoveDate("s1", "2027-01-08", "2027-01-09", "20:00"),
        CancelDate("s1", "2027-01-08"),
        ChangeUsual("cash", {"big_blind": 50}),
    ):
        assert club.refusal("ann", command) == "not_organiser"
    assert club.refusal("sam", Answer("s1", "2027-01-08", "yes")) == "no_such_club"
    assert club.refusal("olive", NoteStarts({})) == "no_such_club"


def test_a_command_that_is_sent_twice_changes_nothing_more():
    club = Driver()
    for command in (
        AddSchedule(plan(time="21:00")),
        ChangeSchedule("s1", plan(place="At Ann's")),
        Answer("s1", "2027-01-08", "yes"),
        MoveDate("s1", "2027-01-08", "2027-01-09", "20:00"),
        CancelDate("s1", "2027-01-15"),
        CancelSchedule("s1"),
    ):
        club.do("olive", command)
        once = club.club
        club.do("olive", command)
        assert club.club == once


def test_one_date_is_moved_or_cancelled_and_replies_stand_while_the_day_does():
    club = Driver()
    club.do("ann", Answer("s1", "2027-01-08", "yes"))
    club.do("olive", MoveDate("s1", "2027-01-08", "2027-01-08", "21:30"))
    club.do("olive", CancelDate("s1", "2027-01-15"))
    club.do("olive", ChangeSchedule("s1", plan(time="19:00")))
    assert club.times() == ["01-08 21:30", "01-15 19:00", "01-22 19:00"]
    assert replies_to(club.club, club.listed[0].date) == {"m2": "yes"}
    assert club.refusal("ann", Answer("s1", "2027-01-15", "yes")) == "cancelled"
    assert club.refusal("ann", Answer("s1", "2027-01-16", "yes")) == "no_such_date"

    club.do("olive", MoveDate("s1", "2027-01-08", "2027-01-20", "19:00"))
    assert club.times() == ["01-15 19:00", "01-20 19:00", "01-22 19:00"]
    assert club.listed[1].date.replies == ()
    club.do("olive", ChangeSchedule("s1", plan(day="2027-01-07")))
    assert club.times() == ["01-07 20:00", "01-14 20:00", "01-21 20:00"]


def test_a_date_that_was_brought_forward_does_not_come_back():
    club = Driver()
    club.do("olive", MoveDate("s1", "2027-02-12", "2027-01-02", "20:00"))
    club.at("2027-02-01").do("ann", Answer("s1", "2027-02-05", "no"))
    assert club.times(2) == ["02-05 20:00", "02-19 20:00"]


def test_someone_who_has_left_has_no_reply_and_no_feed():
    club = Driver()
    club.do("ann", Answer("s1", "2027-01-08", "yes"))
    assert [club.do("ann", feeds.OfferFeed(key)) for key in "ab"] == ["a", "a"]
    assert club.do("ann", feeds.OfferFeed("c", replaces=True)) == "c"
    assert feeds.reader_of(club.club, "c").name == "Ann"
    without = club.club.with_member(replace(club.club.member("m2"), status="removed"))
    assert replies_to(without, club.listed[0].date) == {}
    for which, key in ((club.club, "a"), (without, "c")):
        with pytest.raises(GameError):
            feeds.reader_of(which, key)


def test_schedules_are_limited_and_those_that_are_over_make_way():
    club = Driver(repeat="once")
    for number in range(1, state.MAX_SCHEDULES):
        club.do("olive", AddSchedule(plan(name=f"Game {number}")))
    assert club.refusal("olive", AddSchedule(plan())) == "too_many_schedules"
    assert club.at("2027-01-10").do("olive", AddSchedule(plan())) == "s26"


def test_a_game_has_its_own_settings_or_else_the_usual_ones_of_the_day():
    club = Driver(name="Weekly")
    club.do("olive", AddSchedule(plan(name="Deep", settings={"stack": 50_000})))
    club.do("olive", ChangeUsual("tournament", {"stack": 3000, "levels": None, "decks": 2}))
    weekly, deep = (settings_for(club.club, s.plan) for s in club.club.calendar.schedules)
    assert (weekly.name, weekly.stack, weekly.rules.decks) == ("Weekly", 3000, 2)
    assert (deep.name, deep.stack, deep.rules.decks) == ("Deep", 50_000, 1)


def test_members_open_a_room_from_an_hour_before_and_organisers_sooner():
    club = Driver()
    assert club.at("2027-01-08 18:59").refusal("ann", OpenDate("s1", "2027-01-08", "r")) == (
        "too_early"
    )
    club.do("olive", OpenDate("s1", "2027-01-15", "next"))
    club.at("2027-01-08 19:00").do("ann", OpenDate("s1", "2027-01-08", "r"))
    assert list(lookup.rooms_of(club.club)) == ["r", "next"]


def test_of_the_starts_that_a_stopped_server_missed_the_last_waits():
    club = Driver(starts_itself=True)
    assert starting.next_start(club.club) == utc("2027-01-08 20:00")
    club.at("2027-01-24 09:00").do(None, NoteStarts({}))
    assert club.times(2) == ["01-22 20:00", "01-29 20:00"]
    assert [g.date.held for g in club.listed[:2]] == ["server_off", None]
    assert starting.next_start(club.club) == utc("2027-01-29 20:00")


def test_a_start_stays_due_until_its_room_has_been_told():
    club, due = Driver(starts_itself=True), utc("2027-01-08 20:00")
    club.at("2027-01-08 20:00").do("ann", OpenDate("s1", "2027-01-08", "r"))
    club.do(None, NoteStarts({}))
    assert starting.next_start(club.club) == due
    club.do(None, NoteStarts({("r", due): "too_few"}))
    assert club.listed[0].for_its_room().held == "too_few"

    club.do("olive", MoveDate("s1", "2027-01-08", "2027-01-08", "20:15"))
    assert starting.next_start(club.club) == club.listed[0].for_its_room().starts_at == due + 900
    assert club.listed[0].date.held is None


def test_a_cancelled_date_does_not_start():
    club = Driver(starts_itself=True, repeat="once")
    club.do("olive", CancelDate("s1", "2027-01-08"))
    club.at("2027-01-08 20:00").do(None, NoteStarts({}))
    assert club.listed[0].date.held is None and starting.next_start(club.club) is None
