"""The browser client's files, held in memory so that a running server has exactly one release."""

import gzip
import hashlib
import html
import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from string import Template

WEB = Path(__file__).parents[2] / "web"

# Not from `mimetypes`, which on Windows believes whatever other programs put in the registry.
_MEDIA_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
}
_FOR_EVER = "public, max-age=31536000, immutable"
_FOR_A_DAY = "public, max-age=86400"


@dataclass(frozen=True)
class StaticFile:
    content: bytes
    gzipped: bytes | None
    media_type: str
    cache_control: str


@dataclass(frozen=True)
class ClientFiles:
    release: str
    """Changes whenever the script or the stylesheet does."""
    static: dict[str, StaticFile]
    """By their names under /static/."""
    template: Template
    fields: dict[str, str]

    def page(self, **fields: str) -> str:
        return self.template.substitute(
            {name: html.escape(text) for name, text in (self.fields | fields).items()}
        )


@cache
def load_client_files(folder: Path = WEB) -> ClientFiles:
    icons = (path for path in (folder / "icons").iterdir() if path.suffix in _MEDIA_TYPES)
    # These keep their names, by which an installed copy knows them.
    static = {p.name: _read(p, _FOR_A_DAY) for p in (*icons, folder / "manifest.webmanifest")}
    names = {}
    for role, suffix in (("script", ".js"), ("stylesheet", ".css")):
        file = _read(folder / "built" / f"main{suffix}", _FOR_EVER)
        names[role] = f"main-{_digest(file.content)}{suffix}"
        static[names[role]] = file
    release = _digest(" ".join(names.values()).encode())
    template = Template((folder / "index.html").read_text("utf-8"))
    fields = {"release": release, "browsers": oldest_browsers(folder), **names}
    return ClientFiles(release, static, template, fields)


def oldest_browsers(folder: Path = WEB) -> str:
    """In words, as in "Safari 16, Chrome 108 or Firefox 121"."""
    versions = json.loads((folder / "browsers.json").read_bytes())
    *others, last = (f"{name} {version}" for name, version in versions.items())
    return f"{', '.join(others)} or {last}"


def _read(path: Path, cache_control: str) -> StaticFile:
    content = path.read_bytes()
    gzipped = None if path.suffix == ".png" else gzip.compress(content, mtime=0)
    return StaticFile(content, gzipped, _MEDIA_TYPES[path.suffix], cache_control)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]
