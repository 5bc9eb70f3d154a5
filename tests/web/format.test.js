import assert from "node:assert/strict";
import { test } from "node:test";

import { bigBlinds, finePercent, percent } from "../../src/holdem_blackjack/web/js/coach/format.js";
import * as format from "../../src/holdem_blackjack/web/js/lib/format.js";
import { clockDigits } from "../../src/holdem_blackjack/web/js/tournament/countdown.js";
import { blinds, roughly } from "../../src/holdem_blackjack/web/js/tournament/words.js";

test("chips are exact up to five digits, and both blinds are shortened or neither", () => {
  assert.deepEqual([99_999, 100_000, 1_234_567].map(format.shortChips), [
    "99,999",
    "100K",
    "1.23M",
  ]);
  assert.equal(blinds({ small_blind: 50_000, big_blind: 100_000 }), "50K/100K");
  assert.deepEqual([1500, 0, -1500].map(format.signed), ["+1,500", "0", "−1,500"]);
});

test("places have their English endings", () => {
  assert.equal(
    [1, 2, 3, 11, 12, 21, 1013].map(format.ordinal).join(" "),
    "1st 2nd 3rd 11th 12th 21st 1,013th",
  );
});

test("lengths of time are in the unit that suits them", () => {
  assert.deepEqual([1, 119, 600, 3600].map(format.duration), [
    "1 second",
    "119 seconds",
    "10 minutes",
    "1 hour",
  ]);
  assert.deepEqual([12.2, 58, 131].map(roughly), ["13 min", "1 h", "2 h 10 min"]);
  assert.deepEqual([0, 245, 3845].map(clockDigits), ["0:00", "4:05", "1:04:05"]);
});

test("a total says whether it is soft, bust or a Charlie", () => {
  const totals = [
    { total: 17, soft: true },
    { total: 25, bust: true },
    { total: 19, charlie: true },
  ];
  assert.deepEqual(totals.map(format.totalInWords), ["soft 17", "bust 25", "a Charlie"]);
});

test("an initial is a whole character", () => {
  assert.deepEqual(["ann", "🇳🇴 Ola"].map(format.initial), ["A", "🇳🇴"]);
});

test("rounding never makes a chance certain, or a zero negative", () => {
  assert.deepEqual([0, 0.001, 0.999, 1].map(percent), ["0%", "<1%", ">99%", "100%"]);
  assert.deepEqual(
    [1e-9, 1 - 1e-9].map((chance) => finePercent(chance)),
    ["<0.1%", ">99.9%"],
  );
  assert.equal(bigBlinds(-0.001, { signed: true }), "0.00");
  assert.equal(bigBlinds(-1003.34, { digits: 1 }), "−1,003.3");
});
