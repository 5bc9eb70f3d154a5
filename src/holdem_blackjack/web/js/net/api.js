// Read once: the address changes when a room is entered, and the server's root does not.
const ROOT = new URL(".", document.baseURI);

export const homeUrl = ROOT.href;

/** @param {string} id */
export const roomUrl = (id) => new URL(`r/${id}`, ROOT).href;

/** @param {string} path */
export const apiUrl = (path) => new URL(`api/v1/${path}`, ROOT).href;

/** The room that the address bar names, if any. */
export function roomInAddress() {
  return location.pathname.slice(ROOT.pathname.length).match(/^r\/([^/]+)/)?.[1] ?? null;
}

/** @param {string} id @param {string} [path] of a page within the club */
export const clubUrl = (id, path) => new URL(path ? `c/${id}/${path}` : `c/${id}`, ROOT).href;

/** The club's id or link in the address bar, and the steps after it; else null. */
export function clubSteps() {
  const [first, ...steps] = location.pathname.slice(ROOT.pathname.length).split("/");
  return first === "c" && steps[0] ? steps.filter(Boolean) : null;
}

/** @param {string} [path] such as "drills" */
export const coachUrl = (path) => new URL(path ? `coach/${path}` : "coach", ROOT).href;

/** The steps of an address that belongs to the coach, as in ["coach", "drills"]; else null.
 * @param {{origin: string, pathname: string}} address */
export function coachSteps({ origin, pathname }) {
  if (!(origin + pathname).startsWith(ROOT.href)) return null;
  const steps = pathname.slice(ROOT.pathname.length).split("/").filter(Boolean);
  return ["coach", "h"].includes(steps[0]) ? steps : null;
}

/** The query keeps a browser from reusing the image of an earlier link. @param {RoomInfo} room */
export const roomQrUrl = ({ id, url }) => apiUrl(`rooms/${id}/qr.svg?${new URL(url).host}`);

/** @param {string} id */
export const screenUrl = (id) => `${roomUrl(id)}/screen`;

/** A pasted link as an address of this page, or null. It may have been made for another of the
 * server's addresses, and may have the words of a message around it. @param {string} text */
export function linkHere(text) {
  const link = text.split(/\s/).find((word) => word.includes("://")) ?? text;
  const secret = link.match(/#(?:claim|sign-in)=[\w-]+/)?.[0];
  const page = secret ?? link.replace(ROOT.href, "/").match(/\/([rch](?:\/[\w-]+)+)/)?.[1];
  return page ? new URL(page, ROOT).href : null;
}

export class ApiError extends Error {
  /** @param {number} status 0 if there was no answer @param {string} message
   * @param {Record<string, any> | null} [reply] the whole of the answer */
  constructor(status, message, reply) {
    super(message);
    /** @type {string | undefined} */
    this.code = reply?.code;
    this.reply = reply;
    this.status = status;
  }
}

const GARBLED = "The card room did not answer properly.";

/** Older Safari lacks `AbortSignal.any`. @param {...(AbortSignal | undefined)} signals */
function firstOf(...signals) {
  const first = new AbortController();
  for (const signal of signals) {
    if (signal?.aborted) first.abort();
    signal?.addEventListener("abort", () => first.abort(), { signal: first.signal });
  }
  return first.signal;
}

/** Returns the response if it is a success.
 * @param {string} method @param {string} path @param {object} [body] a file goes as it is
 * @param {number} [timeoutMs] @param {AbortSignal} [signal] gives up sooner */
export async function request(method, path, body, timeoutMs = 15_000, signal) {
  const isFile = body instanceof Blob;
  const response = await fetch(apiUrl(path), {
    method,
    headers: body && { "Content-Type": isFile ? "application/octet-stream" : "application/json" },
    body: isFile ? body : body && JSON.stringify(body),
    cache: "no-store",
    signal: firstOf(signal, AbortSignal.timeout?.(timeoutMs)),
  }).catch(() => {
    throw new ApiError(0, "The card room cannot be reached. Check your connection and try again.");
  });
  if (response.ok) return response;
  const reply = await response.json().catch(() => null);
  throw new ApiError(response.status, reply?.message ?? GARBLED, reply);
}

/** @param {string} method @param {string} path @param {object} [body]
 * @param {number} [timeoutMs] @param {AbortSignal} [signal] */
export async function call(method, path, body, timeoutMs, signal) {
  const response = await request(method, path, body, timeoutMs, signal);
  const reply = await response.json().catch(() => null);
  if (!reply) throw new ApiError(response.status, GARBLED);
  return reply;
}

/** @param {Record<string, number | null | undefined>} values */
function query(values) {
  const given = Object.entries(values).filter(([, value]) => typeof value === "number");
  return given.length ? `?${given.map((pair) => pair.join("=")).join("&")}` : "";
}

/** Makes a request safe to repeat. `randomUUID` is missing on plain http. */
export const randomId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** @type {Defaults | undefined} */
let defaults;

export const api = {
  /** @returns {Promise<Defaults>} */
  defaults: async () => (defaults ??= await call("GET", "defaults")),
  /** @returns {Promise<{html: string}>} */
  rules: () => call("GET", "rules"),
  /** @returns {Promise<LanChoice>} */
  lan: () => call("GET", "lan"),
  /** @param {string} host */
  pickLan: (host) => call("PUT", "lan", { host }),
  /** @returns {Promise<Me>} */
  me: () => call("GET", "me"),
  /** Unless this browser has one by then. @param {string} name @returns {Promise<{name: string}>} */
  createGuest: (name) => call("POST", "guests", { name, keep: true }),
  /** @param {string} name */
  rename: (name) => call("PATCH", "me", { name }),
  /** @param {string} [room] @returns {Promise<QrLink>} */
  deviceLink: (room) => call("POST", "me/links", { room }),
  /** @param {string} code @param {{id: string, merge?: boolean, replace?: boolean}} options
   * @returns {Promise<{name: string, room: string | null}>} */
  claim: (code, options) => call("POST", "claims", { code, ...options }),
  /** @param {object} options @returns {Promise<{id: string}>} */
  createRoom: (options) => call("POST", "rooms", options),
  /** @param {string} id @returns {Promise<RoomInfo>} */
  room: (id) => call("GET", `rooms/${id}`),
  /** @param {string} id @param {{table?: number | null, before?: number}} which
   * @returns {Promise<{hands: LoggedHand[], more: boolean}>} */
  log: (id, which) => call("GET", `rooms/${id}/log${query(which)}`),
  /** @param {string} id @param {string} member @returns {Promise<QrLink>} */
  seatLink: (id, member) => call("POST", `rooms/${id}/links`, { member }),
};
