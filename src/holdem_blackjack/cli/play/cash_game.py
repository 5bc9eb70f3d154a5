"""One person against bots, hand after hand."""

import time
from collections.abc import Sequence
from itertools import cycle
from pathlib import Path

from ...bots import make_bot
from ...engine.dealer import Dealer, make_rng, subseed
from ...engine.hand import Hand
from ...engine.table import Table
from ...model.errors import Refused, SettingsError
from ...model.rules import Rules, starting_stack
from ...narration.nicknames import NICKNAMES
from ...records import HandLog, HandRecord
from .scene import Leave, Scene, Screen
from .summary import Summary

YOU = "You"


class Game:
    def __init__(
        self,
        rules: Rules,
        *,
        stack: int | None,
        opponents: int,
        bots: Sequence[str],
        seed: int | None,
        save: str | None,
    ) -> None:
        self._buy_in = stack = starting_stack(stack, rules)
        for kind in bots:
            make_bot(kind)  # A misspelt name is refused even if it gets no seat.
        kinds = dict(zip(NICKNAMES[:opponents], cycle(bots)))
        self._bots = {name: make_bot(kind, subseed(seed, name)) for name, kind in kinds.items()}
        self._seed = seed
        seats = opponents + 1
        button = make_rng(subseed(seed, "button")).randrange(seats)
        self._table = Table(rules=rules, seats=seats, button=button)
        for name in (*kinds, YOU):
            self._table = self._table.join(name, stack)
        if save is not None and save.strip() in ("", "-"):
            raise SettingsError("bad_setting", "--save needs the name of a file")
        self._log = None if save is None else HandLog(Path(save).expanduser())
        self._hand: Hand | None = None
        self.summary = Summary(rules.big_blind, bought=stack, stack=stack, saved_to=save)

    def play(self, screen: Screen, *, hands: int | None, pace: float, skip: bool) -> None:
        """Play until the player leaves. Every bot takes `pace` seconds, whatever it holds."""
        try:
            while hands is None or self.summary.hands < hands:
                self._rebuy_the_broke(screen)
                self._start_hand()
                self._play_hand(screen, pace, skip)
                screen.show_result(self._finish_hand())
        except (Leave, KeyboardInterrupt):
            self._wind_up()

    def _rebuy_the_broke(self, screen: Screen) -> None:
        for player in self._table.players:
            if player.stack:
                continue
            if player.name == YOU:
                screen.offer("you are out of chips", f"rebuy for {self._buy_in}")
                self.summary.rebuy(self._buy_in)
            else:
                screen.announce(f"{player.name} rebuys for {self._buy_in}.")
            self._table = self._table.add_chips(player.name, self._buy_in)

    def _start_hand(self) -> None:
        self._number = self.summary.hands + 1
        # A dealer a hand: with a seed, each hand then begins the same however the last one went.
        self._dealer = Dealer(subseed(self._seed, f"hand {self._number}"))
        self._table, hand = self._table.start_hand()
        self._names = self._table.dealt_in
        self._me = self._names.index(YOU)
        self._hand = self._dealt(hand)

    def _play_hand(self, screen: Screen, pace: float, skip: bool) -> None:
        while self._hand is not None and not self._hand.is_over:
            scene = self._scene(self._hand)
            if self._hand.actor == self._me:
                self._hand = self._dealt(self._your_turn(self._hand, screen, scene))
            elif skip and scene.view.players[self._me].folded:
                self._hand = self._bots_turn(self._hand)
            else:
                screen.show(scene)
                moment = time.monotonic() + pace
                after = self._bots_turn(self._hand)
                screen.wait_until(moment)
                self._hand = after

    def _your_turn(self, hand: Hand, screen: Screen, scene: Scene) -> Hand:
        complaint = None
        while True:
            try:
                return hand.apply(screen.choose(scene, complaint))[0]
            except Refused as refusal:
                complaint = refusal.reason

    def _bots_turn(self, hand: Hand) -> Hand:
        assert hand.actor is not None
        action = self._bots[self._names[hand.actor]].act(hand.view(hand.actor))
        return self._dealt(hand.apply(action)[0])

    def _dealt(self, hand: Hand) -> Hand:
        while hand.dealing_to is not None:
            hand, _ = hand.deal(self._dealer.draw(hand))
        return hand

    def _finish_hand(self) -> Scene:
        hand, self._hand = self._hand, None
        assert hand is not None
        self._table = self._table.finish_hand(hand)
        view = hand.view(self._me)
        self.summary.add(view)
        if self._log:
            seats = [self._table.player(name).seat + 1 for name in self._names]
            extra = {"hand": self._number, "seats": seats}
            self._log.append(HandRecord.of(view, players=self._names, extra=extra))
            self.summary.saved += 1
        return self._scene(hand)

    def _wind_up(self) -> None:
        """A hand that the player has folded still counts. One they are in is called off."""
        if self._hand is None:
            return
        if not self._hand.is_over and not self._hand.view().players[self._me].folded:
            self.summary.called_off = True
            return
        while not self._hand.is_over:
            self._hand = self._bots_turn(self._hand)
        self._finish_hand()

    def _scene(self, hand: Hand) -> Scene:
        rows = tuple(self._names.index(player.name) for player in self._table.players)
        return Scene(hand.view(self._me), self._names, rows, self._number, self.summary.net)
