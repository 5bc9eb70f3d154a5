// The few browser globals that the client's logic touches. Import this before any module of net/.

export class FakeSocket {
  static OPEN = 1;
  /** Every socket that the test has opened, oldest first. */
  static all = [];

  static get latest() {
    return FakeSocket.all.at(-1);
  }

  readyState = 0;
  sent = [];

  constructor(url) {
    this.url = url;
    FakeSocket.all.push(this);
  }

  send(text) {
    this.sent.push(JSON.parse(text));
  }

  close() {
    this.readyState = 3;
  }

  /** Play the server's part: send the client a message. */
  receive(message) {
    this.readyState = FakeSocket.OPEN;
    this.onmessage?.({ data: JSON.stringify(message) });
  }

  /** Play the server's part: end the connection. */
  drop(code = 1006) {
    this.close();
    this.onclose?.({ code });
  }
}

const newDocument = () =>
  Object.assign(new EventTarget(), { hidden: false, baseURI: "http://cards.test/" });

Object.assign(globalThis, { WebSocket: FakeSocket, document: newDocument() });

/** Give a test a fresh page, a clock that moves only by `wait`, and retries with no jitter. */
export function fakeBrowser(t) {
  const window = new EventTarget();
  FakeSocket.all = [];
  globalThis.document = newDocument();
  globalThis.addEventListener = window.addEventListener.bind(window);
  t.mock.timers.enable({ apis: ["setTimeout", "setInterval", "Date"] });
  t.mock.method(performance, "now", () => Date.now());
  t.mock.method(Math, "random", () => 0.5);
  const replies = { "/healthz": [200, {}] };
  t.mock.method(globalThis, "fetch", async (url) => {
    const reply = replies[new URL(url).pathname];
    if (!reply) throw new TypeError("Failed to fetch");
    const [status, body] = reply;
    return { status, ok: status < 400, json: async () => body };
  });
  return {
    window,
    /** `[status, body]` by path. Any other request fails as if the server were down. */
    replies,
    /** In small steps, so that a timer that another timer sets runs on time. */
    async wait(ms) {
      for (let left = ms; left > 0; left -= 10) {
        t.mock.timers.tick(Math.min(left, 10));
        await settle();
      }
    },
  };
}

/** Let the promises that are ready run. */
export const settle = () => new Promise(setImmediate);
