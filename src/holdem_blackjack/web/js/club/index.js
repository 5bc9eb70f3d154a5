// Opens the page that a club's address names.

import { call } from "../net/api.js";
import { ClubClient } from "./client.js";
import { showFrame } from "./frame.js";
import { showJoin } from "./joining.js";
import { PAGES } from "./parts.js";
import { showRealScreen } from "./real-cards/screen.js";

/** @param {string[]} steps The club's id or link, and what follows it in the address
 * @param {Me} me @param {Defaults} defaults @returns {Promise<unknown>} */
export function showClub([link, page, ...rest], me, defaults) {
  const [id, code] = link.split("-");
  if (page === "screen") return Promise.resolve(showRealScreen(id, rest[0]));

  async function enter() {
    const club = new ClubClient(await call("GET", `clubs/${id}`), defaults);
    return Object.hasOwn(PAGES, page) ? PAGES[page](club, rest) : showFrame(club);
  }

  const isMember = me.clubs.some((club) => club.id === id);
  return code && !isMember ? showJoin(link, me, defaults, enter) : enter();
}
