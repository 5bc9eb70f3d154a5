"""The engine as an OpenSpiel game, dealt from a small deck. It knows nothing of the solver."""

from collections import Counter

import pyspiel

from holdem_blackjack import CALL, DECK, FOLD, HIT, STAND, Hand, raise_to

_TYPE = pyspiel.GameType(
    short_name="holdem_blackjack",
    long_name="Hold'em Blackjack",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=2,
    min_num_players=2,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=False,
    provides_observation_tensor=False,
)
_FOLD, _CALL, _LEAST_RAISE, _MOST_RAISE, _STAND, _HIT = range(6)
_CARDS = [[card for card in DECK if card.points == points] for points in range(1, 11)]


class SmallGame(pyspiel.Game):
    """A bet is the least or the most allowed, and a raise the most. Nobody folds for nothing."""

    def __init__(self, rules, stack, deck):
        self.start, self.deck = Hand([stack] * 2, rules), deck
        info = pyspiel.GameInfo(
            num_distinct_actions=6,
            max_chance_outcomes=len(deck),
            num_players=2,
            min_utility=-stack / rules.big_blind,
            max_utility=stack / rules.big_blind,
            utility_sum=0.0,
            max_game_length=100,
        )
        super().__init__(_TYPE, info, {})

    def new_initial_state(self):
        return SmallState(self, self.start)


class SmallState(pyspiel.State):
    def __init__(self, game, hand):
        super().__init__(game)
        self.hand = hand

    def current_player(self):
        if self.hand.actor is not None:
            return self.hand.actor
        return pyspiel.PlayerId.TERMINAL if self.hand.is_over else pyspiel.PlayerId.CHANCE

    def is_terminal(self):
        return self.hand.is_over

    def returns(self):
        hand = self.hand
        changes = zip(hand.starting_stacks, hand.stacks, strict=True)
        return [hand.is_over * (now - before) / hand.rules.big_blind for before, now in changes]

    def menu(self):
        legal = self.hand.legal
        if legal.drawing:
            return {_STAND: STAND, _HIT: HIT} if legal.hit else {_STAND: STAND}
        menu = {_FOLD: FOLD, _CALL: CALL} if legal.call else {_CALL: CALL}
        if legal.raise_to:
            least, most = legal.raise_to
            if least < most and not legal.call:
                menu[_LEAST_RAISE] = raise_to(least)
            menu[_MOST_RAISE] = raise_to(most)
        return menu

    def _legal_actions(self, player):
        return list(self.menu())

    def _dealt(self):
        return Counter(card.points - 1 for cards in self.hand.cards for card in cards)

    def chance_outcomes(self):
        left = Counter(dict(enumerate(self.get_game().deck))) - self._dealt()
        assert left, "the deck has run out"
        return [(rank, copies / left.total()) for rank, copies in left.items()]

    def _apply_action(self, action):
        if self.hand.actor is None:
            self.hand, _ = self.hand.deal(_CARDS[action][self._dealt()[action]])
        else:
            self.hand, _ = self.hand.apply(self.menu()[action])

    def _action_to_string(self, player, action):
        return str(action)

    def information_state_string(self, player=None):
        """The seat's view and every action. Suits are left out: they show the order of dealing."""
        view = self.hand.view(self.hand.actor if player is None else player)
        cards = [[card and card.points for card in seat.cards] for seat in view.players]
        actions = [str(event.action) for event in view.history if hasattr(event, "action")]
        return f"{view.player} {cards} {' '.join(actions)}"

    def __str__(self):
        return ""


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
            actions = " ".join(f'"{action}"' for action in state.menu())
            lines.append(f'p "" {player + 1} {number} "" {{ {actions} }} 0')
        for action in state.legal_actions():
            write(state.child(action))

    write(game.new_initial_state())
    return pyspiel.load_efg_game("\n".join(lines))
