import assert from "node:assert/strict";
import { test } from "node:test";

import { readClock } from "../../src/holdem_blackjack/web/js/table/seat.js";
import { layOut, seatsToPlace } from "../../src/holdem_blackjack/web/js/table/layout.js";

const AREAS = [
  [320, 340],
  [360, 440],
  [390, 620],
  [526, 360],
  [768, 800],
  [980, 590],
  [2100, 1200],
];
const POT_WIDTH = 110;
const ROUNDING = 0.01;

const overlap = (a, b) =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 - ROUNDING &&
  Math.abs(a.y - b.y) < (a.height + b.height) / 2 - ROUNDING;

for (const [areaWidth, areaHeight] of AREAS) {
  test(`two to nine seats fit in ${areaWidth} by ${areaHeight}, clear of each other and the pot`, () => {
    for (const zoom of [1, 1.3, 2]) {
      for (let count = 2; count <= 9; count++) {
        const { places, middle, width, height, scale } = layOut(areaWidth, areaHeight, count, zoom);
        const which = `${count} seats, text at ${zoom}`;
        assert.equal(places.length, count, which);
        assert.ok(
          width * scale <= areaWidth + ROUNDING && height * scale <= areaHeight + ROUNDING,
          which,
        );
        places.forEach((seat, index) => {
          assert.ok(!overlap(seat, { ...middle, width: POT_WIDTH }), which);
          assert.ok(Math.abs(seat.x - width / 2) <= (width - seat.width) / 2, which);
          assert.ok(Math.abs(seat.y - height / 2) <= (height - seat.height) / 2, which);
          assert.ok(!places.slice(index + 1).some((other) => overlap(seat, other)), which);
        });
      }
    }
  });
}

test("the viewer's seat is at the bottom, and the rest follow clockwise", () => {
  for (const area of AREAS) {
    const { places, width, height } = layOut(...area, 6);
    const angles = places.map(
      ({ x, y }) => (Math.atan2(width / 2 - x, y - height / 2) + 2 * Math.PI) % (2 * Math.PI),
    );
    assert.equal(angles[0], 0);
    assert.deepEqual(
      angles,
      angles.toSorted((a, b) => a - b),
    );
  }
});

/** @param taken such as "x..x", with an x for each player */
const viewOf = (taken, seat) => ({
  seats: [...taken].map((mark) => (mark === "x" ? {} : null)),
  you: { seat },
  room: { status: "running" },
});

test("a run of free seats shrinks to one, or to none where seats are not chosen", () => {
  assert.deepEqual(seatsToPlace(viewOf("x...x....", 4), 4, true), [4, 5, 0, 1]);
  assert.deepEqual(seatsToPlace(viewOf("x...x....", 4), 4, false), [4, 0]);
});

test("a nearly full table, or a viewer who may choose a seat, gets every seat", () => {
  assert.deepEqual(seatsToPlace(viewOf("x..x", 3), 3, false), [3, 0, 1, 2]);
  assert.deepEqual(seatsToPlace(viewOf("x....", null), 0, true), [0, 1, 2, 3, 4]);
});

test("a turn's clock runs down, then the time bank, and stops at zero", () => {
  const clock = { seconds: 20, left_ms: 10_000, bank_ms: 30_000 };
  assert.deepEqual(readClock(clock, 0), { banking: false, seconds: 10, fraction: 0.5 });
  assert.deepEqual(readClock(clock, 10_000), { banking: true, seconds: 30, fraction: 1 });
  assert.deepEqual(readClock(clock, 99_000), { banking: true, seconds: 0, fraction: 0 });
});
