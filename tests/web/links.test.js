import assert from "node:assert/strict";
import { test } from "node:test";

import "./browser-fakes.js";
import { linkHere } from "../../src/holdem_blackjack/web/js/net/api.js";

test("a pasted link leads to this server, whatever address it was made for", () => {
  const pages = {
    "http://cards.test/r/abc123": "r/abc123",
    "Join us: https://old.example/poker/r/abc123. Tonight!": "r/abc123",
    " 192.168.1.4:8021/c/abc-x_9\n": "c/abc-x_9",
    "https://old.example/r/abc123#claim=a-b_C": "#claim=a-b_C",
    "https://old.example/#sign-in=one-two": "#sign-in=one-two",
  };
  for (const [text, page] of Object.entries(pages))
    assert.equal(linkHere(text), `http://cards.test/${page}`);
});

test("anything else is no link", () => {
  for (const text of ["", "one two", "https://example.org/", "javascript:alert(1)", "/r/../api"])
    assert.equal(linkHere(text), null);
});
