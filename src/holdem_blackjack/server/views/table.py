"""The seats and the hand, as everyone sees them: built from a spectator's view."""

from collections.abc import Sequence
from typing import Any

from ...engine.state import OVER
from ...engine.table import Player
from ...engine.view import View
from ...model.cards import UNSEEN
from ...model.events import Awarded, Showed
from ...model.scores import Score, score
from ...narration.cards import final_total
from ...narration.story import last_actions
from ...narration.verdicts import ending_of, pot_name, verdicts
from ...rooms import clock
from ...rooms.cash.between_hands import is_dealt_out
from ...rooms.cash.state import CashRoom
from ...rooms.state import Room, RoomTable

Json = dict[str, Any]


def seats_json(room: Room, table: RoomTable, now: float) -> list[Json | None]:
    """As if nobody had been dealt in."""
    players = [*table.players, *_just_out(room, table)]
    seats = {player.seat: seat_json(room, table, player, now) for player in players}
    return [seats.get(seat) for seat in range(table.seating.seats)]


def seat_in_play(seat: Json, player: Json, table: RoomTable) -> Json:
    keys = seat | player
    if not table.live_hand:
        keys["stack"] = seat["stack"]  # They may have topped up since.
        if table.result_until is None and seat["state"] != "ready":
            keys["state"] = seat["state"]
    return keys


def _just_out(room: Room, table: RoomTable) -> list[Player]:
    """Those knocked out of a tournament by the hand that is on show."""
    if isinstance(room, CashRoom) or table.hand is None or table.result_until is None:
        return []
    stacks = zip(table.lineup, table.hand.stacks, strict=True)
    return [Player(d.member, d.seat, 0) for d, s in stacks if not (s or table.seated(d.member))]


def seat_json(room: Room, table: RoomTable, player: Player, now: float) -> Json:
    member = room.members[player.name]
    if not player.stack:
        state = "out_of_chips"
    elif is_dealt_out(member, now) if isinstance(room, CashRoom) else member.sitting_out:
        state = "sitting_out"
    else:
        must_wait = player.waiting and table.live_hand and table.seating.wait_for_big_blind
        state = "waiting" if must_wait else "ready"
    return {
        "member": member.id,
        "name": member.name,
        "bot": member.bot_label,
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


def players_json(view: View) -> list[Json]:
    moves = last_actions(view.history)
    return [player_json(view, index, moves.get(index)) for index in range(len(view.players))]


def player_json(view: View, index: int, last_action: str | None) -> Json:
    player = view.players[index]
    keys: Json = {
        "state": "folded" if player.folded else "all_in" if player.all_in else "playing",
        "stack": player.stack,
        "bet": player.bet,
        "cards": [card or UNSEEN for card in player.cards],
        "drew": player.drew,
        "last_action": last_action,
        "won": 0,
    }
    for event in ending_of(view.history) if view.phase is OVER else ():
        if isinstance(event, Showed) and event.player == index:
            shown = score(event.cards, view.rules.charlie)
            keys["total"] = total_json(shown) | {"text": final_total(shown)}
        elif isinstance(event, Awarded) and index in event.winners:
            keys["won"] += event.shares[event.winners.index(index)]
    return keys


def total_json(result: Score) -> Json:
    facts = {"total": result.total, "soft": result.soft, "bust": result.bust}
    return {"text": str(result), **facts, "charlie": result.charlie}


def hand_json(number: int, view: View, seats: Sequence[int], names: Sequence[str]) -> Json:
    small, big = view.rules.blinds(len(seats))
    return {
        "number": number,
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
        "clock": None,
        "result": result_json(view, seats, names) if view.phase is OVER else None,
    }


def clock_json(room: Room, table: RoomTable, now: float) -> Json | None:
    expiry, seconds = clock.turn_expiry(room, table), room.settings.clock
    if expiry is None or table.turn_began is None:
        return None
    seconds = seconds or clock.LONGEST_ABSENT_TURN
    turn_ends = min(table.turn_began + seconds, expiry) if room.settings.clock else expiry
    left, bank = max(0.0, turn_ends - now), max(0.0, expiry - max(now, turn_ends))
    length = max(seconds, round(turn_ends - table.turn_began) if left > seconds else 0)
    return {"seconds": length, "left_ms": round(1000 * left), "bank_ms": round(1000 * bank)}


def result_json(view: View, seats: Sequence[int], names: Sequence[str]) -> Json:
    ending = ending_of(view.history)
    awards = [event for event in ending if isinstance(event, Awarded)]
    shown = [event.cards for event in ending if isinstance(event, Showed)]
    texts = verdicts(ending, view.rules, names, view.player)
    return {
        "showdown": len(awards[0].eligible) > 1,
        "charlie": any(score(cards, view.rules.charlie).charlie for cards in shown),
        "pots": [
            {
                "name": pot_name(award.pot, len(awards)),
                "chips": sum(award.shares),
                "winners": [seats[player] for player in award.winners],
                "shares": award.shares,
                "text": text,
            }
            for award, text in zip(awards, texts, strict=True)
        ],
    }
