"""Remembering the ids of a member's commands, so that one sent again is not carried out twice."""

from hashlib import blake2s

import msgspec

from ..model.errors import Refused
from ..protocol.messages import Message
from .state import Member
from .step import AnyStep

IDS_KEPT = 100

# Digests keep the member's row small, however long the ids are.
_ID_BYTES, _COMMAND_BYTES = 6, 2


def is_done(member: Member, sent: Message) -> bool:
    receipt = _receipt(sent)
    known = next((r for r in member.receipts if r.startswith(receipt[: 2 * _ID_BYTES])), None)
    if known not in (None, receipt):
        raise Refused("id_reused", "you have already used that id for a different message")
    return known is not None


def note_done(step: AnyStep, member: Member, sent: Message) -> None:
    step.update(member.id, receipts=(*member.receipts, _receipt(sent))[-IDS_KEPT:])


def _receipt(sent: Message) -> str:
    """Receipts are stored, so they come from the message's JSON and not from its class."""
    command = msgspec.structs.replace(sent, id=None, expect={})
    return _digest(sent.id, _ID_BYTES) + _digest(command, _COMMAND_BYTES)


def _digest(value: object, size: int) -> str:
    return blake2s(msgspec.json.encode(value, order="sorted"), digest_size=size).hexdigest()
