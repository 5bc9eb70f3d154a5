// Opens the page that a club's address names.

import { ApiError, call } from "../net/api.js";
import { ClubClient } from "./client.js";
import { showFrame } from "./frame.js";
import { showJoin } from "./joining.js";
import { PAGES } from "./parts.js";

/** @param {string[]} steps The club's id or link, and what follows it in the address
 * @param {Me} me @param {Defaults} defaults @returns {Promise<unknown>} */
export async function showClub(steps, me, defaults) {
  const [link, page, ...rest] = steps;
  const [id, code] = link.split("-");
  let view;
  try {
    view = await call("GET", `clubs/${id}`);
  } catch (error) {
    if (!(code && error instanceof ApiError && error.code === "no_such_club")) throw error;
    return showJoin(link, me, defaults, () => showClub(steps, me, defaults));
  }
  const club = new ClubClient(view, defaults);
  return Object.hasOwn(PAGES, page) ? PAGES[page](club, rest) : showFrame(club);
}
