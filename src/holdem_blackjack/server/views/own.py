"""The parts of a view that belong to one viewer."""

from functools import lru_cache

from ...engine.legal import legal_json
from ...engine.view import View
from ...model.actions import Action
from ...narration.choices import action_in_words, pot_sized_raise
from ...rooms import clock, hand_loop, seat_transfer
from ...rooms.cash import seating
from ...rooms.cash.state import CashRoom
from ...rooms.state import Member, Room, RoomTable
from ...rooms.tournament import registration
from ...rooms.tournament.state import Tournament
from .table import Json
from .tournament import entry_json


def you_json(room: Room, table: RoomTable | None, member: Member, seat: int | None) -> Json:
    """The keys that the turns of a hand leave alone."""
    buy_in = seating.buy_in_range(room, member) if isinstance(room, CashRoom) else None
    is_live = table is not None and room.status != "ended"
    is_in_hand = table is not None and member.id in table.seating.dealt_in
    return {
        "member": member.id,
        "name": member.name,
        "is_host": member.id == room.host,
        "muted": member.muted,
        "seat": seat,
        "buy_in": buy_in and {"min": buy_in.least, "max": buy_in.most, "default": buy_in.usual},
        "pending_chips": member.pending_chips,
        "sitting_out": member.sitting_out,
        "leaving": member.departure is not None,
        "can_show": bool(is_live and table and hand_loop.can_show(room, table, member)),
        "can_next": bool(is_live and table and member.id in hand_loop.readers(room, table)),
        "dealt_elsewhere": is_in_hand and table is not None and table.was_dealt_elsewhere(member),
    }


def transfers_json(room: Room, member: Member) -> Json:
    """Seats that have moved, or may move, to another device."""
    lost = seat_transfer.lost_seat(room, member.guest)
    is_asked = member.id == room.owner and room.seat_requests
    return {
        "lost_seat": {"member": lost.id, "name": lost.name} if lost and not lost.removed else None,
        "seat_requests": [
            {"code": r.code, "member": r.member, "name": room.members[r.member].name}
            for r in (room.seat_requests if is_asked else ())
        ],
    }


def stand_in_ms(room: Room, member: Member, now: float) -> int | None:
    """While the host is not connected."""
    if not room.is_player(member):
        return None
    away = 0 if (left_at := room.members[room.host].left_at) is None else now - left_at
    return max(0, round(1000 * (clock.HOST_ABSENCE_SECONDS - away)))


def entrant_json(room: Tournament, member: Member) -> Json:
    entry = room.entry_of(member)
    return {
        "entry": entry and entry_json(room, entry),
        "can_enter": registration.why_no_entry(room, member) is None,
        "withdrawn": member.withdrawal == "barred",
        "re_entries_left": registration.re_entries_left(room, member),
    }


def decision_json(decision_id: object, seen: View) -> Json | None:
    if seen.legal is None:
        return None
    return {
        "id": decision_id,
        "legal": legal_json(seen.legal),
        "choices": [
            _choice_json(action, action_in_words(action, seen), seen.legal.call)
            for action in seen.legal.choices
        ],
        "presets": _presets_json(seen, *seen.legal.raise_to) if seen.legal.raise_to else [],
    }


@lru_cache(maxsize=4096)
def _choice_json(action: Action, in_words: str, call: int) -> Json:
    words, _, all_in = in_words.partition(", ")
    return {
        "kind": words.split()[0],
        "action": str(action),
        "label": words.capitalize(),
        "amount": call if action.kind == "call" else action.amount,
        "all_in": bool(all_in),
    }


def _presets_json(seen: View, least: int, most: int) -> list[Json]:
    if least == most or seen.player is None:
        return []
    me = seen.players[seen.player]
    # Where two come to the same amount, the later name wins.
    labels = {
        pot_sized_raise(seen, 0.5): "½ pot",
        pot_sized_raise(seen): "Pot",
        least: "Min",
        most: "All-in" if most == me.stack + me.bet else "Max",
    }
    # Round sums between the ends, as the pot is often past the most that may be bet.
    unit = max(1, seen.rules.big_blind // 2)
    low, high = (least + (most - least) * part // 3 // unit * unit for part in (1, 2))
    if labels.keys() == {least, most} and low > least:
        labels |= {low: "Low", high: "High"}
    return [{"label": labels[amount], "amount": amount} for amount in sorted(labels)]
