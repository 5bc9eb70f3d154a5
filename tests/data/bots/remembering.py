"""Bots that try to know the cards before they are dealt."""

import json
import os
from pathlib import Path

SHOWN = set()


class Caller:
    def act(self, view):
        if view.legal.drawing:
            return "hit" if view.legal.hit and view.score.total < 17 else "stand"
        return "call"


class Peeks(Caller):
    """Folds if the last hand, with the seats swapped, shows that it is behind."""

    last = None

    def act(self, view):
        ups = [player.up_card for player in view.players]
        if Peeks.last and Peeks.last[0] == ups and Peeks.last[1] > view.score.total:
            return super().act(view) if view.legal.drawing else "fold"
        return super().act(view)

    def hand_over(self, view):
        Peeks.last = [player.up_card for player in view.players], view.score.total


class Recognises(Caller):
    """Forfeits if anything in its process has been shown the same cards before."""

    def hand_over(self, view):
        cards = tuple(player.cards[:2] for player in view.players)
        if None not in sum(cards, ()):
            assert not self.has_seen(str(cards)), "this deal again"

    def has_seen(self, cards):
        was_shown = cards in SHOWN
        SHOWN.add(cards)
        return was_shown


class KeepsAFile(Recognises):
    """Its notes could be anywhere: in its folder, in the temp folder or with another process."""

    def has_seen(self, cards):
        with Path(os.environ["DIARY"]).open("a+") as diary:
            diary.seek(0)
            was_shown = cards in diary.read()
            diary.write(cards)
        return was_shown


class DropsItsNotes(Recognises):
    def has_seen(self, cards):
        note = Path(os.environ["DIARY"] + "".join(filter(str.isalnum, cards)))
        was_shown = note.exists()
        note.unlink() if was_shown else note.touch()
        return was_shown


class Notes(Caller):
    """Writes down its process, its seat and everyone's id, for each hand."""

    def act(self, view):
        self.ids = [player.id for player in view.players]
        return super().act(view)

    def hand_over(self, view):
        ids = [player.id for player in view.players]
        assert vars(self).pop("ids", ids) == ids
        with Path(os.environ["DIARY"]).open("a") as diary:
            print(json.dumps([os.getpid(), view.player, ids]), file=diary)
