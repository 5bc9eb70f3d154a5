"""The numbers that a network reads. All are public, and bounded whatever the stakes."""

import math

from ...kernels.compiling import compiled, inlined
from ...kernels.table import ACE, DRAW, TEN, Table
from .beliefs import Belief
from .hands import BUSTS, CHARLIE, HANDS_IN_PHASE, HOLES, Floats
from .spots import Spot, fill_spot

_OF_STAKES, _OF_RULES, _OF_SEATS, _OF_CARDS, _OF_A_RIVAL = 20, 12, 12, 25, 22
_GROUPS = 3
"""The last raiser, and the means of the other rivals on each side."""
_RULES_AT = _OF_STAKES
_SEATS_AT = _RULES_AT + _OF_RULES
_CARDS_AT = _SEATS_AT + _OF_SEATS
_RIVALS_AT = _CARDS_AT + _OF_CARDS
_HANDS_AT = _RIVALS_AT + _GROUPS * _OF_A_RIVAL

FEATURES_IN_PHASE = tuple(_HANDS_AT + 2 * hands for hands in HANDS_IN_PHASE)
_SEVENTEEN = CHARLIE - 5


@compiled
def encode(table: Table, belief: Belief, spot: Spot, row: Floats, scratch: Floats) -> None:
    """Fill in the actor's spot, and its row of features."""
    shares = scratch[-1]
    fill_spot(table, belief, spot, shares, scratch)
    for index in range(_HANDS_AT):
        row[index] = 0
    _stakes(table, belief, spot, row)
    _rules(table, spot, row[_RULES_AT:])
    _cards(table, belief, spot, shares, row[_CARDS_AT:])
    _rivals(table, belief, spot, row)
    hands = HANDS_IN_PHASE[table.phase]
    for hand in range(hands):
        row[_HANDS_AT + hand] = 2 * (math.sqrt(spot.range[hand]) - 0.15)
        row[_HANDS_AT + hands + hand] = 1.5 * (spot.share_drawn[hand] - 0.25)


@inlined
def _ratio(amount: float, unit: float) -> float:
    """From -1 to 1, and 0 where the two are equal."""
    return (amount - unit) / (amount + unit)


@inlined
def _stakes(table: Table, belief: Belief, spot: Spot, row: Floats) -> None:
    blind, pot, behind = float(table.big_blind), spot.pot, spot.behind
    stack, risk_aversion = float(table.stacks[spot.player]), belief.risk_aversion[spot.player]
    row[0] = 2 * _ratio(pot, 8 * blind)
    row[1] = 4 * table.call / pot
    row[2] = table.call > 0
    row[3] = 1 + _ratio(float(table.call), 3 * blind)
    row[4] = 1 + _ratio(float(table.price), 6 * blind)
    row[5] = _ratio(behind, pot)
    row[6] = _ratio(behind, 3 * blind)
    row[7] = _ratio(min(behind, 100 * blind), 15 * blind)
    row[8] = behind == 0
    row[9] = 1 - min(behind / table.most_bet, 1.0)
    row[10] = 1 - min(behind / table.most_bet / 3, 1.0)
    row[11] = _ratio(min(stack, 100 * blind), 10 * blind)
    row[12] = 1 + _ratio(float(max(0, table.least_to - table.price)), pot / 2)
    row[13] = 1 + _ratio(float(max(0, table.most_to - table.price)), pot)
    row[14] = 2 * pot / spot.scale - 1.4
    row[15] = min(risk_aversion * spot.scale, 3.0)
    row[16] = min(risk_aversion * stack, 3.0)
    row[17] = min(spot.gain, 3.0) - 1
    row[18] = 4 * spot.paid / pot - 1
    row[19] = belief.aggressor == spot.player


@inlined
def _rules(table: Table, spot: Spot, row: Floats) -> None:
    blind = float(table.big_blind)
    row[0] = 2 * _ratio(min(float(table.least_bet), 8 * blind), 2 * blind)
    row[1] = 2 * _ratio(min(float(table.most_bet), 60 * blind), 10 * blind)
    row[2] = _ratio(min(float(table.most_bet), spot.behind), spot.pot)
    row[3] = table.max_raises == 0
    row[4] = (min(table.max_raises, 5) - 3) / 2
    row[5] = table.charlie == 5
    row[6] = table.charlie == 6
    row[7] = table.raise_at_least_last
    if table.phase != DRAW:
        row[8] = table.least_to == 0
        row[9] = table.bets_left <= 1
        row[10] = table.bets_left <= 2
        row[11] = table.acted >> spot.player & 1


