"""The parts of a view that belong to one viewer."""

from ...engine.betting import price_of_call
from ...engine.legal import legal_json
from ...engine.view import View
from ...model.actions import Action
from ...narration.choices import action_in_words, pot_sized_raise
from ...rooms import hand_loop, seating
from ...rooms.state import Member, Room
from .public import Json, total_json


def you_json(room: Room, member: Member, seen: View | None) -> Json:
    player, buy_in = room.seated(member.id), seating.buy_in_range(room, member)
    index = seen.player if seen else None
    to_call = price_of_call(room.hand._state, index) if room.hand and index is not None else None
    return {
        "member": member.id,
        "name": member.name,
        "is_host": member.id == room.host,
        "muted": member.muted,
        "seat": player.seat if player else None,
        "buy_in": buy_in and {"min": buy_in.least, "max": buy_in.most, "default": buy_in.usual},
        "pending_chips": member.pending_chips,
        "sitting_out": member.sitting_out,
        "leaving": member.departure is not None,
        "total": total_json(seen.score) if seen and seen.cards else None,
        "to_call": to_call,
        "can_show": hand_loop.can_show(room, member),
        "can_stand_in": player is not None and not room.members[room.host].connected,
        "can_next": member.id in hand_loop.readers(room),
    }


def decision_json(room: Room, seen: View | None) -> Json | None:
    if seen is None or seen.legal is None:
        return None
    return {
        "id": room.decision_id,
        "legal": legal_json(seen.legal),
        "choices": [_choice_json(action, seen) for action in seen.legal.choices],
        "presets": _presets_json(seen, *seen.legal.raise_to) if seen.legal.raise_to else [],
    }


def _choice_json(action: Action, seen: View) -> Json:
    assert seen.legal is not None
    words, _, all_in = action_in_words(action, seen).partition(", ")
    return {
        "kind": words.split()[0],
        "action": str(action),
        "label": words.capitalize(),
        "amount": seen.legal.call if action.kind == "call" else action.amount,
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
