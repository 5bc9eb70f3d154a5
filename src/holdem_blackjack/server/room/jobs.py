"""One item in a room actor's mailbox: a command, and what came of it."""

import asyncio
import logging
from dataclasses import dataclass, replace

from ...model.errors import GameError
from ...protocol.messages import Act
from ...rooms import machine
from ...rooms.commands import Admit, Arrive, BotActs, Command, Depart, FollowSchedule, Recover, Tick
from ...rooms.state import Room
from ...rooms.step import AnyStep
from ...store.rooms.snapshots import have_same_head
from ..ws.outbox import Outbox
from .node import Node

log = logging.getLogger(__name__)

# These are not committed if they change nothing, since no client waits for a state in reply.
_FROM_THE_SERVER = (Admit, Arrive, Depart, FollowSchedule, Recover, Tick)


@dataclass(slots=True)
class Job:
    guest: str | None = None
    command: Command | None = None
    """None asks for the guest's presence to be matched to their connections."""
    reply: asyncio.Future[None] | None = None
    arriving: Outbox | None = None
    """A socket that becomes a viewer once the command is committed."""
    stored_seq: float = 0
    """If the actor's `seq` is lower, it catches up with the database first."""
    step: AnyStep | None = None
    error: GameError | None = None

    @property
    def is_an_action(self) -> bool:
        return isinstance(self.command, Act | BotActs)

    def apply(self, command: Command | None, room: Room, node: Node, now: float) -> None:
        """Set `step` or `error`. It is called again if the commit loses a race."""
        self.step = self.error = None
        if command is None:
            return
        if isinstance(command, Arrive | Depart):
            command = replace(command, node=node.id)
        try:
            step = machine.advance(room, self.guest, command, now, node.deps.chance)
        except GameError as refusal:
            self.error = refusal
        except Exception as error:
            if self.reply is None:
                raise
            self.error = server_error(error)
        else:
            is_needed = step.tables or step.members or not isinstance(command, _FROM_THE_SERVER)
            self.step = step if is_needed or not have_same_head(room, step.room) else None

    def finish(self, failure: GameError | None) -> None:
        if self.reply and not self.reply.done():
            if error := failure or self.error:
                self.reply.set_exception(error)
            else:
                self.reply.set_result(None)

    def timers_to_reset(self) -> list[int | None]:
        tables = list(machine.timers_to_reset(self.step)) if self.step else []
        if isinstance(self.command, Tick):  # It may have fired too early to change anything.
            tables.append(self.command.table)
        return tables


def server_error(error: Exception) -> GameError:
    """Log a bug, and return what the client is told of it."""
    log.error("a room's step failed", exc_info=error, extra={"event": "step_failed"})
    return GameError("server_error", "the server made a mistake, and nothing has changed")
