"""A cash game against bots: one table, fixed stakes and rebuys."""

from collections.abc import Sequence
from dataclasses import replace

from rich.console import Console

from ...bots.base import notify_hand_over
from ...bots.live import live_bot
from ...engine.dealer import Dealer, make_rng, subseed
from ...engine.hand import Hand
from ...engine.table import Table
from ...model.actions import Action
from ...model.rules import Rules, starting_stack
from ...model.text import amount, counted
from ...narration.nicknames import NICKNAMES
from ..bot.pool import BotPool
from ..terminal.scene import PlayerQuit, Scene, Screen
from .game import YOU, Game, NewHand, bot_kinds


class CashGame(Game):
    def __init__(
        self,
        rules: Rules,
        *,
        stack: int | None,
        opponents: int,
        bots: Sequence[str],
        bot_pool: BotPool,
        seed: int | None,
        save: str | None,
    ) -> None:
        self._buy_in = stack = starting_stack(stack, rules)
        kinds = dict(zip(NICKNAMES, bot_kinds(bots, opponents), strict=False))
        self._bots = {
            name: bot_pool.add(kind, subseed(seed, name), live_bot) for name, kind in kinds.items()
        }
        self._seed = seed
        self._rebuys = 0
        seats = opponents + 1
        button = make_rng(subseed(seed, "button")).randrange(seats)
        self._table = Table(rules=rules, seats=seats, button=button)
        for name in (*kinds, YOU):
            self._table = self._table.join(name, stack)
        super().__init__(save)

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
    def _bought(self) -> int:
        return self._buy_in * (1 + self._rebuys)

    @property
    def _net(self) -> int:
        return self._table.player(YOU).stack - self._bought

    def _deal(self, screen: Screen) -> NewHand:
        self._rebuy_empty_stacks(screen)
        # A dealer a hand: with a seed, each hand then begins the same however the last one went.
        self._dealer = Dealer(subseed(self._seed, f"hand {self._number}"))
        self._table, hand = self._table.start_hand()
        names = self._table.dealt_in
        return NewHand(self._dealt(hand), names, tuple(self._table.player(n).seat for n in names))

    def _rebuy_empty_stacks(self, screen: Screen) -> None:
        for player in self._table.players:
            if player.stack:
                continue
            if player.name == YOU:
                if not screen.confirm(
                    "you are out of chips", f"rebuy for {amount(self._buy_in)}", "leave"
                ):
                    raise PlayerQuit
                self._rebuys += 1
            else:
                screen.announce(f"{player.name} rebuys for {amount(self._buy_in)}.")
            self._table = self._table.add_chips(player.name, self._buy_in)

    def _after_your_turn(self, hand: Hand, action: Action) -> Hand:
        return self._dealt(hand.apply(action)[0])

    def _after_bots_turn(self, hand: Hand) -> Hand:
        assert hand.actor is not None
        action = self._bots[self._names[hand.actor]].act(hand.view(hand.actor))
        return self._dealt(hand.apply(action)[0])

    def _dealt(self, hand: Hand) -> Hand:
        while hand.dealing_to is not None:
            hand, _ = hand.deal(self._dealer.draw(hand))
        return hand

    def _settle(self, finished: Hand) -> None:
        self._table = self._table.finish_hand(finished)
        for player, name in enumerate(self._names):
            if name in self._bots:
                notify_hand_over(self._bots[name], finished.view(player))

    def _scene(self, hand: Hand) -> Scene:
        return replace(super()._scene(hand), net=self._net)
