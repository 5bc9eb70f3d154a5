import assert from "node:assert/strict";
import { test } from "node:test";

import { Preselection } from "../../src/holdem_blackjack/web/js/table/actions/preselection.js";
import { betRange } from "../../src/holdem_blackjack/web/js/table/actions/sizer.js";

/** The view before the player's turn, or with `myTurn` at it. */
function view({ price = 20, number = 1, phase = "round 1", cards = ["As"], myTurn = false } = {}) {
  const choices = ["fold", price ? "call" : "check", "raise"].map((kind) => ({ kind }));
  return {
    hand: { number, phase },
    you: { seat: 0, to_call: price },
    seats: [{ cards }],
    decision: myTurn ? { legal: { call: price }, choices } : null,
  };
}

for (const [intent, price, played] of [
  ["fold", 20, "fold"],
  ["fold", 0, "check"],
  ["call", 20, "call"],
  ["call", 0, "check"],
]) {
  test(`a preselected ${intent} at a price of ${price} is played once, as a ${played}`, () => {
    const chosen = new Preselection();
    chosen.toggle(intent, view({ price }));
    assert.equal(chosen.due(view({ price })), null);
    assert.equal(chosen.due(view({ price, myTurn: true })).kind, played);
    assert.equal(chosen.due(view({ price, myTurn: true })), null);
  });
}

for (const change of [
  { price: 40 },
  { number: 2 },
  { phase: "round 2" },
  { cards: ["As", "Kd"] },
]) {
  test(`a preselection lapses for good when the ${Object.keys(change)} changes`, () => {
    const chosen = new Preselection();
    chosen.toggle("call", view());
    assert.equal(chosen.due(view({ ...change, myTurn: true })), null);
    assert.equal(chosen.due(view({ myTurn: true })), null);
  });
}

test("a second press takes a preselection back, and the other button replaces it", () => {
  const chosen = new Preselection();
  const intents = ["call", "fold", "fold"].map(
    (intent) => (chosen.toggle(intent, view()), chosen.intent),
  );
  assert.deepEqual(intents, ["call", "fold", null]);
});

const rangeFor = (raise_to, big_blind = 20) =>
  betRange({ decision: { legal: { raise_to } }, room: { settings: { big_blind } } });

test("no size is asked for where there is no choice", () => {
  assert.equal(rangeFor([40, 40]), null);
  assert.equal(rangeFor(undefined), null);
  assert.equal(betRange({ decision: null }), null);
});

test("a size outside the range becomes the nearest legal one", () => {
  assert.deepEqual([0, 41, 1e9].map(rangeFor([40, 203]).clamp), [40, 41, 203]);
});

test("the slider runs in whole chips from the least size to exactly the largest", () => {
  for (const bigBlind of [1, 2, 15, 20, 1000]) {
    const range = rangeFor([40, 203], bigBlind);
    const sizes = Array.from({ length: range.positionOf(203) + 1 }, (_, at) => range.amountAt(at));
    assert.deepEqual([sizes[0], sizes.at(-1)], [40, 203]);
    assert.ok(sizes.every(Number.isInteger));
    assert.deepEqual(sizes.map(range.positionOf), [...sizes.keys()]);
  }
});
