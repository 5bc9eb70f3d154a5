"""The OpenSpiel games `holdem_blackjack` and `holdem_blackjack_tiny`. A game is one hand."""

from collections.abc import Callable
from dataclasses import asdict
from random import Random
from typing import Any

from ..engine.betting import most_at_stake
from ..engine.hand import Hand
from ..model.errors import Refused, bad_setting
from ..model.rules import MAX_PLAYERS, MIN_PLAYERS, STANDARD_RULES, Rules
from .encoding import Encoding
from .episode import from_the_rl_extra, winnings
from .menu import LEAST_RAISE, PLAIN_ACTIONS
from .recall import SpielObserver, most_decisions, remembered
from .resampling import resampled_ranks
from .shoe import FACES, Shoe

with from_the_rl_extra():
    import pyspiel

__all__: list[str] = []

Parameters = dict[str, Any]

_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)
_RULES = {name: value for name, value in asdict(STANDARD_RULES).items() if name != "spread"}
# OpenSpiel has no None, so 0 asks for the usual stack and step.
_STANDARD = _RULES | {
    "players": 2,
    "stack": 0,
    "raise_step": 0,
    "spread_low": STANDARD_RULES.spread[0],
    "spread_high": STANDARD_RULES.spread[1],
    "deck": "full",
}
# There are chips for one bet, before the draw or after it.
_TINY = _STANDARD | {"stack": 65, "max_raises": 0, "spread_high": 2, "deck": "777TTTT"}


def _game_type(name: str, long_name: str, defaults: Parameters) -> Any:
    return pyspiel.GameType(
        short_name=name,
        long_name=long_name,
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
        utility=pyspiel.GameType.Utility.ZERO_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=MAX_PLAYERS,
        min_num_players=MIN_PLAYERS,
        provides_information_state_string=True,
        provides_information_state_tensor=True,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=defaults,
    )


class HoldemBlackjackGame(pyspiel.Game):  # type: ignore[misc]
    TYPE = _game_type("holdem_blackjack", "Hold'em Blackjack", _STANDARD)

    def __init__(self, params: Parameters | None = None) -> None:
        params = self.TYPE.parameter_specification | (params or {})
        spread, players = (params["spread_low"], params["spread_high"]), params["players"]
        rules = Rules(spread=spread, **{name: params[name] for name in _RULES})
        self.encoding = Encoding(
            players,
            stack=params["stack"] or None,
            rules=rules,
            raise_step=params["raise_step"] or None,
        )
        self._shoe = Shoe(params["deck"], rules.decks, players)
        at_risk = min(self.encoding._start.starting_stacks[0], most_at_stake(rules))
        info = pyspiel.GameInfo(
            num_distinct_actions=self.encoding.action_count,
            max_chance_outcomes=len(FACES),
            num_players=players,
            min_utility=-at_risk / rules.big_blind,
            max_utility=(players - 1) * at_risk / rules.big_blind,
            utility_sum=0.0,
            max_game_length=most_decisions(rules, players),
        )
        super().__init__(self.TYPE, info, params)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.get_parameters(),)

    def new_initial_state(self) -> "HoldemBlackjackState":
        return HoldemBlackjackState(self)

    def max_chance_nodes_in_history(self) -> int:
        return self.encoding._layout.players * self.encoding._start.rules.charlie

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> SpielObserver:
        if isinstance(iig_obs_type, dict):  # How OpenSpiel asks for its default observer.
            iig_obs_type, params = None, iig_obs_type
        wanted = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        is_own = wanted.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        if params or not (is_own and wanted.public_info):
            raise bad_setting(
                "an observer sees the table and one player's cards, and takes no parameters"
            )
        return SpielObserver(self.encoding, wanted.perfect_recall)


class TinyGame(HoldemBlackjackGame):
    TYPE = _game_type("holdem_blackjack_tiny", "Tiny Hold'em Blackjack", _TINY)


class HoldemBlackjackState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: HoldemBlackjackGame) -> None:
        super().__init__(game)
        # OpenSpiel copies every attribute with each clone, and a hand is its own copy.
        self.hand: Hand = game.encoding._start

    def current_player(self) -> int:
        if (actor := self.hand.actor) is not None:
            return actor
        return _TERMINAL if self.hand.is_over else _CHANCE

    def is_terminal(self) -> bool:
        return self.hand.is_over

    def returns(self) -> list[float]:
        return winnings(self.hand)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return self._game._shoe.chances(self.hand)

    def resample_from_infostate(
        self, player_id: int, probability_sampler: Callable[[], float]
    ) -> "HoldemBlackjackState":
        """The same actions, with a new deal of the cards that this player has not seen."""
        view, rng = self.hand.view(player_id), Random(probability_sampler())
        ranks = iter(resampled_ranks(view, self._game._shoe.copies, rng))
        state = self._game.new_initial_state()
        for step in self.full_history():
            state.apply_action(next(ranks) if step.player == _CHANCE else step.action)
        return state

    def __str__(self) -> str:
        return remembered(self.hand, None)

    @property
    def _game(self) -> HoldemBlackjackGame:
        game: HoldemBlackjackGame = self.get_game()
        return game

    def _legal_actions(self, player: int) -> list[int]:
        return self._game.encoding._menu.indices(self.hand.legal) if self.hand.legal else []

    def _apply_action(self, action: int) -> None:
        hand, game = self.hand, self._game
        if hand.legal:
            self.hand, _ = hand.apply(game.encoding._menu.action(hand.legal, action))
        elif hand.is_over:
            raise Refused("hand_over", "the hand is over")
        elif card := game._shoe.card(hand, action):
            self.hand, _ = hand.deal(card)
        else:
            raise Refused("card_already_dealt", f"the deck has no card for outcome {action}")

    def _action_to_string(self, player: int, action: int) -> str:
        if player == _CHANCE:
            return f"deal {FACES[action]}"
        if action < LEAST_RAISE:
            return PLAIN_ACTIONS[action].kind
        menu, legal = self._game.encoding._menu, self.hand.legal
        if legal and action in menu.indices(legal):
            return f"raise to {menu.action(legal, action).amount}"
        return f"raise the least + {(action - LEAST_RAISE) * menu.step}"


for _game_class in (HoldemBlackjackGame, TinyGame):
    pyspiel.register_game(_game_class.TYPE, _game_class)
