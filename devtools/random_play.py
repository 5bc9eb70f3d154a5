"""Random play on the compiled kernels, on every core, to test and time them."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np

from holdem_blackjack.kernels.chance import below
from holdem_blackjack.kernels.compiling import compiled, inlined
from holdem_blackjack.kernels.cores import usable_cores
from holdem_blackjack.kernels.flow import act, deal_due, start
from holdem_blackjack.kernels.table import DRAW, OVER, RAISE, STAND, Numbers, Table, Tables


def play_randomly(tables: Tables, hands: int, threads: int | None = None) -> tuple[int, Numbers]:
    """Play that many hands at each table. Returns the decisions made, and each seat's winnings.

    Players pick among the legal kinds of action, and then among the legal sizes.
    """
    threads = threads or usable_cores()
    won = np.zeros(tables["stacks"].shape, np.int64)
    shares = np.array_split(tables, threads), [hands] * threads, np.array_split(won, threads)
    with ThreadPoolExecutor(threads) as pool:
        return sum(pool.map(_play_randomly, *shares)), won


@compiled
def _play_randomly(tables: Tables, hands: int, won: Numbers) -> int:
    decisions = 0
    for index in range(len(tables)):
        table: Table = tables[index]
        for _ in range(hands):
            start(table)
            deal_due(table)
            while table.phase != OVER:
                _act_randomly(table)
                deal_due(table)
                decisions += 1
            for player in range(table.players):
                won[index, player] += table.stacks[player] - table.starting_stacks[player]
    return decisions


@inlined
def _act_randomly(table: Table) -> None:
    amount = table.least_to
    if table.phase == DRAW:
        kind = STAND - below(table, 1 + table.may_hit)
    else:
        kind = below(table, 2 + (amount > 0))
        if table.most_to > amount and kind == RAISE:
            amount += below(table, table.most_to - amount + 1)
    act(table, kind, amount)
