"""Bots think in threads, and answer when their pause is over."""

import asyncio
import logging
from collections.abc import Callable

from ...bots.catalog import shipped_name
from ...bots.live import live_bot
from ...model.actions import Action
from ...rooms.commands import BotActs
from ...rooms.machine import BotTurn
from .house_bots import HouseBots

log = logging.getLogger(__name__)

Think = Callable[[BotTurn], Action]


def think(turn: BotTurn) -> Action:
    """`odds` stands in for a bot that was listed when the room was made, and is no longer."""
    return live_bot(shipped_name(turn.kind) or "odds").act(turn.view)


async def take_turn(
    turn: BotTurn, think: Think, bots: HouseBots, now: Callable[[], float]
) -> BotActs:
    legal = turn.legal
    try:
        if turn.kind in bots.listed:
            action = await bots.act(turn.kind, turn.seat, turn.view)
        else:
            action = await asyncio.to_thread(think, turn)
    except Exception as error:
        # The name alone: a bot's message might quote its cards.
        log.error(
            "the %s bot failed with %s",
            turn.kind,
            type(error).__name__,
            extra={"event": "bot_failed"},
        )
        action = legal.on_timeout
    await asyncio.sleep(turn.due - now())
    return BotActs(turn.table, turn.decision, str(action if action in legal else legal.on_timeout))
