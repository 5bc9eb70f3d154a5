"""The page, its files and its link preview."""

import gzip
import mimetypes
import shutil
import struct
import threading
from html.parser import HTMLParser

import httpx
import pytest

from holdem_blackjack.server.http.client_files import WEB, load_client_files
from holdem_blackjack.server.http.previews import USUAL
from tests.server.live import TIMEOUT, LiveServer, Program
from tests.server.test_proxy import nginx

MARKUP = '"><b>$root & co'


class Page(HTMLParser):
    def __init__(self, url, **options):
        super().__init__()
        self.reply, self.tags = get(url, **options), []
        assert self.reply.status_code == 200
        self.feed(self.reply.text)

    def handle_starttag(self, tag, attributes):
        self.tags.append({"tag": tag, **dict(attributes)})

    def one(self, **wanted):
        [tag] = [tag for tag in self.tags if wanted.items() <= tag.items()]
        return tag

    def url_of(self, **wanted):
        base, tag = self.reply.url.join(self.one(tag="base")["href"]), self.one(**wanted)
        return base.join(tag.get("href") or tag["src"])

    @property
    def preview(self):
        return tuple(self.one(property=f"og:{key}")["content"] for key in ("title", "description"))


def get(url, method="GET", **options):
    with httpx.Client(verify=False, trust_env=False) as client:
        return client.request(method, url, **options)


def test_the_script_and_the_stylesheet_are_compressed_and_kept_for_good(server):
    page = Page(f"{server.url}/coach/sessions/x")
    assert page.reply.headers["cache-control"] == "no-cache"
    for url, name in (page.url_of(tag="script"), "js"), (page.url_of(rel="stylesheet"), "css"):
        small, plain = get(url), get(url, headers={"Accept-Encoding": "identity"})
        assert small.content == plain.content == (WEB / "built" / f"main.{name}").read_bytes()
        assert small.num_bytes_downloaded < plain.num_bytes_downloaded / 2
        assert small.headers["cache-control"] == "public, max-age=31536000, immutable"
        assert small.headers["vary"] == "Accept-Encoding"


def test_the_client_is_small_enough_for_a_slow_phone():
    """At 1.6 Mbit/s this takes 0.9 of the 2 seconds that a first visit may. Past it, split it."""
    built = (WEB / "built").iterdir()
    assert sum(len(gzip.compress(file.read_bytes())) for file in built) < 180_000


def test_media_types_ignore_what_the_system_believes(tmp_path, monkeypatch):
    wanted = {
        ".js": "text/javascript",
        ".css": "text/css",
        ".svg": "image/svg+xml",
        ".png": "image/png",
        ".webmanifest": "application/manifest+json",
    }
    mimetypes.init()
    for suffix in wanted:
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    files = load_client_files(shutil.copytree(WEB, tmp_path / "web"))
    with LiveServer(tmp_path, client_files=files) as server:
        served = {name: get(f"{server.url}/static/{name}").headers for name in files.static}
    assert {
        name[name.rindex(".") :]: headers["content-type"].partition(";")[0]
        for name, headers in served.items()
    } == wanted


@pytest.mark.parametrize("name", ["main-0123456789ab.js", "main.js", "js/main.js", "index.html"])
def test_a_missing_file_is_not_cached(server, name):
    reply = get(f"{server.url}/static/{name}")
    assert (reply.status_code, reply.headers["cache-control"]) == (404, "no-cache")


def test_behind_nginx_a_page_gets_its_script_from_whichever_node_has_it(tmp_path, postgres_url):
    folder = shutil.copytree(WEB, tmp_path / "web")
    (folder / "built" / "main.js").write_text("the next release")
    with (
        LiveServer(postgres_url) as old,
        LiveServer(postgres_url, client_files=load_client_files(folder)) as new,
        nginx(tmp_path, [old, new], by_room=False) as proxy,
    ):
        scripts = {Page(proxy.url).url_of(tag="script") for _ in range(2)}
        assert len(scripts) == 2
        assert {get(script).status_code for script in scripts for _ in range(3)} == {200}
        assert get(f"{proxy.url}/static/nothing.js").status_code == 404


@pytest.mark.parametrize("path", ["/", "/r/abc", "/c/a-b/x", "/coach/explorer?seats=6&a=%26"])
def test_trying_again_without_a_script_leads_to_the_same_address(server, path):
    reply = get(server.url + path, "POST", follow_redirects=True)
    assert (reply.status_code, reply.request.method, reply.url) == (200, "GET", server.url + path)


def test_the_manifest_and_its_icons_work_under_a_sub_path(tmp_path):
    with LiveServer(tmp_path, public_url="https://example.org/cards") as server:
        root = f"{server.url}/cards/"
        page = Page(f"{root}r/abc")
        url = page.url_of(rel="manifest")
        manifest = get(url).json()
        assert url.join(manifest["start_url"]) == url.join(manifest["scope"]) == root
        for icon in manifest["icons"]:
            width, height = struct.unpack_from(">II", get(url.join(icon["src"])).content, 16)
            assert icon["sizes"] == f"{width}x{height}"
        assert get(page.url_of(rel="apple-touch-icon")).headers["content-type"] == "image/png"
        image = page.one(property="og:image")["content"]
        assert get(root + image.removeprefix("https://example.org/cards/")).status_code == 200


def test_a_games_preview_is_text_and_ends_when_the_game_is_locked(server):
    host = Program(server, "<i>North")
    url = f"{server.url}/r/{host.host(name=MARKUP)}"
    page = Page(url)
    assert page.preview == (
        MARKUP,
        "A game of Hold’em Blackjack with ante 5, blinds 10/20, hosted by <i>North.",
    )
    assert not {"b", "i"} & {tag["tag"] for tag in page.tags}
    host.do("lock", locked=True)
    as_host = Page(url, headers={"Authorization": f"Bearer {host.token}"})
    assert as_host.reply.text == Page(f"{server.url}/r/nowhere").reply.text
    assert as_host.preview == USUAL


def test_a_tournaments_preview_names_its_host(server):
    room = Program(server, "North").host(kind="tournament", name="The Open")
    assert Page(f"{server.url}/r/{room}").preview == (
        "The Open",
        "A Hold’em Blackjack tournament, hosted by North.",
    )


def test_a_club_is_named_only_to_the_holder_of_its_whole_link(server):
    club = Program(server, "North").http.post("/clubs", json={"name": MARKUP}).json()
    assert Page(club["url"]).preview[0] == MARKUP
    for link in (club["id"], f"{club['id']}-", f"{club['id']}-wrong", "nowhere-x", "%00-é"):
        assert Page(f"{server.url}/c/{link}").preview == USUAL


def test_the_page_does_not_wait_for_a_database_that_hangs(server, monkeypatch):
    answered = threading.Event()
    monkeypatch.setattr(server.services.rooms, "load", lambda *_: answered.wait(TIMEOUT) and None)
    try:
        assert Page(f"{server.url}/r/abc").preview == USUAL
    finally:
        answered.set()
