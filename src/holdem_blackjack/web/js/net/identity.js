import { api } from "./api.js";

/** Lets a visitor play bots before they have given a name. */
const STAND_IN = "Guest";

/** The name that a visitor chose, or "" if they have yet to. @param {Me} me */
export const chosenName = (me) => (me.name === STAND_IN ? "" : (me.name ?? ""));

/** Make sure that the server knows this browser, under `name` if one is given.
 * @param {string} [name] */
export async function signIn(name) {
  // Asked afresh, since another tab may have signed in, and a second guest would orphan its seat.
  const me = await api.me();
  const known = me.name ?? (await api.createGuest(name ?? STAND_IN)).name;
  if (name && name !== known) await api.rename(name);
}
