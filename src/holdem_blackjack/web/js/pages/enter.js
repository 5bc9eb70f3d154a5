// Enters a room or the coach.

import { enterCashGame } from "../cash/room.js";
import { startCoach } from "../coach/index.js";
import { api } from "../net/api.js";
import { signIn } from "../net/identity.js";
import { enterTournament } from "../tournament/room.js";

export const PRACTICE_TABLE = { name: "Practice table", sit: true, start: true, clock: null };

/**
 * @param {{id: string, kind: RoomKind}} room @param {Defaults} defaults
 * @param {{sit?: boolean, invite?: boolean}} [arrival] What to do on arrival
 */
export async function enterRoom({ id, kind }, defaults, arrival = {}) {
  if (kind === "tournament") enterTournament(id, defaults, arrival);
  else enterCashGame(id, defaults, arrival);
}

/** Sit down at a new table of bots. @param {string} level @param {Defaults} defaults */
export async function playBots(level, defaults) {
  await signIn();
  const { id } = await api.createRoom({ ...PRACTICE_TABLE, bots: Array(5).fill(level) });
  await enterRoom({ id, kind: "cash" }, defaults);
}

export const showCoach = () => startCoach(async (level) => playBots(level, await api.defaults()));
