import assert from "node:assert/strict";
import { test } from "node:test";

import { fakeBrowser, FakeSocket } from "./browser-fakes.js";
import { keepConnected } from "../../src/holdem_blackjack/web/js/net/socket.js";

function connect(t, { answered = true } = {}) {
  const browser = fakeBrowser(t);
  const heard = { messages: [], losses: [], dismissals: [] };
  const connection = keepConnected("ws://cards.test/socket", {
    message: (message) => heard.messages.push(message.type),
    lost: (failures, since) => heard.losses.push({ failures, since }),
    dismissed: (code) => heard.dismissals.push(code),
  });
  if (answered) FakeSocket.latest.receive({ type: "state" });
  return { ...browser, ...heard, connection };
}

/** Drop the socket, and return how long the next one takes to be opened. */
function timeToRetry(wait) {
  const [dropped, start] = [FakeSocket.latest, Date.now()];
  dropped.drop();
  while (FakeSocket.latest === dropped && Date.now() - start < 60_000) wait(10);
  return Date.now() - start;
}

test("retries come quickly at first, then every three seconds", (t) => {
  const { wait } = connect(t);
  const delays = Array.from({ length: 14 }, () => timeToRetry(wait));
  assert.deepEqual(delays.slice(0, 3), [100, 250, 500]);
  assert.deepEqual(delays.slice(-3), [3000, 3000, 3000]);
});

test("a state, and no other message, makes retries quick again", (t) => {
  const { wait } = connect(t);
  timeToRetry(wait);
  FakeSocket.latest.receive({ type: "outage" });
  assert.equal(timeToRetry(wait), 250);
  FakeSocket.latest.receive({ type: "state" });
  assert.equal(timeToRetry(wait), 100);
});

test("a handshake that hangs is given up after six seconds", (t) => {
  const { wait, losses } = connect(t, { answered: false });
  wait(5990);
  assert.equal(losses.length, 0);
  wait(110);
  assert.equal(FakeSocket.all.length, 2);
});

test("a quiet socket is pinged, and a pong keeps it without being passed on", (t) => {
  const { wait, losses, messages } = connect(t);
  wait(2990);
  assert.deepEqual(FakeSocket.latest.sent, []);
  wait(10);
  assert.deepEqual(FakeSocket.latest.sent, [{ type: "ping" }]);
  FakeSocket.latest.receive({ type: "pong" });
  wait(5000);
  assert.deepEqual([losses, messages], [[], ["state"]]);
});

test("an unanswered ping is a loss, dated from the last message", (t) => {
  const { wait, losses } = connect(t);
  wait(1000);
  FakeSocket.latest.receive({ type: "state" });
  wait(7000);
  assert.deepEqual(losses, [{ failures: 1, since: 1000 }]);
});

test("a hidden page pings less often", (t) => {
  const { wait } = connect(t);
  document.hidden = true;
  wait(14_990);
  assert.equal(FakeSocket.latest.sent.length, 0);
  wait(10);
  assert.equal(FakeSocket.latest.sent.length, 1);
});

test("a page that wakes replaces a dead socket that looks open", (t) => {
  const { wait } = connect(t);
  document.dispatchEvent(new Event("visibilitychange"));
  wait(1300);
  assert.equal(FakeSocket.all.length, 2);
});

test("the network's return cuts a wait short", (t) => {
  const { window } = connect(t);
  FakeSocket.latest.drop();
  window.dispatchEvent(new Event("online"));
  assert.equal(FakeSocket.all.length, 2);
});

test("nothing is sent on a socket that is not open", (t) => {
  const { connection } = connect(t, { answered: false });
  assert.equal(connection.send({ type: "sit" }), false);
  assert.deepEqual(FakeSocket.latest.sent, []);
});

for (const code of [4403, 4409]) {
  test(`close code ${code} ends the retries`, (t) => {
    const { wait, window, dismissals } = connect(t);
    FakeSocket.latest.drop(code);
    window.dispatchEvent(new Event("online"));
    wait(20_000);
    assert.deepEqual([dismissals, FakeSocket.all.length], [[code], 1]);
  });
}
