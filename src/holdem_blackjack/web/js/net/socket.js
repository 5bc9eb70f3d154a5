import { checkHealth } from "./health.js";

// A page in sight asks sooner, so that its clocks do not run on long after the server has stopped.
const QUIET_MS = { shown: 3000, hidden: 15_000 };
const HEARTBEAT_MS = 1000;
const REPLY_MS = 4000;
const REPLY_ON_WAKING_MS = 1200;
// A page that has heard nothing for longer than this was not running.
const ASLEEP_MS = QUIET_MS.hidden + HEARTBEAT_MS + REPLY_MS;
const HANDSHAKE_MS = 6000;
// Often at first, since a proxy may offer a dead server before a live one.
const RETRY_MS = [100, 250, 500, 500, 500, 750, 750, 1000, 1000, 1500, 2000, 3000];
const FINAL_CLOSE_CODES = [4403, 4409];

/**
 * A WebSocket that replaces itself when it closes or falls silent.
 * @param {string} url
 * @param {object} on
 * @param {(message: any) => void} on.message
 * @param {(failures: number, since: number, fault?: string) => void} on.lost `failures` counts
 *   losses since the last state, `since` is when the server was last known to be there, and `fault`
 *   is what it says is wrong
 * @param {(code: number) => void} on.dismissed The server asked us not to come back
 */
export function keepConnected(url, on) {
  /** @type {WebSocket | null} */
  let socket = null;
  let failures = 0;
  let watchdog = 0;
  let retry = 0;
  /** The health check whose answer is awaited. @type {Promise<unknown> | null} */
  let check = null;
  let heardAt = performance.now();
  /** Unlike `performance.now()`, the date moves on while a device sleeps. */
  let heardDate = Date.now();
  const listening = new AbortController();
  const heartbeat = setInterval(() => {
    const quiet = QUIET_MS[document.hidden ? "hidden" : "shown"];
    if (!watchdog && performance.now() - heardAt >= quiet) probe(REPLY_MS);
  }, HEARTBEAT_MS);

  function connect() {
    discard();
    socket = new WebSocket(url);
    heardDate = Date.now();
    expectReply(HANDSHAKE_MS);
    socket.onmessage = ({ data }) => {
      clearTimeout(watchdog);
      watchdog = 0;
      heardAt = performance.now();
      heardDate = Date.now();
      const message = JSON.parse(data);
      if (message.type === "state") failures = 0;
      if (message.type !== "pong") on.message(message);
    };
    socket.onclose = ({ code }) => {
      if (!FINAL_CLOSE_CODES.includes(code)) return lose(performance.now());
      stop();
      on.dismissed(code);
    };
  }

  /** Firefox holds a handshake back for up to a minute after a run of failed ones, even across a
   * reload. So no socket is opened to a server that does not answer a plain request. */
  async function connectIfUp() {
    discard();
    const asked = (check = checkHealth());
    const { isUp, fault } = await asked;
    if (check !== asked) return;
    if (isUp) connect();
    else lose(heardAt, fault);
  }

  function discard() {
    check = null;
    clearTimeout(retry);
    clearTimeout(watchdog);
    watchdog = 0;
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  }

  /** @param {number} since @param {string} [fault] */
  function lose(since, fault) {
    discard();
    // The jitter keeps a whole room from returning in the same instant.
    const wait = RETRY_MS[Math.min(failures, RETRY_MS.length - 1)] * (0.75 + Math.random() / 2);
    retry = setTimeout(connectIfUp, wait);
    on.lost(++failures, since, fault);
  }

  /** @param {number} timeoutMs */
  function expectReply(timeoutMs) {
    watchdog ||= setTimeout(() => lose(heardAt), timeoutMs);
  }

  /** @param {ClientMessage} message @param {number} [timeoutMs] */
  function send(message, timeoutMs = REPLY_MS) {
    if (socket?.readyState !== WebSocket.OPEN) return false;
    socket.send(JSON.stringify(message));
    expectReply(timeoutMs);
    return true;
  }

  /** @param {number} timeoutMs */
  const probe = (timeoutMs) => send({ type: "ping" }, timeoutMs);

  /** A phone that slept or changed network keeps a socket that looks open and is not. */
  function wake() {
    if (document.hidden) return;
    failures = 0;
    if (socket && Date.now() - heardDate > ASLEEP_MS) lose(heardAt);
    if (!socket) return void connectIfUp();
    clearTimeout(watchdog);
    watchdog = 0;
    if (!probe(REPLY_ON_WAKING_MS)) expectReply(REPLY_ON_WAKING_MS);
  }

  function stop() {
    discard();
    clearInterval(heartbeat);
    listening.abort();
  }

  const { signal } = listening;
  document.addEventListener("visibilitychange", wake, { signal });
  addEventListener("online", wake, { signal });
  addEventListener("offline", wake, { signal });
  addEventListener("pageshow", (event) => event.persisted && wake(), { signal });
  connect();
  return { send, stop, reconnect: connect };
}
