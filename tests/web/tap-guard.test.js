import assert from "node:assert/strict";
import { test } from "node:test";

import { PressHistory } from "../../src/holdem_blackjack/web/js/ui/tap-guard.js";

const BUTTON = {};
const FINGER = { x: 50, y: 20 };
const showing = (meaning, y = 0) => ({ meaning, box: { x: 0, y, width: 100, height: 40 } });

/** Returns a function that presses the button as it looks now, and says whether that counted. */
function presser(t) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const presses = new PressHistory();
  return (where, now, { control = BUTTON, isHeld = false } = {}) => {
    presses.press(where, () => new Map([[control, now]]), isHeld);
    presses.restartTimer();
    return presses.allows(control, now);
  };
}

for (const [name, where] of [
  ["tap", FINGER],
  ["key press", "key"],
]) {
  test(`a quick second ${name} counts only if the control means the same`, (t) => {
    const press = presser(t);
    assert.ok(press(where, showing("Hit")));
    assert.ok(press(where, showing("Hit")));
    assert.ok(!press(where, showing("Raise")));
    assert.ok(!press(where, showing("Hit"), { control: {} }));
  });

  test(`each ${name} of a burst is refused, until there is a pause`, (t) => {
    const press = presser(t);
    press(where, showing("Call"));
    for (let count = 0; count < 3; count++) {
      t.mock.timers.tick(449);
      assert.ok(!press(where, showing("Stand")));
    }
    t.mock.timers.tick(450);
    assert.ok(press(where, showing("Stand")));
  });
}

test("a tap further than a finger's width away is a new one", (t) => {
  const press = presser(t);
  press(FINGER, showing("Call"));
  assert.ok(!press({ x: 90, y: 20 }, showing("Fold")));
  assert.ok(press({ x: 91, y: 20 }, showing("Fold")));
});

test("a control that has slid under the finger is refused, but a key follows the focus", (t) => {
  const press = presser(t);
  press(FINGER, showing("Remove"));
  assert.ok(press(FINGER, showing("Remove", 20)));
  assert.ok(!press(FINGER, showing("Remove", 21)));
  press("key", showing("Remove"));
  assert.ok(press("key", showing("Remove", 300)));
});

test("a held key never presses a new control, however slowly it repeats", (t) => {
  const press = presser(t);
  press("key", showing("End the game"));
  t.mock.timers.tick(1000);
  assert.ok(!press("key", showing("End now"), { isHeld: true }));
});
