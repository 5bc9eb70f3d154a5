"""Each environment behind one small interface, so that one test serves them all."""

import random
from typing import NamedTuple

import gymnasium
import numpy as np
import pyspiel

import holdem_blackjack.envs.gymnasium
import holdem_blackjack.envs.openspiel  # noqa: F401
from holdem_blackjack import DECK, Hand
from holdem_blackjack.envs.batched import BatchedEnv
from holdem_blackjack.envs.pettingzoo import env
from holdem_blackjack.model.rules import HOUSE_RULES, STAKES, STANDARD_RULES


class Turn(NamedTuple):
    observation: np.ndarray
    mask: np.ndarray
    hand: Hand
    """The same position on the engine, hidden cards and all."""


class PettingZoo:
    def __init__(self, **settings):
        self.env = env(**settings)
        self.encoding = self.env.encoding

    def reset(self, seed=None):
        self.env.reset(seed=seed)

    def turn(self):
        seen = self.env.last()[0]
        return Turn(seen["observation"], seen["action_mask"], self.env._episode.hand)

    def step(self, index):
        """At the end of a hand: each player's reward, by number, and the finished hand."""
        self.env.step(index)
        if any(self.env.terminations.values()):
            rewards = []
            for _ in self.env.agent_iter():
                rewards.append(self.env.last()[1])
                self.env.step(None)
            return dict(enumerate(rewards)), self.env._episode.hand
        assert not any(self.env.rewards.values())
        return None


class Gymnasium:
    def __init__(self, **settings):
        self.env = gymnasium.make("HoldemBlackjack-v0", opponents="caller", **settings)
        self.encoding, self.bots = self.env.unwrapped.encoding, self.env.unwrapped._bots

    def reset(self, seed=None):
        self.observation, self.info = self.env.reset(seed=seed)

    def turn(self):
        return Turn(self.observation, self.info["action_mask"], self.env.unwrapped._episode.hand)

    def step(self, index):
        self.observation, reward, over, _, self.info = self.env.step(index)
        assert over or not reward
        return ({self.env.unwrapped.view().player: reward}, self.turn().hand) if over else None


def openspiel_game(players=2, stack=0, rules=STANDARD_RULES, **more):
    named = {name: getattr(rules, name) for name in (*STAKES, *HOUSE_RULES)}
    named["spread_low"], named["spread_high"] = named.pop("spread")
    named |= {"players": players, "stack": stack, **more}
    return pyspiel.load_game("holdem_blackjack", named)


class OpenSpiel:
    def __init__(self, **settings):
        self.game = openspiel_game(**settings)
        self.encoding, self.rng = self.game.encoding, random.Random(0)

    def reset(self, seed=None):
        self.rng = self.rng if seed is None else random.Random(seed)
        self.state = self.game.new_initial_state()
        self._deal()

    def turn(self):
        seen = np.array(self.state.observation_tensor(), np.float32)
        return Turn(seen, np.array(self.state.legal_actions_mask()), self.state.hand)

    def step(self, index):
        self.state.apply_action(index)
        self._deal()
        if self.state.is_terminal():
            return dict(enumerate(self.state.returns())), self.state.hand
        assert not any(self.state.returns())
        return None

    def _deal(self):
        while self.state.is_chance_node():
            faces, chances = zip(*self.state.chance_outcomes(), strict=True)
            self.state.apply_action(self.rng.choices(faces, chances)[0])


class Batched:
    """One table, shadowed by the engine, which is dealt the cards that the kernel drew."""

    def __init__(self, **settings):
        self.env = BatchedEnv(1, **settings)
        self.encoding, self.batch = self.env.encoding, None

    def reset(self, seed=None):
        if seed is not None or not (self.batch and self.batch.finished[0]):
            self.batch = self.env.reset(seed)
        self.hand = self._dealt(self.encoding._start)

    def turn(self):
        assert self.batch.actors[0] == self.hand.actor
        return Turn(self.batch.observations[0], self.batch.masks[0], self.hand)

    def step(self, index):
        self.batch = self.env.step([index])
        action = self.encoding.action(self.hand.view(self.hand.actor), index)
        self.hand = self._dealt(self.hand.apply(action)[0])
        assert self.batch.finished[0] == self.hand.is_over
        if self.hand.is_over:
            return dict(enumerate(self.batch.rewards[0].tolist())), self.hand
        assert not self.batch.rewards.any()
        return None

    def _dealt(self, hand):
        while (player := hand.dealing_to) is not None:
            points = self.env._tables["cards"][0, player, len(hand.cards[player])]
            gone = [card for cards in hand.cards for card in cards]
            alike = (card for card in DECK if card.points == points)
            hand, _ = hand.deal(min(alike, key=gone.count))
        return hand


DRIVERS = [PettingZoo, Gymnasium, OpenSpiel, Batched]


def lively_choice(mask, rng):
    """Seldom a fold, so that most hands reach the last round."""
    offered = mask.nonzero()[0].tolist()
    return rng.choices(offered, [{0: 0.3, 1: 4, 2: 2}.get(index, 1) for index in offered])[0]


def turns(driver, hands, seed=1):
    """Each decision of some hands played at random, before it is taken."""
    rng = random.Random(seed)
    for number in range(hands):
        driver.reset(None if number else seed)
        while True:
            yield (turn := driver.turn())
            if driver.step(lively_choice(turn.mask, rng)):
                break
