"""The page itself, and the rules."""

from functools import cache
from pathlib import Path

from fastapi import Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from markdown_it import MarkdownIt

from ....narration.rules_text import rules_markdown
from ....protocol.http import RulesPage
from ..routing import new_router

router = new_router()

STATIC = Path(__file__).parents[3] / "web"
_LOADED_ON_DEMAND = ("club", "tournament", "coach")


@cache
def _index_html() -> str:
    """Names every module, so that a browser fetches them at once and not import by import."""
    links = dict.fromkeys(("main", *_LOADED_ON_DEMAND), "")
    for module in sorted(path.relative_to(STATIC) for path in STATIC.glob("js/**/*.js")):
        bundle = module.parts[1] if module.parts[1] in _LOADED_ON_DEMAND else "main"
        links[bundle] += f'<link rel="modulepreload" href="static/{module.as_posix()}">\n'
    page = (STATIC / "index.html").read_text("utf-8")
    for bundle, tags in links.items():
        page = page.replace(f"<!-- modules: {bundle} -->", tags)
    return page


def _page(root: str) -> HTMLResponse:
    """Every address in the page is relative to `root`, so it works under any sub-path."""
    return HTMLResponse(_index_html().replace('<base href="./"', f'<base href="{root}"'))


@router.api_route("/", methods=["GET", "HEAD"])
async def home_page() -> Response:
    return _page("./")


@router.api_route("/r/{room_id}", methods=["GET", "HEAD"])
async def room_page(room_id: str) -> Response:
    return _page("../")


@router.api_route("/r/{room_id}/screen", methods=["GET", "HEAD"])
async def big_screen_page(room_id: str) -> Response:
    return _page("../../")


@router.get("/r/{room_id}/")
async def room_page_with_slash(room_id: str) -> Response:
    return RedirectResponse(f"../{room_id}" if room_id.isalnum() else "../../")


@router.api_route("/coach", methods=["GET", "HEAD"])
@router.api_route("/coach/{rest:path}", methods=["GET", "HEAD"])
@router.api_route("/h/{share_id}", methods=["GET", "HEAD"])
@router.api_route("/c/{rest:path}", methods=["GET", "HEAD"])
async def page_at_any_depth(request: Request) -> Response:
    return _page("../" * (request.scope["path"].count("/") - 1) or "./")


@router.get("/api/v1/rules")
async def rules() -> RulesPage:
    return RulesPage(_rules_html())


@cache
def _rules_html() -> str:
    return str(MarkdownIt().enable("table").render(rules_markdown()))
