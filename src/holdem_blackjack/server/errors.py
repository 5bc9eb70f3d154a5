"""Errors as the protocol reports them."""

from starlette.responses import JSONResponse

from ..model.errors import GameError, Refused
from ..model.text import as_sentence
from ..store.db.errors import StoreError
from ..store.db.faults import Fault

_STATUS = {
    "no_token": 401,
    "bad_origin": 403,
    "locked": 403,
    "removed": 403,
    "not_host": 403,
    "not_in_room": 403,
    "no_such_room": 404,
    "no_such_member": 404,
    "no_such_session": 404,
    "no_such_hand": 404,
    "no_such_drill": 404,
    "bad_link": 404,
    "too_large": 413,
    "rate_limited": 429,
    "too_many_connections": 429,
    "damaged": 500,
    "unavailable": 503,
}


def fault_json(fault: Fault) -> dict[str, str]:
    return {"message": fault.for_players, "fault": fault.kind}


def error_json(error: GameError) -> dict[str, str]:
    if isinstance(error, StoreError) and error.code == "unavailable":
        if error.fault:
            return {"code": error.code, **fault_json(error.fault)}
        message = "the server cannot save just now, so nothing has changed; try again"
    elif error.code == "unconfirmed":
        message = "the server could not confirm that this was saved; look before you try again"
    elif error.code == "damaged":
        message = "what was stored of this is damaged; whoever runs the server can restore a backup"
    else:
        message = error.reason if isinstance(error, Refused) else error.message
    return {"code": error.code, "message": as_sentence(message)}


def error_response(error: GameError) -> JSONResponse:
    usual = 503 if isinstance(error, StoreError) else 409 if isinstance(error, Refused) else 400
    status = _STATUS.get(error.code, usual)
    headers = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "5"}}.get(status)
    return JSONResponse(error_json(error), status, headers)


def too_fast(what: str) -> Refused:
    return Refused("rate_limited", f"too many {what}; wait a moment")
