from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from holdem_blackjack import GameError
from holdem_blackjack.clubs import joining, places
from holdem_blackjack.clubs.joining import Approve, Decline, GivePlaceBack, Join, WithdrawRequest
from holdem_blackjack.clubs.roster import (
    AddName,
    Leave,
    MergeMembers,
    RemoveMember,
    RenameMember,
    SetRole,
)
from holdem_blackjack.clubs.schedule.feeds import OfferFeed, reader_of
from holdem_blackjack.clubs.server_commands import AppointOwner, MergeGuests, RestoreOwner
from holdem_blackjack.clubs.settings import ChangeClub, ReplaceLink
from holdem_blackjack.store.documents.clubs import read_club, write_club
from tests.clubs.club_driver import CODE, ClubDriver


@pytest.fixture
def club():
    return ClubDriver()


def test_only_the_present_link_lets_anyone_in(club):
    club.ask("cy", "Cy")
    club.do("greg", ReplaceLink("new"))
    assert club.club.requests == ()
    for code in (CODE, "", "\ud800"):
        assert club.refusal("cy", Join(code, "Cy")) == "no_such_club"
    club.do("cy", Join("new", "Cy")).do("cy", Join("new", "Cy")).do("ann", Join(CODE, "Ann"))
    assert club.names == ["Olive", "Greg", "Ann", "Bob", "Cy"]


def test_a_name_that_is_taken_makes_the_person_say_who_they_are(club):
    assert club.refusal("other", Join(CODE, " ann ")) == "name_taken"
    assert club.do("other", Join(CODE, "Ann", is_a="newcomer")).names[-1] == "Ann 2"


def test_with_approval_a_newcomer_waits_and_learns_no_names(club):
    club.do("greg", ChangeClub(needs_approval=True))
    first = club.ask("cy", "Ann", None)
    assert club.ask("cy", "Ann", None) == first and club.id_of("cy") is None
    second = club.ask("cy", "Cy", None)
    assert club.refusal("greg", Approve(first)) == "no_such_request"
    assert club.refusal("ann", Approve(second)) == "not_organiser"
    assert club.do("greg", Approve(second)).id_of("cy") == "m5"
    assert club.do("greg", Decline(club.ask("di", "Di", None))).club.guests.get("di") is None


def test_someone_who_left_walks_back_in_but_someone_who_was_removed_must_ask(club):
    club.do("greg", Leave()).do("olive", RemoveMember("m3"))
    assert club.names == ["Olive", "Bob"]
    assert club.do("greg", Join(CODE, "Greg")).club.member_of("greg").role == "member"
    request = club.ask("ann", "Ann", None)
    assert club.id_of("ann") is None
    assert (club.do("olive", Approve(request)).id_of("ann"), club.id_of("greg")) == ("m3", "m2")


def test_a_place_given_back_moves_to_the_new_device_for_all_to_see(club):
    club.do("greg", GivePlaceBack(club.ask("new phone", "Ann"), "m3"))
    assert (club.id_of("new phone"), club.id_of("ann")) == ("m3", None)
    assert club.club.member_who_was("ann").id == "m3"
    assert club.log[-1] == "Greg gave Ann's place and results to a new device."


def test_only_the_owner_gives_an_organisers_place_back_and_nobody_the_owners(club):
    request = club.ask("new phone", "Olive")
    club.do("olive", SetRole("m3", "organiser"))
    assert club.refusal("greg", GivePlaceBack(request, "m3")) == "not_owner"
    assert {club.refusal(who, GivePlaceBack(request, "m1")) for who in ("greg", "olive")} == {
        "is_owner"
    }
    assert club.do("olive", GivePlaceBack(request, "m3")).club.member_of("new phone").organises


@pytest.mark.parametrize(
    ("guest", "command", "code"),
    [
        ("greg", MergeMembers("m1", "m2"), "is_owner"),
        ("greg", MergeMembers("m3", "m1"), "is_owner"),
        ("greg", MergeMembers("m2", "m1"), "not_owner"),
        ("greg", RemoveMember("m1"), "is_owner"),
        ("greg", RenameMember("m1", "Gone"), "is_owner"),
        ("greg", SetRole("m2", "owner"), "not_owner"),
        ("greg", RestoreOwner("m1", "greg"), "no_such_club"),
        ("ann", RenameMember("m4", "Rob"), "not_organiser"),
        ("ann", RenameMember("m3", "BOB"), "name_taken"),
        ("olive", Leave(), "is_owner"),
        ("olive", SetRole("m1", "member"), "is_owner"),
        ("olive", AddName("Ann"), "name_taken"),
        ("olive", RemoveMember("m9"), "no_such_member"),
        ("stranger", Leave(), "no_such_club"),
        (None, ReplaceLink("x"), "no_such_club"),
    ],
)
def test_what_is_refused(club, guest, command, code):
    assert club.refusal(guest, command) == code


def test_a_merge_keeps_one_id_and_the_chosen_device(club):
    club.do("greg", MergeMembers("m4", "m3")).do("greg", MergeMembers("m4", "m3"))
    assert (club.names[2:], club.id_of("bob"), club.id_of("ann")) == (["Ann"], "m3", None)
    assert club.log[1:] == ["Greg merged Bob into Ann, and kept Bob's device."]
    club.do("greg", MergeMembers("m3", "m1", keep_own_device=True))
    assert club.club.member("m4") == club.club.member("m3") == club.club.member_of("olive")
    assert club.id_of("bob") is None


