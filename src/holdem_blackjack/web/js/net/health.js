import { ApiError, homeUrl } from "./api.js";

const POLL_MS = 2000;
const TIMEOUT_MS = 5000;
const TOO_MANY_REQUESTS = 429;

/** Whether a request failed for want of a server or its database. @param {unknown} error */
export const isOutage = (error) =>
  error instanceof ApiError && [0, 502, 503, 504].includes(error.status);

/** Ask once. A proxy may keep this address to itself, so only a server's error counts against it.
 * @returns {Promise<{isUp: boolean, fault?: string}>} `fault` is what a server says is wrong */
export async function checkHealth() {
  const signal = AbortSignal.timeout?.(TIMEOUT_MS);
  const reply = await fetch(`${homeUrl}healthz`, { cache: "no-store", signal }).catch(() => null);
  const problem = await reply?.json().catch(() => null);
  const isUp = reply !== null && reply.status < 500 && reply.status !== TOO_MANY_REQUESTS;
  return { isUp, fault: problem?.fault ? problem.message : undefined };
}

/** Call `then` once a server says that it is well. Returns how to give up.
 * @param {() => void} then
 * @param {(cause: string) => void} [meanwhile] Told at once, and after, what a server says is wrong */
export function whenHealthy(then, meanwhile) {
  let wanted = true;
  // The jitter keeps a whole room from asking in the same instant.
  const askLater = () => setTimeout(ask, POLL_MS * (0.75 + Math.random() / 2));

  async function isHealthy() {
    const { isUp, fault } = await checkHealth();
    if (wanted && fault) meanwhile?.(fault);
    return isUp;
  }

  async function ask() {
    if (!wanted) return;
    if (!(await isHealthy())) askLater();
    else if (wanted) then();
  }

  if (meanwhile) isHealthy();
  askLater();
  return () => void (wanted = false);
}
