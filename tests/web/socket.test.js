import assert from "node:assert/strict";
import { test } from "node:test";

import { fakeBrowser, FakeSocket, settle } from "./browser-fakes.js";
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
async function timeToRetry(wait) {
  const [dropped, start] = [FakeSocket.latest, Date.now()];
  dropped.drop();
  while (FakeSocket.latest === dropped && Date.now() - start < 60_000) await wait(10);
  return Date.now() - start;
}

test("retries come quickly at first, then every three seconds", async (t) => {
  const { wait } = connect(t);
  const delays = [];
  while (delays.length < 14) delays.push(await timeToRetry(wait));
  assert.deepEqual(delays.slice(0, 3), [100, 250, 500]);
  assert.deepEqual(delays.slice(-3), [3000, 3000, 3000]);
});

test("a state, and no other message, makes retries quick again", async (t) => {
  const { wait } = connect(t);
  await timeToRetry(wait);
  FakeSocket.latest.receive({ type: "outage" });
  assert.equal(await timeToRetry(wait), 250);
  FakeSocket.latest.receive({ type: "state" });
  assert.equal(await timeToRetry(wait), 100);
});

test("a handshake that hangs is given up after six seconds", async (t) => {
  const { wait, losses } = connect(t, { answered: false });
  await wait(5990);
  assert.equal(losses.length, 0);
  await wait(110);
  assert.equal(FakeSocket.all.length, 2);
});

test("a quiet socket is pinged, and a pong keeps it without being passed on", async (t) => {
  const { wait, losses, messages } = connect(t);
  await wait(2990);
  assert.deepEqual(FakeSocket.latest.sent, []);
  await wait(10);
  assert.deepEqual(FakeSocket.latest.sent, [{ type: "ping" }]);
  FakeSocket.latest.receive({ type: "pong" });
  await wait(5000);
  assert.deepEqual([losses, messages], [[], ["state"]]);
});

test("an unanswered ping is a loss, dated from the last message", async (t) => {
  const { wait, losses } = connect(t);
  await wait(1000);
  FakeSocket.latest.receive({ type: "state" });
  await wait(7000);
  assert.deepEqual(losses, [{ failures: 1, since: 1000 }]);
});

test("a hidden page pings less often", async (t) => {
  const { wait } = connect(t);
  document.hidden = true;
  await wait(14_990);
  assert.equal(FakeSocket.latest.sent.length, 0);
  await wait(10);
  assert.equal(FakeSocket.latest.sent.length, 1);
});

test("a page that wakes replaces a dead socket that looks open", async (t) => {
  const { wait } = connect(t);
  document.dispatchEvent(new Event("visibilitychange"));
  await wait(1300);
  assert.equal(FakeSocket.all.length, 2);
});

test("the network's return cuts a wait short", async (t) => {
  const { window } = connect(t);
  FakeSocket.latest.drop();
  window.dispatchEvent(new Event("online"));
  await settle();
  assert.equal(FakeSocket.all.length, 2);
});

test("a page that has slept replaces its socket without waiting for a ping", async (t) => {
  const { losses } = connect(t);
  // Only the date moves while a device sleeps.
  t.mock.method(performance, "now", () => 0);
  t.mock.method(Date, "now", () => 60_000);
  document.dispatchEvent(new Event("visibilitychange"));
  await settle();
  assert.deepEqual([FakeSocket.all.length, losses.length], [2, 1]);
});

for (const reply of [undefined, [503, {}], [530, null], [429, {}]]) {
  test(`no socket is opened while the health check gives ${reply?.[0] ?? "nothing"}`, async (t) => {
    const { wait, replies, window } = connect(t);
    replies["/healthz"] = reply;
    FakeSocket.latest.drop();
    await wait(15_000);
    window.dispatchEvent(new Event("online"));
    await wait(15_000);
    assert.equal(FakeSocket.all.length, 1);
    replies["/healthz"] = [200, {}];
    await wait(3000);
    assert.equal(FakeSocket.all.length, 2);
  });
}

test("a proxy that hides the health check does not keep the page away", async (t) => {
  const { wait, replies } = connect(t);
  replies["/healthz"] = [404, null];
  assert.equal(await timeToRetry(wait), 100);
});

test("health checks that overlap open one socket, and none after a stop", async (t) => {
  const { window, connection } = connect(t);
  FakeSocket.latest.drop();
  for (const type of ["offline", "online"]) window.dispatchEvent(new Event(type));
  await settle();
  assert.equal(FakeSocket.all.length, 2);
  FakeSocket.latest.drop();
  window.dispatchEvent(new Event("online"));
  connection.stop();
  await settle();
  assert.equal(FakeSocket.all.length, 2);
});

test("nothing is sent on a socket that is not open", async (t) => {
  const { connection } = connect(t, { answered: false });
  assert.equal(connection.send({ type: "sit" }), false);
  assert.deepEqual(FakeSocket.latest.sent, []);
});

for (const code of [4403, 4409]) {
  test(`close code ${code} ends the retries`, async (t) => {
    const { wait, window, dismissals } = connect(t);
    FakeSocket.latest.drop(code);
    window.dispatchEvent(new Event("online"));
    await wait(20_000);
    assert.deepEqual([dismissals, FakeSocket.all.length], [[code], 1]);
  });
}
