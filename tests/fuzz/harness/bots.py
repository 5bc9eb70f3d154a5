"""Both ends of the bots' protocol."""

import json
from pathlib import Path
from unittest.mock import patch

from holdem_blackjack import GameError
from holdem_blackjack.bots import make_bot
from holdem_blackjack.bots.forfeits import BotError
from holdem_blackjack.bots.outside import host, program
from holdem_blackjack.bots.outside.limits import ANSWER_BYTES
from holdem_blackjack.bots.outside.views import view_json
from holdem_blackjack.league.entries.finding import BOT_FILE, bot_in
from holdem_blackjack.records import dumps, loads

from .messages import lines_of
from .oracle import check_message, check_printable
from .target import Target
from .typed import turns

_LONGEST_DETAIL = 2**17


class _Script:
    """In place of a bot's process: it answers with these lines."""

    def __init__(self, lines: list[bytes]) -> None:
        self._lines = iter(lines)

    def ask(self, question: bytes, seconds: float) -> bytes:
        if (line := next(self._lines, None)) is None:
            raise BotError("exited", "its exit status was 0")
        return line

    def close(self) -> None: ...

    def kill(self) -> None: ...


def replies(_: Path) -> Target:
    def read(data: bytes) -> None:
        script = _Script(data.split(b"\n"))
        with patch.object(program, "Child", lambda *_: script):
            try:
                seat = program.ProgramSeat("cmd:bot", 0, 1, check_printable)
            except GameError as error:  # The bot's own traceback may follow the first line.
                check_printable(error.message)
                raise GameError(error.code, error.message.partition("\n")[0][:300]) from None
            decision = seat.decide(view)
        assert view.legal and decision.action in view.legal
        assert decision.policy is None or abs(sum(decision.policy.values()) - 1) < 1e-9
        if forfeit := decision.forfeit:
            check_printable(forfeit.detail)
            assert len(forfeit.detail) < _LONGEST_DETAIL and loads(dumps(forfeit.record).encode())
            if "error" not in data.decode(errors="replace"):
                check_message(forfeit.summary)
                raise GameError("forfeit", forfeit.summary)

    hand = turns()[-1]
    view, hello = hand.view(hand.actor), {"id": 1, "protocol": 1, "hand_over": True}
    answers: list[dict[str, object]] = [
        {"action": "raise to 80", "policy": None},
        {"policy": {"cc": 0.5, "cbr 40": 0.25, "bet 100": 0.25, "hit": 0}},
        {"error": "Traceback\n  here\nKeyError: 1", "illegal": False},
    ]
    return Target(read, [lines_of([hello, {"id": 2} | one]) for one in answers], ANSWER_BYTES)


def questions(_: Path) -> Target:
    """What the program that runs a Python bot reads."""

    def read(data: bytes) -> None:
        json.loads(host.answer_line(data, lambda: bot))

    bot, hands = make_bot("caller", 0), turns()
    views = [view_json(hand.view(hand.actor)) for hand in (hands[0], hands[4], hands[-1])]
    acts = [{"id": 2, "type": "act", "seed": 5, "view": view} for view in views]
    seeds = [{"id": 1, "type": "hello", "protocol": 1}, *acts]
    return Target(read, [lines_of([question]) for question in seeds])


def entries(folder: Path) -> Target:
    """An input's first byte chooses the file that the rest is handed in as."""

    def read(data: bytes) -> None:
        file = folder / (BOT_FILE if data.startswith(b"t") else "bot.py")
        file.write_bytes(data[1:])
        try:
            assert bot_in(folder)
        finally:
            file.unlink()

    python = b"pclass A:\n    def act(self, view): ...\nclass B(A): ...\n"
    return Target(read, [python, b"tmain.py:Shark", b't# Mine\nruby "my bot.rb"\n'])
