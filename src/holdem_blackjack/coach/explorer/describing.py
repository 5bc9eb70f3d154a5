"""From a spot to all that the explorer shows of it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate

from ...engine.hand import Hand
from ...model.actions import FOLD, HIT, STAND, Action
from ...model.errors import NotationError
from ...model.events import Acted, Phase
from ...model.text import counted
from ...narration.choices import action_in_words
from ..odds.typed import rank_names
from ..stats.facts import POSITIONS, position_of
from ..steps import Steps
from . import ranges
from .cells import Answer, Range, cell_of, frequencies, grid_at, is_offered
from .position import Choice, LineStep, Move, Position, SeatRange
from .solutions import Advisor
from .spots import MOST_ACTIONS, Spot

_SHORT_NAMES = dict(zip(POSITIONS, ("SB", "BB", "EP", "MP", "CO", "BTN"), strict=True))


def describe(spot: Spot) -> Steps[Position]:
    whole = list(accumulate(spot.line, spot.after, initial=spot.start()))
    steps = tuple(
        LineStep(**vars(_move(hand, action)), phase=hand.phase, player=hand.actor or 0)
        for hand, action in zip(whole, spot.line, strict=False)
    )
    hands, hand = whole[: spot.at + 1], whole[spot.at]
    view, advisor = spot.view(hand), Advisor(spot.strategy)
    own_name = advisor.own_name(view)
    are_experts = all(s == "expert" for seat, s in enumerate(spot.styles) if seat != hand.actor)
    holdings, unusual, grid = Range(), None, list[Answer]()
    if hand.actor is not None:
        holdings, unusual = yield from ranges.narrowed(spot, hands, hand.actor)
        _check_held(spot, holdings)
        grid = yield from grid_at(spot, view, holdings, spot.held)
    is_solved = are_experts and advisor.fit(view) is not None
    often = frequencies(grid)
    return Position(
        steps=steps,
        at=spot.at,
        rules=spot.rules,
        seats=(yield from _seats(spot, hands, holdings, grid, is_solved)),
        phase=hand.phase,
        player=hand.actor,
        pot=hand.pot,
        raise_to=hand.legal.raise_to if hand.legal else None,
        choices=tuple(
            Choice(**vars(_move(hand, action)), chance=chance)
            for action, chance in often.items()
            if is_offered(action, view, often)
        ),
        cells=tuple(cell_of(answer, view) for answer in grid),
        held=rank_names(spot.held) if spot.held and grid else None,
        unusual=unusual,
        exact=is_solved and all(answer.analysis.advice.exact for answer in grid),
        strategy=own_name if is_solved else None,
        folds_to=_folds_to(spot, hand),
        draws=_draws(hand),
    )


def skipped_to(spot: Spot, phase: Phase) -> Steps[Spot]:
    """After the likeliest actions until that phase, short of a fold that would end the hand."""
    spot, phases = replace(spot, line=spot.line[: spot.at], held=()), list(Phase)
    hands = list(accumulate(spot.line, spot.after, initial=spot.start()))
    while (hand := hands[-1]).actor is not None and phases.index(hand.phase) < phases.index(phase):
        if spot.at == MOST_ACTIONS:
            break
        holdings, _ = yield from ranges.narrowed(spot, hands, hand.actor)
        often = frequencies((yield from grid_at(spot, spot.view(hand), holdings)))
        action = max(often, key=lambda each: (not hand.apply(each)[0].is_over, often[each]))
        hands.append(spot.after(hand, action))
        spot = replace(spot, line=(*spot.line, action), at=spot.at + 1)
    return spot


def _check_held(spot: Spot, holdings: Range) -> None:
    if not spot.held or spot.held in holdings:
        return
    hidden = len(next(iter(holdings)))
    why = "not with these up cards"
    if len(spot.held) != hidden:
        why = f"they have {counted(hidden, 'such card')}"
    reason = f"the player to act cannot hold {rank_names(spot.held)} face down: {why}"
    raise NotationError("bad_card", reason)


def _move(hand: Hand, action: Action) -> Move:
    verb = next(event.verb for event in hand.apply(action)[1] if isinstance(event, Acted))
    return Move(str(action), verb, action_in_words(action, hand.view(hand.actor)).capitalize())


def _seats(
    spot: Spot, hands: Sequence[Hand], own: Range, grid: list[Answer], is_solved: bool
) -> Steps[tuple[SeatRange, ...]]:
    view, seats = spot.view(hands[-1]), []
    # With particular cards in hand, rivals look as they do in the review of those cards.
    seen_from = [answer for answer in grid if answer.asked == spot.held] or grid
    places = [position_of(seat, len(spot.stacks), spot.rules) for seat in range(len(spot.stacks))]
    for seat, (player, place) in enumerate(zip(view.players, places, strict=True)):
        by_total = player.drew is not None or (seat == view.player and view.phase is Phase.DRAW)
        bars: ranges.Bars
        if player.folded or not grid:
            bars = ()
        elif seat == view.player:
            bars = ranges.own_total_bars(view, own) if by_total else ranges.hole_card_bars(own)
        elif by_total:
            bars = ranges.rivals_total_bars(seen_from, seat)
        elif is_solved:
            bars = ranges.hole_card_bars((yield from ranges.narrowed(spot, hands, seat)).holdings)
        else:
            bars = ranges.hole_card_bars(ranges.believed_hole_cards(spot, view, seat))
        number = str(places[: seat + 1].count(place)) * (places.count(place) > 1)
        seats.append(
            SeatRange(
                name=f"{place} {number}".strip(),
                short_name=_SHORT_NAMES[place] + number,
                up=rank_names([spot.up[seat].points - 1]),
                starting_stack=player.starting_stack,
                stack=player.stack,
                folded=player.folded,
                drew=player.drew,
                style=spot.styles[seat],
                range_of="total" if by_total else "hole card",
                range=bars,
            )
        )
    return tuple(seats)


def _folds_to(spot: Spot, hand: Hand) -> tuple[tuple[int, tuple[str, ...]], ...]:
    turns = list[tuple[int, tuple[str, ...]]]()
    while hand.phase is Phase.ROUND_1 and hand.legal and hand.legal.call:
        hand = spot.after(hand, FOLD)
        if hand.phase is Phase.ROUND_1 and hand.actor is not None:
            turns.append((hand.actor, (str(FOLD),) * (len(turns) + 1)))
    return tuple(turns)


def _draws(hand: Hand) -> tuple[tuple[str, ...], ...]:
    if hand.phase is not Phase.DRAW or hand.actor is None:
        return ()
    room = hand.rules.charlie - len(hand.cards[hand.actor])
    return tuple((*[str(HIT)] * hits, str(STAND)) for hits in range(room + 1))
