import { h } from "../lib/dom.js";
import { apiUrl, call } from "../net/api.js";
import { signIn } from "../net/identity.js";

/** A new installation compiles the solver before its first answer. */
const TIMEOUT_MS = 180_000;
/** The longest export takes many minutes to read back. */
const UPLOAD_TIMEOUT_MS = 1_800_000;
const LONG_WAIT_MS = 1500;

const notice = h(
  "p.toast.lasting",
  { role: "status" },
  "The coach is getting ready. The first time, that can take a minute.",
);
let overdue = 0;
let requests = new AbortController();

/** @param {string} path */
const coachPath = (path) => `../coach/${path}`;

/** For a download link. @param {string} path */
export const coachApiUrl = (path) => apiUrl(coachPath(path));

/** Have the server load the expert. Returns whether it has. @returns {Promise<boolean>} */
export const warmUp = () =>
  call("POST", coachPath("warm-up"), {}).then(
    ({ ready }) => ready,
    () => true,
  );

/** Ask one of the routes under `api/coach/`. Throws an ApiError.
 * @param {string} method @param {string} path @param {object} [body] a file goes as it is */
export function callCoach(method, path, body) {
  const signal = method === "GET" ? requests.signal : undefined;
  const timeoutMs = body instanceof Blob ? UPLOAD_TIMEOUT_MS : TIMEOUT_MS;
  return call(method, coachPath(path), body, timeoutMs, signal);
}

/** Abort the GET requests that are still unanswered, so that the server stops work on them. */
export function abortRequests() {
  requests.abort();
  requests = new AbortController();
}

/** Explains the wait for an answer that needs the expert, if that is still loading.
 * @template T @param {Promise<T>} answer */
export async function withLoadingNotice(answer) {
  let isOverdue = false;
  const timer = setTimeout(async () => {
    isOverdue = true;
    overdue += 1;
    if (!(await warmUp()) && overdue) document.body.append(notice);
  }, LONG_WAIT_MS);
  try {
    return await answer;
  } finally {
    clearTimeout(timer);
    if (isOverdue && !(overdue -= 1)) notice.remove();
  }
}

/** @type {Promise<void> | undefined} */
let signingIn;

/** The same, but a new visitor silently becomes a guest first. @type {typeof callCoach} */
export async function callAsGuest(method, path, body) {
  await (signingIn ??= signIn().catch((error) => {
    signingIn = undefined;
    throw error;
  }));
  return callCoach(method, path, body);
}
