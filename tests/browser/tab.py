"""A person at one of the browsers in `engines.py`."""

import json
import time

import pytest

from tests.server.live import TIMEOUT

# Classic WebDriver cannot read the console.
_NOTE_ERRORS = """(() => {
    window.errors = [];
    const note = (type, what) => addEventListener(type, (event) => errors.push(what(event)));
    note("error", (event) => event.message);
    note("unhandledrejection", (event) => String(event.reason));
    note("securitypolicyviolation", (event) => `${event.violatedDirective} ${event.blockedURI}`);
})()"""
# The middle of the last match that a tap would reach.
_FIND = """(xpath => {
    const found = document.evaluate(xpath, document, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
    for (let index = found.snapshotLength; index--; ) {
        const element = found.snapshotItem(index);
        element.scrollIntoView({block: "nearest"});
        const box = element.getBoundingClientRect();
        const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
        if (element.contains(document.elementFromPoint(x, y))) return {x, y};
    }
})"""


class Tab:
    def __init__(self, browser):
        self.browser = browser
        self.evaluate = browser.evaluate

    def open(self, server, path):
        self.browser.go(f"http://{self.browser.host}:{server.port}{path}")
        self.evaluate(_NOTE_ERRORS)

    @property
    def errors(self):
        """Those since the page loaded."""
        return self.evaluate("errors")

    def wait_until(self, expression):
        deadline = time.monotonic() + TIMEOUT
        while not (value := self.evaluate(expression)):
            if time.monotonic() > deadline:
                page = self.evaluate("document.body.innerText")
                pytest.fail(f"Waited in vain for {expression}\non this page:\n{page}")
            time.sleep(0.1)
        return value

    def wait_for_text(self, text):
        self.wait_until(f"document.body.innerText.includes({json.dumps(text)})")

    def click(self, xpath):
        find = f"{_FIND}({json.dumps(xpath)})"
        self.wait_until(find)
        time.sleep(0.5)  # A new button ignores taps for a moment, and may still be moving.
        move = {"type": "pointerMove", **self.wait_until(find)}
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.browser.perform({"type": "pointer", "id": "mouse", "actions": [move, *press]})

    def fill(self, label, text):
        self.click(f'//label[span="{label}"]//input')
        keys = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self.browser.perform({"type": "key", "id": "keyboard", "actions": keys})

    def press(self, name):
        self.click(f'//button[normalize-space()="{name}" or @aria-label="{name}"]')

    def act(self, verb):
        """Wait for the choice, take it, and wait for the server to have taken it too."""
        live = '@aria-disabled="false" and not(contains(@class, "preselect"))'
        button = f'//button[{live} and span="{verb}"]'
        self.wait_until(f"{_FIND}({json.dumps(button)})")
        told = "document.querySelector('[role=log]').textContent"
        before = self.evaluate(told)
        self.click(button)
        self.wait_until(f"{told} !== {json.dumps(before)}")
