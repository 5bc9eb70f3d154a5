"""Remembering the ids of a member's commands, so that one sent again is not carried out twice."""

from hashlib import blake2s

from ..model.errors import Refused
from .commands import Envelope
from .state import Member
from .step import AnyStep

IDS_KEPT = 100

# Digests keep the member's row small, however long the ids are.
_ID_BYTES, _COMMAND_BYTES = 6, 2


def is_done(member: Member, sent: Envelope) -> bool:
    receipt = _receipt(sent)
    known = next((r for r in member.receipts if r.startswith(receipt[: 2 * _ID_BYTES])), None)
    if known not in (None, receipt):
        raise Refused("id_reused", "you have already used that id for a different message")
    return known is not None


def note_done(step: AnyStep, member: Member, sent: Envelope) -> None:
    step.update(member.id, receipts=(*member.receipts, _receipt(sent))[-IDS_KEPT:])


def _receipt(sent: Envelope) -> str:
    parts = ((sent.id, _ID_BYTES), (sent.command, _COMMAND_BYTES))
    return "".join(blake2s(ascii(v).encode(), digest_size=size).hexdigest() for v, size in parts)
