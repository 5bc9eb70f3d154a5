"""The page itself, and the rules."""

from functools import cache
from urllib.parse import quote

from fastapi import Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from markdown_it import MarkdownIt

from ....narration.rules_text import rules_markdown
from ....protocol.http import RulesPage
from ..routing import AppServices, new_router

router = new_router()

_METHODS = ["GET", "HEAD", "POST"]
_DESCRIPTION = "Poker betting around a blackjack hand. Take a seat with only a name."


@router.api_route("/", methods=_METHODS)
@router.api_route("/r/{room_id}", methods=_METHODS)
@router.api_route("/r/{room_id}/screen", methods=_METHODS)
@router.api_route("/coach", methods=_METHODS)
@router.api_route("/coach/{rest:path}", methods=_METHODS)
@router.api_route("/h/{share_id}", methods=_METHODS)
@router.api_route("/c/{rest:path}", methods=_METHODS)
async def page(services: AppServices, request: Request) -> Response:
    """Every address here is relative, so that it holds under any sub-path."""
    path: str = request.scope["path"]
    if request.method == "POST":  # Try again, on a page whose script has not started.
        query = request.scope["query_string"].decode("latin-1")
        return RedirectResponse(f"./{quote(path.rpartition('/')[2])}{query and '?'}{query}", 303)
    root = "../" * (path.count("/") - 1) or "./"
    return HTMLResponse(services.deps.client_files.page(root=root, description=_DESCRIPTION))


@router.get("/r/{room_id}/")
async def room_page_with_slash(room_id: str) -> Response:
    return RedirectResponse(f"../{room_id}" if room_id.isalnum() else "../../")


@router.get("/api/v1/rules")
async def rules() -> RulesPage:
    return RulesPage(_rules_html())


@cache
def _rules_html() -> str:
    return str(MarkdownIt().enable("table").render(rules_markdown()))
