"""One learner against bots, as Gymnasium's `HoldemBlackjack-v0`. An episode is one hand."""

import warnings
from collections.abc import Sequence
from contextlib import ExitStack
from itertools import cycle, islice
from typing import Any

import numpy as np

from ..bots.base import Bot
from ..bots.forfeits import Forfeit
from ..bots.guarded import GuardedBot
from ..bots.seating import seat_bot
from ..engine.dealer import Dealer, subseed
from ..engine.view import View, anonymous_id, with_ids
from ..model.checks import as_int, whole_number
from ..model.errors import bad_setting
from ..model.labels import BUILT_IN
from ..model.rules import STANDARD_RULES, Rules
from ..model.text import counted
from .encoding import Encoding, Stack
from .episode import RENDER_MODES, Episode, from_the_rl_extra, needs_reset, winnings
from .layout import Observation
from .menu import CALL_INDEX, FOLD_INDEX, LEAST_RAISE, Mask, masked

with from_the_rl_extra():
    import gymnasium
    from gymnasium import spaces

__all__: list[str] = []

Info = dict[str, Any]

# When everyone folds before the learner's turn, a step still has to pay: dealing again would bias
# the rewards. Any of a hand's usual first actions will do, as `check_env` takes for granted.
_NO_OP_ACTIONS = [FOLD_INDEX, CALL_INDEX, LEAST_RAISE]


class MaskedDiscrete(spaces.Discrete[np.int64]):
    """Samples among the legal actions unless told otherwise, for tools that know of no mask."""

    legal: Mask | None = None

    def sample(self, mask: Any = None, probability: Any = None) -> np.int64:
        if mask is None and probability is None:
            mask = self.legal
        return super().sample(mask, probability)


class HoldemBlackjackEnv(gymnasium.Env[Observation, np.int64]):
    """The opponents sit in order from the learner's left."""

    metadata = {"render_modes": list(RENDER_MODES), "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        players: int | None = None,
        *,
        opponents: Bot | str | Sequence[Bot | str] = "odds",
        position: int | None = None,
        strict: bool = True,
        stack: Stack = None,
        rules: Rules = STANDARD_RULES,
        raise_step: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        if isinstance(opponents, str) or not isinstance(opponents, Sequence):
            opponents = [opponents]
        players = max(len(opponents), 1) + 1 if players is None else as_int(players)
        self.encoding = Encoding(players, stack=stack, rules=rules, raise_step=raise_step)
        if position is not None:
            position = whole_number("position", as_int(position), 0, players - 1)
        self._players, self._position, self._strict = players, position, strict
        self._episode, self.render_mode = Episode(self.encoding, render_mode), render_mode
        self.observation_space = spaces.Box(0, self.encoding._layout.high)
        self.action_space = self._actions = MaskedDiscrete(self.encoding.action_count)
        if not 1 <= len(opponents) < players:
            room = f"{players} players leave room for {counted(players - 1, 'opponent')}"
            raise bad_setting(f"{room}, not {len(opponents)}")
        with ExitStack() as started:
            seated = islice(cycle(opponents), players - 1)
            self._bots = [started.enter_context(seat_bot(bot)) for bot in seated]
            started.pop_all()
        for bot in self._bots:
            bot.on_forfeit = _warn
        self._seat = 0
        self._rewarded = False

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        deal = int(self.np_random.integers(2**63))
        for place, bot in enumerate(self._bots):
            bot.reseed(subseed(deal, f"opponent {place}"))
        drawn = int(self.np_random.integers(self._players))
        self._seat = drawn if self._position is None else self._position
        self._episode.reset(Dealer(deal))
        self._rewarded = False
        self._play_to_the_learner()
        return self._shown()

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, Info]:
        episode = self._episode
        if self._rewarded:
            raise needs_reset()
        index = self.encoding._menu.checked(action)
        if (legal := episode.hand.legal) is None:
            if self._strict and index not in _NO_OP_ACTIONS:
                raise masked(index, _NO_OP_ACTIONS)
        elif self._strict or episode.mask(self._seat)[index]:
            episode.apply(episode.action(index))
        else:
            episode.apply(legal.on_timeout)
        self._play_to_the_learner()
        self._rewarded = episode.hand.is_over
        if self._rewarded:
            for player, bot in self._opponents().items():
                bot.hand_over(self._view_for(player, bot))
        observation, info = self._shown()
        return observation, winnings(episode.hand)[self._seat], self._rewarded, False, info

    def action_masks(self) -> Mask:
        """The present mask, under the name that sb3-contrib looks for."""
        mask = self._episode.mask(self._seat)
        if self._episode.hand.is_over and not self._rewarded:
            mask[_NO_OP_ACTIONS] = 1
        return mask

    def view(self) -> View:
        """All that the learner may see, as a bot is given it."""
        return self._with_ids(self._episode.hand.view(self._seat))

    def render(self) -> Any:
        return self._episode.render(self._seat)

    def close(self) -> None:
        for bot in self._bots:
            bot.close()

    def _play_to_the_learner(self) -> None:
        episode, opponents = self._episode, self._opponents()
        while (actor := episode.hand.actor) is not None and actor != self._seat:
            episode.apply(opponents[actor].act(self._view_for(actor, opponents[actor])))

    def _view_for(self, player: int, bot: GuardedBot) -> View:
        view = self._episode.hand.view(player)
        return view if bot.source in BUILT_IN else self._with_ids(view)

    def _with_ids(self, view: View) -> View:
        distances = ((player - self._seat) % self._players for player in range(self._players))
        return with_ids(view, [anonymous_id(distance) for distance in distances])

    def _shown(self) -> tuple[Observation, Info]:
        self._actions.legal = mask = self.action_masks()
        if self.render_mode == "human":
            self.render()
        return self._episode.observe(self._seat), {"action_mask": mask.copy()}

    def _opponents(self) -> dict[int, GuardedBot]:
        return {
            (self._seat + distance) % self._players: bot
            for distance, bot in enumerate(self._bots, 1)
        }


def _warn(forfeit: Forfeit) -> None:
    warnings.warn(forfeit.summary, RuntimeWarning, stacklevel=1)


gymnasium.register("HoldemBlackjack-v0", entry_point=f"{__name__}:HoldemBlackjackEnv")
