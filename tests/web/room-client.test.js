import assert from "node:assert/strict";
import { test } from "node:test";

import { fakeBrowser, FakeSocket, settle } from "./browser-fakes.js";
import { RoomClient } from "../../src/holdem_blackjack/web/js/net/room-client.js";

const DECISION = { id: "7" };
const sendState = () =>
  FakeSocket.latest.receive({ type: "state", view: { decision: DECISION }, events: [] });

function enter(t) {
  const browser = fakeBrowser(t);
  const [errors, refusals] = [[], []];
  const client = new RoomClient("abc", {
    error: (message) => errors.push(message),
    shutOut: (title, why) => refusals.push(why),
  });
  sendState();
  async function reconnect() {
    FakeSocket.latest.drop();
    await browser.wait(100);
    sendState();
  }
  return { ...browser, client, errors, refusals, reconnect };
}

test("unanswered commands are sent again in order, under the same ids", async (t) => {
  const { client, reconnect } = enter(t);
  for (const text of ["one", "two", "three"]) client.send({ type: "chat", text });
  const [one, two, three] = FakeSocket.latest.sent;
  assert.equal(new Set([one.id, two.id, three.id]).size, 3);
  FakeSocket.latest.receive({ type: "ack", id: two.id });
  await reconnect();
  sendState();
  assert.deepEqual(FakeSocket.latest.sent, [one, three]);
});

test("a request waits through a lost connection for its outcome", async (t) => {
  const { client, reconnect } = enter(t);
  const outcomes = [client.request({ type: "sit" }), client.request({ type: "start" })];
  await reconnect();
  const [sit, start] = FakeSocket.latest.sent;
  FakeSocket.latest.receive({ type: "ack", id: sit.id });
  FakeSocket.latest.receive({ type: "error", id: start.id, code: "not_host", message: "No." });
  await outcomes[0];
  await assert.rejects(outcomes[1], { code: "not_host", message: "No." });
});

test("commands about the present hand are never sent again", async (t) => {
  const { client, reconnect } = enter(t);
  client.act(DECISION, "cc");
  for (const type of ["show", "next"]) client.send({ type });
  assert.equal(FakeSocket.latest.sent.length, 3);
  await reconnect();
  assert.deepEqual(FakeSocket.latest.sent, []);
});

test("a decision is answered once, and again only if the answer may have been lost", async (t) => {
  const { client, reconnect } = enter(t);
  client.act(DECISION, "cc");
  sendState();
  client.act(DECISION, "f");
  assert.deepEqual(FakeSocket.latest.sent, [{ type: "act", decision: "7", action: "cc" }]);
  await reconnect();
  client.act(DECISION, "f");
  assert.deepEqual(FakeSocket.latest.sent, [{ type: "act", decision: "7", action: "f" }]);
});

test("a refused action is reported and may be chosen again, but a stale one is silent", async (t) => {
  const { client, errors } = enter(t);
  client.act(DECISION, "cbr 1");
  FakeSocket.latest.receive({ type: "error", code: "stale_decision", message: "Too late." });
  FakeSocket.latest.receive({ type: "error", code: "illegal_action", message: "Too small." });
  assert.deepEqual([errors, client.answered], [["Too small."], null]);
});

test("a command given while offline is refused, not kept for later", async (t) => {
  const { client, errors, wait } = enter(t);
  FakeSocket.latest.drop();
  assert.equal(client.send({ type: "leave" }), false);
  assert.match(errors[0], /not connected/);
  await wait(100);
  sendState();
  assert.deepEqual(FakeSocket.latest.sent, []);
});

test("an outage stops the clocks, and a healthy server ends it", async (t) => {
  const { client, wait } = enter(t);
  await wait(500);
  FakeSocket.latest.receive({ type: "outage", message: "The disk is full." });
  assert.deepEqual(
    [client.online, client.outage, client.stoppedAt],
    [false, "The disk is full.", 500],
  );
  await wait(2000);
  await settle();
  assert.equal(FakeSocket.all.length, 2);
  sendState();
  assert.deepEqual([client.online, client.outage, client.stoppedAt], [true, null, null]);
});

test("repeated failures to connect to a room that is gone are explained", async (t) => {
  const { refusals, replies, wait } = enter(t);
  replies["/api/v1/rooms/abc"] = [404, { code: "no_such_room", message: "No such room." }];
  replies["/api/v1/me"] = [200, { name: "Ann" }];
  FakeSocket.latest.drop();
  await wait(100);
  FakeSocket.latest.drop();
  await settle();
  assert.match(refusals[0], /no longer here/);
  await wait(10_000);
  assert.equal(FakeSocket.all.length, 2);
});

test("a tunnel's own 404 is not taken for the end of the game", async (t) => {
  const { refusals, replies, wait } = enter(t);
  replies["/api/v1/rooms/abc"] = replies["/api/v1/me"] = [404, null];
  FakeSocket.latest.drop();
  await wait(100);
  FakeSocket.latest.drop();
  await wait(250);
  assert.deepEqual([refusals, FakeSocket.all.length], [[], 3]);
});

test("what a server says is wrong is shown while it is waited for", async (t) => {
  const { client, replies, wait } = enter(t);
  replies["/healthz"] = [503, { fault: "disk_full", message: "The disk is full." }];
  FakeSocket.latest.drop();
  await wait(100);
  assert.equal(client.outage, "The disk is full.");
});
