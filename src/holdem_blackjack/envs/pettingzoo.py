"""The game as a PettingZoo AEC environment. An episode is one hand."""

from typing import Any

import numpy as np

from ..engine.dealer import Dealer
from ..engine.view import View
from ..model.errors import Refused
from ..model.rules import STANDARD_RULES, Rules
from ..model.text import quoted
from .encoding import Encoding, Stack
from .episode import RENDER_MODES, Episode, from_the_rl_extra, needs_reset, winnings
from .menu import CALL_INDEX

with from_the_rl_extra():
    from gymnasium import spaces
    from pettingzoo import AECEnv

__all__ = ["env"]


class HoldemBlackjackAEC(AECEnv):  # type: ignore[misc]
    """`player_0` is at the button's left, and the last player has the button."""

    metadata = {  # noqa: RUF012 (PettingZoo's own convention)
        "name": "holdem_blackjack_v0",
        "render_modes": list(RENDER_MODES),
        "is_parallelizable": False,
    }

    def __init__(
        self,
        players: int = 2,
        *,
        stack: Stack = None,
        rules: Rules = STANDARD_RULES,
        raise_step: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        self.encoding = Encoding(players, stack=stack, rules=rules, raise_step=raise_step)
        self._episode, self.render_mode = Episode(self.encoding, render_mode), render_mode
        self._seats = {f"player_{seat}": seat for seat in range(players)}
        self.possible_agents = list(self._seats)
        self.agents: list[str] = []
        actions, high = self.encoding.action_count, self.encoding._layout.high
        self.action_spaces = {agent: spaces.Discrete[np.int64](actions) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, high), action_mask=spaces.Box(0, 1, (actions,), np.int8)
            )
            for agent in self._seats
        }
        self._dealer = Dealer(np.random.SeedSequence().generate_state(4).tobytes().hex())
        self.agent_selection = self.possible_agents[0]

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Discrete[np.int64]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._dealer = Dealer(seed)
        self._episode.reset(self._dealer)
        self.agents = list(self._seats)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._pass_the_turn()

    def step(self, action: int | None) -> None:
        if not self.agents:
            raise needs_reset()
        if self._episode.hand.is_over:
            self._was_dead_step(None if action == CALL_INDEX else action)
        else:
            self._episode.apply(self._episode.action(action))
            self._pass_the_turn()

    def observe(self, agent: str) -> dict[str, Any]:
        episode, seat = self._episode, self._seat(agent)
        return {"observation": episode.observe(seat), "action_mask": episode.mask(seat)}

    def view(self, agent: str) -> View:
        """All that the agent may see, as a bot is given it."""
        return self._episode.hand.view(self._seat(agent))

    def render(self) -> str | None:
        return self._episode.render(self._seats[self.agent_selection])

    def close(self) -> None:
        """There is nothing to release."""

    def _pass_the_turn(self) -> None:
        hand = self._episode.hand
        self.agent_selection = self.agents[hand.actor or 0]
        if hand.is_over:
            self.rewards = dict(zip(self.agents, winnings(hand), strict=True))
            self._cumulative_rewards = dict(self.rewards)
            self.terminations = dict.fromkeys(self.agents, True)
        if self.render_mode == "human":
            self.render()

    def _seat(self, agent: str) -> int:
        if agent not in self._seats:
            known = f"the agents are player_0 to {self.possible_agents[-1]}"
            raise Refused("no_such_player", f"there is no agent {quoted(agent)}: {known}")
        return self._seats[agent]


env = HoldemBlackjackAEC
