"""Make the icons for home screens and link previews from web/icons/icon.svg.

Run `make browser`, then `python -m scripts.icons`.
"""

from playwright.sync_api import sync_playwright

from devtools.chromium import launch
from holdem_blackjack.server.http.client_files import WEB

ICONS = WEB / "icons"
# Opaque, since iOS fills gaps with black. Android may crop all but a circle 80% as wide.
PAGE = """
<body style="margin: 0; height: 100vh; display: grid; place-items: center; background: #0d1315">
  <div style="width: 78vw; height: 78vw">{}</div>
</body>"""


def main() -> None:
    with sync_playwright() as playwright, launch(playwright) as browser:
        for size in (192, 512):
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(PAGE.format((ICONS / "icon.svg").read_text("utf-8")))
            page.screenshot(path=ICONS / f"icon-{size}.png")


if __name__ == "__main__":
    main()
