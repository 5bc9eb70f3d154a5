"""A solver's game as the product's OpenSpiel game, which knows nothing of the solver."""

import pyspiel

from holdem_blackjack.envs.shoe import FACES
from tests.envs.drivers import openspiel_game


def wrapped(game):
    deck = "".join(face * copies for face, copies in zip(FACES, game.deck, strict=True))
    return openspiel_game(stack=game.stack, rules=game.rules, deck=deck)


def in_cpp(game):
    """The same tree as a native game, by way of Gambit's format, for OpenSpiel's C++ solvers.

    OpenSpiel's own exporter takes time that grows with the square of the tree.
    """
    lines, numbers = ['EFG 2 R "" { "first" "second" }'], [{}, {}]

    def write(state):
        if state.is_terminal():
            lines.append(f't "" {len(lines)} "" {{ {" ".join(map(str, state.returns()))} }}')
        elif state.is_chance_node():
            cards = " ".join(f'"{rank}" {chance:.16f}' for rank, chance in state.chance_outcomes())
            lines.append(f'c "" {len(lines)} "" {{ {cards} }} 0')
        else:
            known = numbers[player := state.current_player()]
            number = known.setdefault(state.information_state_string(), len(known) + 1)
            actions = " ".join(f'"{action}"' for action in state.legal_actions())
            lines.append(f'p "" {player + 1} {number} "" {{ {actions} }} 0')
        for action in state.legal_actions():
            write(state.child(action))

    write(game.new_initial_state())
    return pyspiel.load_efg_game("\n".join(lines))
