"""A cash game against bots: one table, fixed stakes and rebuys."""

from dataclasses import replace

from rich.console import Console

from ...bots.base import notify_hand_over
from ...engine.dealer import Dealer, make_rng, subseed
from ...engine.hand import Hand
from ...engine.table import Table
from ...engine.view import View, anonymous_id, with_ids
from ...model.actions import Action
from ...model.rules import Rules, starting_stack
from ...model.text import amount, counted
from ...narration.nicknames import names_for
from ..terminal.scene import PlayerQuit, Scene, Screen
from .game import YOU, Game, Setup


class CashGame(Game):
    def __init__(self, rules: Rules, stack: int | None, opponents: int, setup: Setup) -> None:
        self._buy_in = stack = starting_stack(stack, rules)
        self._seed = seed = setup.seed
        self._kind_of: dict[str, str] = {}
        for kind in setup.bot_kinds(opponents):
            free = (name for name in names_for(kind) if name not in (*self._kind_of, YOU))
            self._kind_of[next(free)] = kind
        self._bots = {
            name: setup.bot_pool.add(kind, subseed(seed, name))
            for name, kind in self._kind_of.items()
        }
        self._rebuys, self._bought = 0, stack
        seats = opponents + 1
        button = make_rng(subseed(seed, "button")).randrange(seats)
        self._table = Table(rules=rules, seats=seats, button=button)
        for name in (*self._bots, YOU):
            self._table = self._table.join(name, stack)
        super().__init__(setup.save)

    def say_goodbye(self, console: Console) -> None:
        rebuys = f" ({counted(self._rebuys, 'rebuy')})" if self._rebuys else ""
        net, big_blind = self._net, self._table.rules.big_blind
        bought, left = amount(self._bought), amount(self._bought + net)
        lines = self._summary.lines(
            f"You bought in for {bought}{rebuys} and leave with {left}.",
            f"Net: {net:+,} chips, or {net / big_blind:+,.1f} big blinds.",
        )
        console.print("", *lines, sep="\n", soft_wrap=True)

    @property
    def _net(self) -> int:
        return self._table.player(YOU).stack - self._bought

    def _deal(self, screen: Screen) -> tuple[Hand, dict[str, int]]:
        self._rebuy_empty_stacks(screen)
        # A dealer a hand: with a seed, each hand then begins the same however the last one went.
        self._dealer = Dealer(subseed(self._seed, f"hand {self._number}"))
        self._table, hand = self._table.start_hand()
        seats = {name: self._table.player(name).seat for name in self._table.dealt_in}
        return self._dealt(hand), seats

    def _kinds(self) -> list[str]:
        return [self._kind_of.get(name, "") for name in self._names]

    def _rebuy_empty_stacks(self, screen: Screen) -> None:
        rebuy = amount(self._buy_in)
        for name in [player.name for player in self._table.players if not player.stack]:
            if name != YOU:
                screen.announce(f"{name} rebuys for {rebuy}.")
            elif screen.confirm("you are out of chips", f"rebuy for {rebuy}", "leave"):
                self._rebuys, self._bought = self._rebuys + 1, self._bought + self._buy_in
            else:
                raise PlayerQuit
            self._table = self._table.add_chips(name, self._buy_in)

    def _after_your_turn(self, hand: Hand, action: Action) -> Hand:
        return self._dealt(hand.apply(action)[0])

    def _after_bots_turn(self, hand: Hand) -> Hand:
        assert hand.actor is not None
        action = self._bots[self._names[hand.actor]].act(self._bots_view(hand, hand.actor))
        return self._dealt(hand.apply(action)[0])

    def _dealt(self, hand: Hand) -> Hand:
        while hand.dealing_to is not None:
            hand, _ = hand.deal(self._dealer.draw(hand))
        return hand

    def _settle(self, finished: Hand) -> None:
        self._table = self._table.finish_hand(finished)
        for player, name in enumerate(self._names):
            if name in self._bots:
                notify_hand_over(self._bots[name], self._bots_view(finished, player))

    def _bots_view(self, hand: Hand, player: int) -> View:
        return with_ids(hand.view(player), [anonymous_id(name) for name in self._names])

    def _scene(self, hand: Hand) -> Scene:
        return replace(super()._scene(hand), net=self._net)
