"""The compiled loop that solves one round 3. Here a lane is a hand."""

from ..kernels.compiling import compiled
from .lanes import WIDTH, Floats, Ints, if_positive, item, larger, load, splat, store
from .regrets import ascend, descend, discounts

Both = tuple[Floats, Floats]
Layout = tuple[Ints, Ints, Ints, tuple[int, int], tuple[int, int]]
"""A tree's nodes, folds and showdowns; each player's edges; and each player's number of hands."""
Stakes = tuple[Both, Both, Both]
"""For each player: each leaf's payoff, and [their hand, own hand] for folds and for showdowns."""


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
                    at_a = at_a + weights * item(reach, lane + a * WIDTH)
                    at_b = at_b + weights * item(reach, lane + b * WIDTH)
                    at_c = at_c + weights * item(reach, lane + c * WIDTH)
                    at_d = at_d + weights * item(reach, lane + d * WIDTH)
                for leaf, total in ((a, at_a), (b, at_b), (c, at_c), (d, at_d)):
                    store(values, tile * size + leaf, total * item(payoffs, leaf))


@compiled
def resolve(
    layout: Layout,
    stakes: Stakes,
    ranges: Both,
    rival: int,
    wildcards: Floats,
    limits: Floats,
    regrets: Both,
    averages: Both,
    scratch: Floats,
    iterations: int,
) -> None:
    """Besides their range, the rival may bring in any of `wildcards`, and so gain whatever it wins
    beyond its limit. So the other player learns to hold every hand to its limit. The last row
    of `scratch` ends in proportion to the range that the rival really brought.
    """
    nodes, _, _, edges, hands = layout
    reach, values, for_entering, for_leaving = scratch[0], scratch[1], scratch[2], scratch[3]
    entered = scratch[4]
    size, zero = len(nodes), splat(0)
    for iteration in range(1, iterations + 1):
        gains, losses, keep = discounts(iteration)
        for player in (rival, 1 - rival):
            other = 1 - player
            own, opposed = (hands[player] + WIDTH - 1) // WIDTH, (hands[other] + WIDTH - 1) // WIDTH
            for tile in range(opposed):
                entering = load(ranges[other], tile)
                if other == rival:
                    yes = larger(load(for_entering, tile), zero)
                    either = yes + larger(load(for_leaving, tile), zero) + splat(1e-20)
                    entering = entering + load(wildcards, tile) * yes / either
                    store(entered, tile, splat(keep) * load(entered, tile) + entering)
                store(reach, tile * size, entering)
            descend(
                nodes, other, edges[other], opposed, regrets[other], averages[other], keep, reach
            )
            value_leaves(layout, stakes, player, reach, values)
            ascend(nodes, player, edges[player], own, regrets[player], gains, losses, values)
            for tile in range(own if player == rival else 0):
                yes = larger(load(for_entering, tile), zero)
                either = yes + larger(load(for_leaving, tile), zero) + splat(1e-20)
                excess = load(values, tile * size) - load(limits, tile)
                gained = excess * yes / either
                for table, change in (
                    (for_entering, excess - gained),
                    (for_leaving, zero - gained),
                ):
                    regret = load(table, tile) + change
                    store(table, tile, regret * if_positive(regret, splat(gains), splat(losses)))
