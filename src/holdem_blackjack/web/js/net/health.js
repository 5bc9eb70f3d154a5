import { ApiError, homeUrl } from "./api.js";

const POLL_MS = 2000;
const TIMEOUT_MS = 5000;

/** Whether a request failed for want of a server or its database. @param {unknown} error */
export const isOutage = (error) =>
  error instanceof ApiError && [0, 502, 503, 504].includes(error.status);

/** Call `then` once a server says that it is well. Returns how to give up.
 * @param {() => void} then
 * @param {(cause: string) => void} [meanwhile] Told at once, and after, what a server says is wrong */
export function whenHealthy(then, meanwhile) {
  let wanted = true;
  // The jitter keeps a whole room from asking in the same instant.
  const askLater = () => setTimeout(ask, POLL_MS * (0.75 + Math.random() / 2));

  async function isHealthy() {
    const signal = AbortSignal.timeout?.(TIMEOUT_MS);
    const reply = await fetch(`${homeUrl}healthz`, { cache: "no-store", signal }).catch(() => null);
    const problem = await reply?.json().catch(() => null);
    if (wanted && problem?.fault) meanwhile?.(problem.message);
    return reply?.ok;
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
