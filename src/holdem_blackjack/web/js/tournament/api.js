import { call } from "../net/api.js";

export const tournamentApi = {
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
