import { call, request } from "../net/api.js";

/** @typedef {Promise<{structures: NamedStructure[]}>} Saved */

export const tournamentApi = {
  /** @param {string} id @returns {Promise<TournamentLobby>} */
  lobby: (id) => call("GET", `rooms/${id}/lobby`),
  /** @param {string} id @param {string} key @param {number} timeoutMs @returns {Promise<TournamentLobby>} */
  screen: (id, key, timeoutMs) =>
    call("GET", `rooms/${id}/lobby?${new URLSearchParams({ screen: key })}`, undefined, timeoutMs),
  /** @param {string} id @returns {Promise<{url: string, qr: string}>} */
  screenLink: (id) => call("POST", `rooms/${id}/screen-link`, {}),
  /** @param {string} id @returns {Promise<{players: EarlyPrize[], standings: string}>} */
  earlyFinish: (id) => call("GET", `rooms/${id}/early-finish`),
  /** @param {string} id @returns {Promise<{id: string}>} */
  rematch: (id) => call("POST", `rooms/${id}/rematch`, {}),
};

export const structuresApi = {
  /** @param {object} settings @param {number} people who are in, if bots fill the rest
   * @returns {Promise<TournamentPlan>} */
  plan: (settings, people) => call("POST", `structures/plan?people=${people}`, settings),
  /** @param {Blob} file @param {string} [levelLength] for a sheet that has no lengths
   * @returns {Promise<{settings: Partial<FlatTournamentSettings>}>} */
  readFile: (file, levelLength = "") =>
    call("POST", `structures/read?${new URLSearchParams({ level_length: levelLength })}`, file),
  /** @param {object} settings */
  writeFile: async (settings) => (await request("POST", "structures/write", settings)).blob(),
  /** @returns {Saved} */
  saved: () => call("GET", "me/structures"),
  /** @param {string} name @param {object} settings @returns {Saved} */
  save: (name, settings) => call("PUT", "me/structures", { name, settings }),
  /** @param {string} name @returns {Saved} */
  forget: (name) => call("DELETE", "me/structures", { name }),
};
