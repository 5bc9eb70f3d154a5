"""The page itself, and the rules."""

from functools import cache
from urllib.parse import quote

from fastapi import Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from markdown_it import MarkdownIt

from ....narration.rules_text import rules_markdown
from ....protocol.http import RulesPage
from ..previews import preview_of
from ..routing import AppServices, new_router, page_url

router = new_router()

_METHODS = ["GET", "HEAD", "POST"]


@router.api_route("/", methods=_METHODS)
@router.api_route("/r/{room_id}", methods=_METHODS)
@router.api_route("/r/{room_id}/screen", methods=_METHODS)
@router.api_route("/coach", methods=_METHODS)
@router.api_route("/coach/{rest:path}", methods=_METHODS)
@router.api_route("/h/{share_id}", methods=_METHODS)
@router.api_route("/c/{rest:path}", methods=_METHODS)
async def page(services: AppServices, request: Request) -> Response:
    """The addresses that a browser follows are relative, so they hold under any sub-path."""
    path: str = request.scope["path"]
    if request.method == "POST":  # Try again, on a page whose script has not started.
        query = request.scope["query_string"].decode("latin-1")
        return RedirectResponse(f"./{quote(path.rpartition('/')[2])}{query and '?'}{query}", 303)
    root = "../" * (path.count("/") - 1) or "./"
    preview = await preview_of(services, path)
    image = f"{page_url(services, request, None)}static/icon-512.png"
    html = services.deps.client_files.page(root=root, image=image, **preview._asdict())
    return HTMLResponse(html)


@router.get("/r/{room_id}/")
async def room_page_with_slash(room_id: str) -> Response:
    return RedirectResponse(f"../{room_id}" if room_id.isalnum() else "../../")


@router.get("/api/v1/rules")
async def rules() -> RulesPage:
    return RulesPage(_rules_html())


@cache
def _rules_html() -> str:
    return str(MarkdownIt().enable("table").render(rules_markdown()))
