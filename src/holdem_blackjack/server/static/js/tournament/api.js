import { call, request } from "../net/api.js";

/** @typedef {Promise<{structures: SavedStructure[]}>} Saved */

export const tournamentApi = {
  /** @param {object} settings @returns {Promise<Plan>} */
  plan: (settings) => call("POST", "structures/plan", settings),
  /** @param {File} file @returns {Promise<{settings: Partial<TournamentSettings>}>} */
  readFile: (file) => call("POST", "structures/read", file),
  /** @param {object} settings */
  writeFile: async (settings) => (await request("POST", "structures/write", settings)).blob(),
  /** @returns {Saved} */
  saved: () => call("GET", "me/structures"),
  /** @param {string} name @param {object} settings @returns {Saved} */
  save: (name, settings) => call("PUT", "me/structures", { name, settings }),
  /** @param {string} name @returns {Saved} */
  forget: (name) => call("DELETE", "me/structures", { name }),
  /** @param {string} id @returns {Promise<Lobby>} */
  lobby: (id) => call("GET", `rooms/${id}/lobby`),
  /** @param {string} id @param {string} key @param {number} patienceMs @returns {Promise<Lobby>} */
  screen: (id, key, patienceMs) =>
    call("GET", `rooms/${id}/lobby?${new URLSearchParams({ screen: key })}`, undefined, patienceMs),
  /** @param {string} id @returns {Promise<{url: string, qr: string}>} */
  screenLink: (id) => call("POST", `rooms/${id}/screen-link`, {}),
  /** @param {string} id @returns {Promise<{players: EarlyPrize[], standings: string}>} */
  earlyFinish: (id) => call("GET", `rooms/${id}/early-finish`),
  /** @param {string} id @returns {Promise<{id: string}>} */
  rematch: (id) => call("POST", `rooms/${id}/rematch`, {}),
};
