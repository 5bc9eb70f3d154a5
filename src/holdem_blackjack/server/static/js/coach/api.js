import { apiUrl, call } from "../net/api.js";
import { signIn } from "../net/identity.js";

/** A new installation compiles the solver before its first answer. */
const PATIENCE_MS = 180_000;

/** @param {string} path */
const besideRooms = (path) => `../coach/${path}`;

/** For a download link. @param {string} path */
export const coachApiUrl = (path) => apiUrl(besideRooms(path));

/** Ask one of the routes under `api/coach/`. Throws an ApiError.
 * @param {string} method @param {string} path @param {object} [body] a file goes as it is */
export const askCoach = (method, path, body) => call(method, besideRooms(path), body, PATIENCE_MS);

/** @type {Promise<void> | undefined} */
let signingIn;

/** The same, but a stranger silently becomes a guest first. @type {typeof askCoach} */
export async function askAsGuest(method, path, body) {
  await (signingIn ??= signIn().catch((error) => {
    signingIn = undefined;
    throw error;
  }));
  return askCoach(method, path, body);
}