def test_a_merge_lets_no_removed_device_back_in(club):
    club.do("greg", RemoveMember("m4")).do("greg", MergeMembers("m4", "m3"))
    assert (club.id_of("ann"), club.id_of("bob")) == ("m3", None)


def test_the_owner_hands_over_only_to_someone_with_a_device(club):
    assert club.do("olive", AddName("Gran")).refusal("olive", SetRole("m5", "owner")) == "no_device"
    club.do("olive", SetRole("m3", "owner"))
    assert (club.club.owner.name, club.club.member("m1").role) == ("Ann", "organiser")


def test_two_guests_that_merge_become_one_member_with_the_higher_role(club):
    club.do("olive", SetRole("m4", "owner")).do(None, MergeGuests("bob", "ann"))
    assert (club.club.owner.id, club.club.owner.guest) == ("m3", "ann")
    assert "bob" not in club.club.guests


def test_merging_guests_does_not_shake_off_a_removal(club):
    club.do("greg", RemoveMember("m4")).do("ann", Leave()).do(None, MergeGuests("bob", "ann"))
    assert club.do("ann", Join(CODE, "Ann")).id_of("ann") is None


def test_the_limits_on_members_and_requests(club, monkeypatch):
    monkeypatch.setattr(places, "MAX_MEMBERS", 4)
    monkeypatch.setattr(places, "MAX_MEMBERS_EVER", 5)
    monkeypatch.setattr(joining, "MAX_REQUESTS", 1)
    assert club.refusal("cy", Join(CODE, "Cy")) == "club_full"
    club.do("bob", Leave()).do("cy", Join(CODE, "Cy"))
    assert club.refusal("bob", Join(CODE, "Bob")) == "club_full"
    assert club.do("cy", Leave()).refusal("di", Join(CODE, "Di")) == "club_full"
    club.ask("di", "Di")
    assert club.refusal("ed", Join(CODE, "Ed", is_a="member")) == "too_many_requests"


GUESTS = st.sampled_from(["olive", "greg", "ann", "bob", "cy", "di"])
IDS = st.sampled_from([f"m{n}" for n in range(1, 7)])
REQUESTS = st.sampled_from(["r1", "r2", "r3"])
NAMES = st.sampled_from(["Ann", "Olive", "Cy"])
FROM_PEOPLE = st.one_of(
    st.builds(Join, st.just(CODE), NAMES, is_a=st.sampled_from(["member", "newcomer"])),
    st.builds(Approve, REQUESTS),
    st.builds(GivePlaceBack, REQUESTS, IDS),
    st.builds(WithdrawRequest),
    st.builds(AddName, NAMES),
    st.builds(RenameMember, IDS, NAMES),
    st.builds(SetRole, IDS, st.sampled_from(["owner", "organiser", "member"])),
    st.builds(RemoveMember, IDS),
    st.builds(Leave),
    st.builds(MergeMembers, IDS, IDS, st.booleans()),
)
FROM_THE_SERVER = st.builds(AppointOwner, IDS) | st.builds(MergeGuests, GUESTS, GUESTS).filter(
    lambda merge: merge.old != merge.new
)


@settings(max_examples=60)
@given(
    st.lists(st.tuples(GUESTS, FROM_PEOPLE) | st.tuples(st.none(), FROM_THE_SERVER), min_size=25)
)
def test_no_sequence_takes_the_owners_place_or_gives_a_guest_two(commands):
    club = ClubDriver()
    for guest, command in commands:
        owner = club.club.owner.guest
        with suppress(GameError):
            club.do(guest, command)
        members = club.club.members
        [now] = [member for member in members if member.role == "owner"]
        assert now.is_active and now.guest
        if now.guest != owner and guest is not None:
            assert (guest, type(command)) == (owner, SetRole)
        guests = [g for member in members for g in (member.guest, *member.former_guests) if g]
        assert len(guests) == len(set(guests))
        assert len(club.names) == len(set(club.names))
        assert all(club.club.member(member.id).status != "merged" for member in members)
        assert not any(club.club.member_of(request.guest) for request in club.club.requests)
    assert read_club(write_club(club.club)) == club.club


def test_a_feed_stays_with_the_person_and_not_with_the_place(club):
    for guest in "olive", "greg", "ann", "bob":
        club.do(guest, OfferFeed(f"{guest}'s"))
    club.do("greg", GivePlaceBack(club.ask("new phone", "Ann"), "m3"))
    club.do("greg", RemoveMember("m4")).do("olive", MergeMembers("m4", "m2"))
    club.do(None, RestoreOwner("m1", "restored")).do(None, MergeGuests("greg", "laptop"))
    assert reader_of(club.club, "greg's").name == "Greg"
    for key in "olive's", "ann's", "bob's":
        with pytest.raises(GameError):
            reader_of(club.club, key)
    club.do("new phone", OfferFeed("new"))
    assert [feed.key for feed in club.club.calendar.feeds] == ["greg's", "new"]


def test_a_link_for_an_owner_does_not_take_the_club_from_the_next(club):
    club.do("olive", SetRole("m2", "owner"))
    assert club.refusal(None, RestoreOwner("m1", "restored")) == "bad_link"
