"""A person at a browser."""

import re

from playwright.sync_api import expect

from tests.helpers import ROOT

PHONE = (390, 844)
SMALL_PHONE = (360, 640)
PHONE_ON_ITS_SIDE = (740, 360)
DESKTOP = (1280, 800)

# New controls ignore taps for 450 ms, which only the tests of that need to sit through.
QUICK_TAPS = """{
    const wait = setTimeout;
    window.setTimeout = (run, ms, ...rest) => wait(run, ms === 450 ? 0 : ms, ...rest);
}"""

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"


class Visitor:
    def __init__(
        self, browser, url, size=PHONE, motion=False, script=None, tap_guard=False, zone=None
    ):
        self.url = url
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            has_touch=size != DESKTOP,
            reduced_motion="no-preference" if motion else "reduce",
            timezone_id=zone,
        )
        self.context.set_default_timeout(15_000)
        if not tap_guard:
            self.context.add_init_script(QUICK_TAPS)
        if script:
            self.context.add_init_script(script)
        self.errors = []
        self.context.on("weberror", lambda error: self.errors.append(str(error.error)))
        self.context.on("console", self._note)
        self.page = self.context.new_page()

    def _note(self, message):
        if message.type == "error":
            self.errors.append(message.text)

    def forgive(self, pattern):
        """Chromium itself logs a request that fails, even when a test means it to."""
        self.errors = [error for error in self.errors if not re.search(pattern, error)]

    def become(self, program):
        """Be the same guest as that program."""
        self.context.add_cookies([{"name": "hbj_token", "value": program.token, "url": self.url}])
        return self

    def open(self, path="/"):
        self.page.goto(self.url + path)
        return self

    def join(self, room, name, how="Take a seat"):
        self.open(f"/r/{room}")
        self.page.get_by_label("Your name").fill(name)
        self.press(how)
        expect(
            self.page.locator(".seat.mine" if how == "Take a seat" else ".seat").first
        ).to_be_visible()
        return self

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.page.evaluate(
            "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
        )

    @property
    def dialog(self):
        return self.page.get_by_role("dialog").last

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        """Press buttons in turn, in the topmost dialog if one is open."""
        for name in names:
            scope = self.dialog if self.page.locator("dialog[open]").count() else self.page
            scope.get_by_role("button", name=name, exact=True).click()

    def action(self, name):
        """A big button, once it is this player's turn."""
        return self.page.locator(".action:not(.preselect)").and_(self.button(name))

    def early(self, name):
        return self.page.locator(".action.preselect").and_(self.button(name))

    def act(self, name):
        """Wait for the choice, take it, and wait for the server to have taken it too."""
        # Playwright's own waiting backs off, and would overshoot every tap guard.
        button = self.action(name).element_handle()
        self.page.wait_for_function("button => button.ariaDisabled === 'false'", arg=button)
        told = self.narration.locator("p").last.element_handle()
        self.action(name).click()
        self.page.wait_for_function("line => line.nextSibling", arg=told)

    def seat(self, number):
        return self.page.locator(f'[data-seat="{number}"]')

    @property
    def narration(self):
        return self.page.get_by_role("log")

    @property
    def prompt(self):
        return self.page.locator(".prompt")

    @property
    def hand(self):
        return self.page.locator(".seat.mine .card")

    def cards(self):
        return self.hand.evaluate_all("cards => cards.map(card => card.dataset.card)")

    def accessibility_faults(self):
        """What axe finds serious or worse on the screen as it is."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text())
        found = self.page.evaluate("axe.run({resultTypes: ['violations']}).then(r => r.violations)")
        return [
            f"{fault['id']}: {node['html']} {node['failureSummary']}"
            for fault in found
            for node in fault["nodes"]
            if fault["impact"] in ("serious", "critical")
        ]
