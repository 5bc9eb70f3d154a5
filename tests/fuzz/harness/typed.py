"""What people type: cards, actions, answers, names and addresses."""

import json
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from holdem_blackjack import CALL, Action, Card, Dealer, GameError, Hand
from holdem_blackjack.bots.names import checked_name
from holdem_blackjack.cli.join.client import RoomClient
from holdem_blackjack.cli.terminal.answers import read_answer
from holdem_blackjack.clubs.joining import found
from holdem_blackjack.clubs.real_cards.player_lists import players_in
from holdem_blackjack.coach.odds.report import exact_odds
from holdem_blackjack.coach.odds.writing import odds_report
from holdem_blackjack.model.cards import parse_cards, write_cards
from holdem_blackjack.protocol.encoding import encode
from holdem_blackjack.rooms.texts import MAX_NAME, clean_text, unique_name
from holdem_blackjack.server.http.addresses import Addresses, checked_public_url
from holdem_blackjack.server.room.house_bots import checked_label
from holdem_blackjack.store.people.phrases import read_phrase

from .oracle import check_message, check_printable, check_refusal, check_storable
from .target import Target, as_typed


def cards(_: Path) -> Target:
    def read(data: bytes) -> None:
        held = parse_cards(as_typed(data))
        assert parse_cards(write_cards(held)) == held
        assert all(Card(card) is card for card in held if card)

    return Target(read, _each("As", "10h", "AsKd??", "2c, 3d 4H", "A♠ 10♥\ufe0f ??"))


def player_lists(_: Path) -> Target:
    def read(data: bytes) -> None:
        for kind in ("tournament", "cash"):
            for player in players_in(club, [], data.decode(errors="replace"), kind):
                check_storable(player.name)
                assert min(player.bought or 0, player.final or 0) >= 0

    club = found("club", "code", "Fridays", "guest", "Ann Lee", 0.0)
    sheet = 'Name,Buy-in,Cash-out\nAnn,"2,000",3500\nBob,2k,500'
    seeds = _each(
        "Ann, Bob and Cy", "Tonight:\n1. Ann\n- Bob", "Ann 2k+1k 3,500\nBob\t20\t0", sheet
    )
    return Target(read, seeds, longest=2**14)


def actions(_: Path) -> Target:
    def read(data: bytes) -> None:
        action = Action.parse(as_typed(data))
        assert Action.parse(str(action)) == action
        for hand in hands:
            try:
                hand.apply(action)
            except GameError as refusal:
                check_refusal(refusal)

    hands = turns()
    return Target(read, _each("f", "cc", "cbr 80", "Raises to 1,000", "hit", "stand", "bet 40"))


def answers(_: Path) -> Target:
    def read(data: bytes) -> None:
        for hand in hands:
            with suppress(GameError):
                hand.apply(read_answer(as_typed(data), hand.view(hand.actor)))
        read_answer(as_typed(data), hands[-1].view(hands[-1].actor))

    hands = turns()
    return Target(read, _each("c", "k", "all-in", "pot", "max", "r 80", "raise to 40, all-in"))


def odds(_: Path) -> Target:
    def read(data: bytes) -> None:
        mine, up, hits, stand_on, *_ = *as_typed(data).split("\n"), "", "", ""
        counts = [int(n) if n.isdecimal() and len(n) < 99 else None for n in (hits, stand_on)]
        check_storable(
            json.loads(
                encode(
                    odds_report(exact_odds(mine, up or None, hits=counts[0], stand_on=counts[1]))
                )
            )
        )

    return Target(read, _each("T 9", "10,6\nK\n0", "As 6h T\n9\n1\n19", "k5a2\nT\n2\n21"))


def names(_: Path) -> Target:
    """The first line says what the rest is."""

    def person(text: str) -> None:
        name = unique_name(clean_text("a name", text, MAX_NAME), ["North", "Zoë"])
        check_message(name)
        assert len(name) <= MAX_NAME

    def public_url(text: str) -> None:
        check_printable(url := checked_public_url(text))
        assert checked_public_url(url) == url and url.endswith(f"{Addresses(url).prefix}/")
        assert url.isascii() and urlsplit(url).port != 0

    def read(data: bytes) -> None:
        kind, _, text = as_typed(data).partition("\n")
        match kind:
            case "public":
                public_url(text)
            case "link":
                check_printable(RoomClient(text).server)
            case "bot":
                checked_name(text)
            case "key":
                assert read_phrase(phrase := read_phrase(text)) == phrase
            case "label":
                checked_label(text, [])
            case _:
                person(text)

    urls = ("public\nhttps://example.org:8443/cards", "public\nhttp://[::1]:80/")
    bots = ("bot\nodds", "bot\ncmd:node 'my bot.js'", "bot\nbots.mine:Bot", "label\nmine-2")
    link = "link\nhttp://127.0.0.1:8021/cards/r/abc?x=1#claim=a-b"
    key = "key\nhttp://old.example.org/#sign-in=abacus-cheddar-floss-jacket-pouch-winking"
    return Target(read, _each("\nNorth", "\n Zoë 😀 ", link, key, *urls, *bots))


def turns() -> list[Hand]:
    """Every decision of a hand in which all call and stand."""
    hand, dealer, found = Hand([2000, 150]), Dealer(1), []
    while not hand.is_over:
        if hand.legal:
            found.append(hand)
            hand, _ = hand.apply("stand" if hand.legal.drawing else CALL)
        else:
            hand, _ = hand.deal(dealer.draw(hand))
    return found


def _each(*texts: str) -> list[bytes]:
    return [text.encode() for text in texts]
