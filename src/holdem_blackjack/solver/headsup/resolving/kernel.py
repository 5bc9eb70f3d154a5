"""The compiled loop that solves round 3 in play. Here a lane is a hand."""

from typing import NamedTuple

from ....kernels.compiling import compiled
from ...cfr.regrets import ascend, descend, discounts
from ...cfr.simd import WIDTH, Floats, Ints, load, load_splat, maximum, splat, store

Both = tuple[Floats, ...]
Layout = tuple[Ints, Ints, Ints, tuple[int, int], tuple[int, int]]
"""A tree's nodes, folds and showdowns; each player's edges; and each player's number of hands."""
Stakes = tuple[Both, Both, Both]
"""For each player: each leaf's payoff, and [their hand, own hand] for folds and for showdowns."""


class Gadget(NamedTuple):
    """How the rival brings more of the hands that beat their limits, and fewer of the others.

    The change in a hand's weight is a Lagrange multiplier for its limit, found by the augmented
    Lagrangian method. It stays small where the limits can be met, so the range remains a fair
    belief. Each array is by hand.
    """

    limits: Floats
    scales: Floats
    """From a counterfactual value to a share of the pot."""
    least: Floats
    most: Floats
    """The bounds of the change."""
    shared: Floats
    """Weights for the average excess, which no strategy can remove, and which is ignored."""
    step: float
    push: float
    """The gains on the sum of all excesses so far, and on the last."""


@compiled
def value_leaves(
    layout: Layout, stakes: Stakes, player: int, reach: Floats, values: Floats
) -> None:
    nodes, folds, showdowns, _, hands = layout
    size, tiles, payoffs = len(nodes), (hands[player] + WIDTH - 1) // WIDTH, stakes[0][player]
    for leaves, matrix in ((folds, stakes[1][player]), (showdowns, stakes[2][player])):
        last = len(leaves) - 1
        for at in range(0, len(leaves), 4):
            a, b = leaves[at], leaves[min(at + 1, last)]
            c, d = leaves[min(at + 2, last)], leaves[min(at + 3, last)]
            for tile in range(tiles):
                at_a = at_b = at_c = at_d = splat(0)
                for hand in range(hands[1 - player]):
                    weights = load(matrix, hand * tiles + tile)
                    lane = (hand >> 4) * size * WIDTH + (hand & 15)
                    at_a = at_a + weights * load_splat(reach, lane + a * WIDTH)
                    at_b = at_b + weights * load_splat(reach, lane + b * WIDTH)
                    at_c = at_c + weights * load_splat(reach, lane + c * WIDTH)
                    at_d = at_d + weights * load_splat(reach, lane + d * WIDTH)
                for leaf, total in ((a, at_a), (b, at_b), (c, at_c), (d, at_d)):
                    store(values, tile * size + leaf, total * load_splat(payoffs, leaf))


@compiled
def resolve(
    layout: Layout,
    stakes: Stakes,
    ranges: Both,
    rival: int,
    gadget: Gadget,
    regrets: Both,
    averages: Both,
    scratch: Floats,
    iterations: int,
) -> None:
    """CFR with the gadget. The last row of `scratch` ends in proportion to the rival's range."""
    nodes, _, _, edges, hands = layout
    reach, values, excesses, sums, changes = (
        scratch[0],
        scratch[1],
        scratch[2],
        scratch[3],
        scratch[4],
    )
    size, entered = len(nodes), scratch[5]
    for iteration in range(1, iterations + 1):
        gains, losses, keep = discounts(iteration)
        for player in (rival, 1 - rival):
            other = 1 - player
            own, opposed = (hands[player] + WIDTH - 1) // WIDTH, (hands[other] + WIDTH - 1) // WIDTH
            for tile in range(opposed):
                entering = load(ranges[other], tile)
                if other == rival:
                    entering = maximum(entering + load(changes, tile), splat(0))
                    store(entered, tile, splat(keep) * load(entered, tile) + entering)
                store(reach, tile * size, entering)
            weights, average = regrets[other], averages[other]
            descend(nodes, other, edges[other], opposed, weights, average, keep, reach)
            value_leaves(layout, stakes, player, reach, values)
            ascend(nodes, player, edges[player], own, regrets[player], gains, losses, values)
            if player != rival:
                continue
            shared = 0.0
            for hand in range(hands[rival]):
                value = values[(hand >> 4) * size * WIDTH + (hand & 15)]
                excesses[hand] = (value - gadget.limits[hand]) * gadget.scales[hand]
                shared += gadget.shared[hand] * excesses[hand]
            for hand in range(hands[rival]):
                least, most = gadget.least[hand], gadget.most[hand]
                excess = (excesses[hand] - shared) * most
                sums[hand] = min(max(sums[hand] + gadget.step * excess, least), most)
                changes[hand] = min(max(sums[hand] + gadget.push * excess, least), most)
