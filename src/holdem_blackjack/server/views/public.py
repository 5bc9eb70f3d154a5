"""The parts of a view that are the same for everyone, built from a spectator's view."""

from typing import Any

from ...engine.table import Player
from ...engine.view import View
from ...model.cards import UNSEEN
from ...model.events import Awarded, Phase, Showed
from ...model.scores import Score, score
from ...narration.cards import final_total
from ...narration.settings import house_rules_in_words, stakes_in_words
from ...narration.story import last_actions
from ...narration.verdicts import pot_name, verdicts
from ...rooms import clock
from ...rooms.between_hands import why_no_deal
from ...rooms.settings import settings_json
from ...rooms.state import ChatLine, DealtIn, Room

Json = dict[str, Any]


def room_json(room: Room, now: float) -> Json:
    return {
        "status": room.status,
        "host": room.host,
        "locked": room.locked,
        "ending": room.ending,
        "settings": settings_json(room.settings),
        "next_settings": room.next_settings and settings_json(room.next_settings),
        "stakes": stakes_in_words(room.settings.rules),
        "house_rules": house_rules_in_words(room.settings.rules),
        "waiting_for": None if room.live_hand else why_no_deal(room, now),
    }


def is_still_seated(room: Room, dealt: DealtIn) -> bool:
    player = room.seated(dealt.member)
    return player is not None and player.seat == dealt.seat


def seats_json(room: Room, view: View | None, now: float) -> list[Json | None]:
    seats: dict[int, Json] = {p.seat: _seat_json(room, p, now) for p in room.table.players}
    if view:
        for index, keys in enumerate(_players_json(view)):
            if is_still_seated(room, dealt := room.lineup[index]):
                seat = seats[dealt.seat]
                if view.phase is Phase.OVER:
                    keys["stack"] = seat["stack"]  # They may have topped up since.
                    if room.result_until is None and seat["state"] != "ready":
                        keys["state"] = seat["state"]
                seat |= keys
    return [seats.get(seat) for seat in range(room.table.seats)]


def _seat_json(room: Room, player: Player, now: float) -> Json:
    member = room.members[player.name]
    if not player.stack:
        state = "out_of_chips"
    elif clock.is_dealt_out(member, now):
        state = "sitting_out"
    else:
        must_wait = player.waiting and room.live_hand and room.settings.wait_for_big_blind
        state = "waiting" if must_wait else "ready"
    return {
        "member": member.id,
        "name": member.name,
        "bot": member.bot,
        "connected": member.connected or bool(member.bot),
        "state": state,
        "sitting_out": member.sitting_out,
        "stack": player.stack,
        "bet": 0,
        "cards": [],
        "drew": None,
        "last_action": None,
        "total": None,
        "won": 0,
    }


def _players_json(view: View) -> list[Json]:
    moves = last_actions(view.history)
    players: list[Json] = [
        {
            "state": "folded" if player.folded else "all_in" if player.all_in else "playing",
            "stack": player.stack,
            "bet": player.bet,
            "cards": [card or UNSEEN for card in player.cards],
            "drew": player.drew,
            "last_action": moves.get(index),
            "won": 0,
        }
        for index, player in enumerate(view.players)
    ]
    for event in view.history if view.phase is Phase.OVER else ():
        if isinstance(event, Showed):
            shown = score(event.cards, view.rules.charlie)
            players[event.player]["total"] = total_json(shown) | {"text": final_total(shown)}
        elif isinstance(event, Awarded):
            for winner, share in zip(event.winners, event.shares, strict=True):
                players[winner]["won"] += share
    return players


def total_json(result: Score) -> Json:
    facts = {"total": result.total, "soft": result.soft, "bust": result.bust}
    return {"text": str(result), **facts, "charlie": result.charlie}


def hand_json(room: Room, view: View, now: float) -> Json:
    seats = [dealt.seat for dealt in room.lineup]
    small, big = view.rules.blinds(len(seats))
    return {
        "number": room.hand_number,
        "phase": view.phase,
        "button": seats[-1],
        "small_blind": seats[small],
        "big_blind": seats[big],
        "actor": None if view.actor is None else seats[view.actor],
        "pot": view.pot,
        "pots": [
            {
                "name": pot_name(index, len(view.pots)),
                "chips": pot.chips,
                "seats": [seats[player] for player in pot.eligible],
            }
            for index, pot in enumerate(view.pots)
        ],
        "clock": _clock_json(room, now),
        "result": result_json(room, view) if view.phase is Phase.OVER else None,
    }


def _clock_json(room: Room, now: float) -> Json | None:
    expiry, seconds = clock.turn_expiry(room), room.settings.clock
    if expiry is None or room.turn_began is None:
        return None
    seconds = seconds or clock.LONGEST_ABSENT_TURN
    turn_ends = min(room.turn_began + seconds, expiry) if room.settings.clock else expiry
    left, bank = max(0.0, turn_ends - now), max(0.0, expiry - max(now, turn_ends))
    length = max(seconds, round(turn_ends - room.turn_began) if left > seconds else 0)
    return {"seconds": length, "left_ms": round(1000 * left), "bank_ms": round(1000 * bank)}


def result_json(room: Room, view: View) -> Json:
    awards = [event for event in view.history if isinstance(event, Awarded)]
    shown = [event.cards for event in view.history if isinstance(event, Showed)]
    texts = verdicts(view.history, view.rules, [dealt.name for dealt in room.lineup], view.player)
    return {
        "showdown": len(awards[0].eligible) > 1,
        "charlie": any(score(cards, view.rules.charlie).charlie for cards in shown),
        "pots": [
            {
                "name": pot_name(award.pot, len(awards)),
                "chips": sum(award.shares),
                "winners": [room.lineup[player].seat for player in award.winners],
                "shares": award.shares,
                "text": text,
            }
            for award, text in zip(awards, texts, strict=True)
        ],
    }


def people_json(room: Room) -> list[Json]:
    seats = {player.name: player.seat for player in room.table.players}
    return [
        {
            "member": member.id,
            "name": member.name,
            "bot": member.bot,
            "seat": seats.get(member.id),
            "connected": member.id in seats if member.bot else member.connected,
            "muted": member.muted,
            "removed": member.removed,
            "bought": member.bought,
            "cashed_out": member.cashed_out,
            "stack": room.stack_of(member.id),
            "net": room.net_of(member),
        }
        for member in room.members.values()
        if member.connected or member.has_played or member.removed or member.id == room.host
    ]


def chat_json(line: ChatLine) -> Json:
    return {"id": line.id, "member": line.member, "name": line.name, "text": line.text}
