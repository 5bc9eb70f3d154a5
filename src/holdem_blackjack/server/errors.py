"""Errors as the protocol reports them."""

from msgspec import UNSET
from starlette.responses import Response

from ..model.errors import GameError, Refused
from ..model.text import as_sentence
from ..protocol.encoding import encode
from ..protocol.http import Problem
from ..protocol.messages import MessageId
from ..protocol.replies import ErrorReply, Outage
from ..store.db.errors import StoreError
from ..store.db.faults import Fault

_NO_DATABASE = (
    "The server cannot reach its database. Play goes on when it can, and nobody is timed out."
)
_STATUS = {
    "no_token": 401,
    "bad_origin": 403,
    "locked": 403,
    "removed": 403,
    "not_host": 403,
    "not_organiser": 403,
    "is_owner": 403,
    "not_owner": 403,
    "not_in_room": 403,
    "no_such_room": 404,
    "no_such_club": 404,
    "no_such_date": 404,
    "no_such_member": 404,
    "no_such_request": 404,
    "no_such_session": 404,
    "no_such_season": 404,
    "no_such_game": 404,
    "no_such_hand": 404,
    "no_such_drill": 404,
    "no_such_key": 404,
    "bad_link": 404,
    "too_large": 413,
    "rate_limited": 429,
    "too_many_connections": 429,
    "damaged": 500,
    "expert_failed": 500,
    "unavailable": 503,
}


class JsonResponse(Response):
    media_type = "application/json"

    def render(self, content: object) -> bytes:
        return encode(content)


def problem_of(error: GameError) -> Problem:
    if isinstance(error, StoreError) and error.code == "unavailable":
        if error.fault:
            return Problem(error.code, error.fault.for_players, error.fault.kind)
        message = "the server cannot save just now, so nothing has changed; try again"
    elif error.code == "unconfirmed":
        message = "the server could not confirm that this was saved; look before you try again"
    elif error.code == "damaged":
        message = "what was stored of this is damaged; whoever runs the server can restore a backup"
    else:
        message = error.reason if isinstance(error, Refused) else error.message
    return Problem(error.code, as_sentence(message))


def error_response(error: GameError) -> Response:
    usual = 503 if isinstance(error, StoreError) else 409 if isinstance(error, Refused) else 400
    status = _STATUS.get(error.code, usual)
    headers = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "5"}}.get(status)
    return JsonResponse(problem_of(error), status, headers)


def error_reply(error: GameError, id: MessageId | None = None) -> ErrorReply:
    problem = problem_of(error)
    return ErrorReply(problem.code, problem.message, problem.fault, UNSET if id is None else id)


def outage_reply(fault: Fault | None) -> Outage:
    return Outage(fault.for_players, fault.kind) if fault else Outage(_NO_DATABASE)


def too_fast(what: str) -> Refused:
    return Refused("rate_limited", f"too many {what}; wait a moment")
