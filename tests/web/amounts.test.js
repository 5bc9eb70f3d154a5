import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import {
  readAmount,
  readMinutes,
  readNumber,
  readSeconds,
} from "../../src/holdem_blackjack/web/js/lib/amounts.js";

const READERS = {
  amount: readAmount,
  number: readNumber,
  minutes: readMinutes,
  seconds: readSeconds,
};
// The server's readers are tested on the same cases. Each is a text, and either its value or how
// the message goes on after the name.
const GROUPS = JSON.parse(readFileSync(new URL("../data/amounts.json", import.meta.url), "utf8"));

for (const { reader, limits, cases } of GROUPS) {
  test(`${reader} within ${JSON.stringify(limits)} gives the value meant or names the cause`, () => {
    for (const [text, meant] of cases) {
      const read = () => READERS[reader]("It", text, limits);
      if (typeof meant === "number") assert.equal(read(), meant, text);
      else assert.throws(read, ({ message }) => message.startsWith(`It ${meant}`), text);
    }
  });
}
