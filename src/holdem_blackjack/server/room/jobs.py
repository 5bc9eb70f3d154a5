"""One command on its way through a room's loop."""

import asyncio
import logging
from dataclasses import dataclass, replace

from ...model.errors import GameError
from ...protocol.messages import Act
from ...rooms import machine
from ...rooms.commands import Arrive, BotActs, Command, Depart, Recover, Tick
from ...rooms.state import Room
from ...rooms.step import AnyStep
from ...store.rooms.snapshots import have_same_head
from ..cluster.node import Node
from ..ws.outbox import Outbox

log = logging.getLogger(__name__)

_UNASKED = (Arrive, Depart, Recover, Tick)


@dataclass(slots=True)
class Job:
    guest: str | None = None
    command: Command | None = None
    """None asks for the guest's presence to be matched to their connections."""
    outcome: asyncio.Future[None] | None = None
    arriving: Outbox | None = None
    step: AnyStep | None = None
    error: GameError | None = None

    @property
    def is_an_action(self) -> bool:
        return isinstance(self.command, Act | BotActs)

    def apply(self, command: Command | None, room: Room, node: Node, now: float) -> None:
        """Find the step to commit. A client's own message always has one, to answer it."""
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
            if self.outcome is None:
                raise
            self.error = mistake(error)
        else:
            is_needed = step.tables or step.members or not isinstance(command, _UNASKED)
            self.step = step if is_needed or not have_same_head(room, step.room) else None

    def finish(self, failure: GameError | None) -> None:
        if self.outcome and not self.outcome.done():
            error = failure or self.error
            self.outcome.set_exception(error) if error else self.outcome.set_result(None)

    def ends_a_turn_from_before(self, moment: float, room: Room) -> bool:
        number = self.command.table if isinstance(self.command, Tick) else None
        began = room.tables[number].turn_began if number in room.tables else None
        return began is not None and began < moment

    def alarms(self) -> list[int | None]:
        """Those to set again afterwards."""
        alarms = list(machine.alarms_to_reset(self.step)) if self.step else []
        if isinstance(self.command, Tick):
            alarms.append(self.command.table)
        return alarms


def mistake(error: Exception) -> GameError:
    log.error("a room's step failed", exc_info=error, extra={"event": "step_failed"})
    return GameError("server_error", "the server made a mistake, and nothing has changed")