@inlined
def _cards(table: Table, belief: Belief, spot: Spot, shares: Floats, row: Floats) -> None:
    up_card = belief.up_cards[spot.player]
    if up_card:
        row[up_card - 1] = 1
    odds = belief.odds
    row[HOLES] = 13 * odds[ACE - 1] - 1
    row[HOLES + 1] = 13 * (odds[1] + odds[2] + odds[3]) - 3
    row[HOLES + 2] = 13 * (odds[7] + odds[8]) - 2
    row[HOLES + 3] = 13 * odds[TEN - 1] - 4
    if table.phase >= DRAW:
        row[HOLES + 4] = spot.held == 2
        row[HOLES + 5] = (spot.held - 3) / 2
        row[HOLES + 6] = spot.held == table.charlie - 1
        row[HOLES + 7] = spot.held == table.charlie
    row[HOLES + 8] = 2 * shares[BUSTS - 1]
    for step in range(6):
        row[HOLES + 9 + step] = 2 * shares[_SEVENTEEN - 1 + step] - 0.3 * step


@compiled
def _rivals(table: Table, belief: Belief, spot: Spot, row: Floats) -> None:
    before = after = funded = waiting = funded_after = 0.0
    for rival in range(table.players):
        if rival == spot.player or not table.live >> rival & 1:
            continue
        group = 0 if rival == belief.aggressor else 1 if rival < spot.player else 2
        _add_rival(table, belief, spot, rival, row[_RIVALS_AT + group * _OF_A_RIVAL :])
        has_chips = table.funded >> rival & 1
        before += rival < spot.player
        after += rival > spot.player
        funded += has_chips
        funded_after += has_chips * (rival > spot.player)
        waiting += table.queue >> rival & 1
    for at in range(_RIVALS_AT, _HANDS_AT, _OF_A_RIVAL):
        members = max(row[at], 1.0)
        for index in range(at, at + _OF_A_RIVAL):
            row[index] /= members
    seats = row[_SEATS_AT:]
    seats[0] = 2 / (before + after) - 1
    seats[1], seats[2], seats[3], seats[4] = before / 3, after / 3, funded / 3, waiting / 3
    seats[5], seats[6], seats[7] = before == 0, funded_after == 0, waiting == 0
    seats[8], seats[9], seats[10] = waiting == 1, funded == 1, funded < before + after
    seats[11] = funded_after == 1


@inlined
def _add_rival(table: Table, belief: Belief, spot: Spot, rival: int, row: Floats) -> None:
    blind, up_card, final_strengths = (
        float(table.big_blind),
        belief.up_cards[rival],
        belief.final_strengths[rival],
    )
    behind = float(max(0, table.starting_stacks[rival] - spot.paid - table.call))
    row[0] += 1
    row[1] += not table.stacks[rival]
    row[2] += table.queue >> rival & 1
    row[3] += rival > spot.player
    row[4] += min(3 * max(0, spot.paid + table.call - table.paid[rival]) / spot.pot, 2.0)
    row[5] += _ratio(min(behind, 100 * blind), 8 * blind)
    row[6] += _ratio(min(behind, 100 * blind), spot.pot)
    row[7] += min(belief.risk_aversion[rival] * spot.scale, 3.0)
    row[8] += up_card == ACE
    row[9] += up_card == TEN
    row[10] += up_card == 9
    row[11] += 7 <= up_card <= 8
    row[12] += table.held[rival] > 2
    for strength in range(BUSTS):
        row[13] += 3 * final_strengths[strength]
    for strength in range(BUSTS, _SEVENTEEN):
        row[14] += 3 * final_strengths[strength]
    for step in range(6):
        row[15 + step] += 4 * final_strengths[_SEVENTEEN + step] - 0.4
    row[21] += table.acted >> rival & 1 if table.phase != DRAW else 0
