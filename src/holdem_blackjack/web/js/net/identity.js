// Who this browser is to the server, and whether they have done the tutorial.

import { choice } from "../lib/preferences.js";
import { api, call } from "./api.js";

/** Lets a visitor play bots before they have given a name. */
const PLACEHOLDER_NAME = "Guest";

/** The name that a visitor chose, or "" if they have yet to. @param {Me} me */
export const chosenName = (me) => (me.name === PLACEHOLDER_NAME ? "" : (me.name ?? ""));

/** Make sure that the server knows this browser, under `name` if one is given.
 * @param {string} [name] */
export async function signIn(name) {
  // Asked afresh, since another tab may have signed in, and a second guest would orphan its seat.
  const me = await api.me();
  const known = me.name ?? (await api.createGuest(name ?? PLACEHOLDER_NAME)).name;
  if (name && name !== known) await api.rename(name);
}

export const keysAndDevices = {
  /** @param {boolean} [replace] @returns {Promise<PersonalKey>} */
  makeKey: (replace) => call("POST", "me/key", { replace }),
  /** @returns {Promise<MyDevices>} */
  deleteKey: () => call("DELETE", "me/key"),
  /** @param {string} key @param {{merge?: boolean, replace?: boolean}} [answer] */
  signIn: (key, answer) => call("POST", "sign-in", { key, ...answer }),
  /** @returns {Promise<MyDevices>} */
  list: () => call("GET", "me/devices"),
  /** @param {string} id @returns {Promise<MyDevices>} */
  signOut: (id) => call("DELETE", `me/devices/${id}`),
  /** @returns {Promise<MyDevices>} */
  signOutOthers: () => call("DELETE", "me/devices"),
};

export const tutorial = choice("tutorial", ["new", "skipped", "done"], "new");

/** @param {string} method @param {object} [body] @returns {Promise<ProgressView>} */
export const coachProgress = (method, body) => call(method, "../coach/me", body);

/** In this browser, and for a guest on the server too. @param {"skipped" | "done"} outcome */
export async function rememberTutorial(outcome) {
  if (tutorial.value !== "done") tutorial.set(outcome);
  try {
    if ((await api.me()).name !== null) await coachProgress("PATCH", { tutorial: tutorial.value });
  } catch {
    // At worst another device offers it again.
  }
}
