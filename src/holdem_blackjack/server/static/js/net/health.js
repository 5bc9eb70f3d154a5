import { ApiError, homeUrl } from "./api.js";

const REST_MS = 2000;
const PATIENCE_MS = 5000;

/** Whether a request failed for want of a server or its database. @param {unknown} error */
export const isOutage = (error) =>
  error instanceof ApiError && [0, 502, 503, 504].includes(error.status);

/** Call `then` once a server says that it is well. Returns how to give up. @param {() => void} then */
export function whenHealthy(then) {
  let wanted = true;
  // The jitter keeps a whole room from asking in the same instant.
  const askLater = () => setTimeout(ask, REST_MS * (0.75 + Math.random() / 2));

  async function ask() {
    if (!wanted) return;
    const signal = AbortSignal.timeout?.(PATIENCE_MS);
    const reply = await fetch(`${homeUrl}healthz`, { cache: "no-store", signal }).catch(() => null);
    if (!reply?.ok) askLater();
    else if (wanted) then();
  }

  askLater();
  return () => void (wanted = false);
}
