// Enters a room or the coach. The coach's and the tournaments' files are fetched only when needed.

import { enterCashGame } from "../cash/room.js";
import { api } from "../net/api.js";
import { signIn } from "../net/identity.js";
import { failedToLoad, loadFiles } from "../ui/page.js";

export const PRACTICE_TABLE = { name: "Practice table", sit: true, start: true, clock: null };

/**
 * @param {{id: string, kind: RoomKind}} room @param {Defaults} defaults
 * @param {{sit?: boolean, invite?: boolean}} [arrival] What to do on arrival
 */
export async function enterRoom({ id, kind }, defaults, arrival = {}) {
  if (kind === "tournament") (await loadTournaments()).enterTournament(id, defaults, arrival);
  else enterCashGame(id, defaults, arrival);
}

/** Sit down at a new table of bots. @param {string} level @param {Defaults} defaults */
export async function playBots(level, defaults) {
  await signIn();
  const { id } = await api.createRoom({ ...PRACTICE_TABLE, bots: Array(5).fill(level) });
  await enterRoom({ id, kind: "cash" }, defaults);
}

/** The tournament screens, which a cash game's page never fetches. */
export async function loadTournaments() {
  await loadFiles("tournament");
  return import("../tournament/index.js").catch(failedToLoad);
}

/** A club's screens, which use the tournaments' forms and tables. */
export async function loadClubs() {
  await Promise.all([loadFiles("tournament"), loadFiles("club")]);
  return import("../club/index.js").catch(failedToLoad);
}

/** @type {typeof import("../coach/index.js") | undefined} */
let coach;

/** The coach's screens, which a game's page never fetches. */
export async function showCoach() {
  await loadFiles("coach");
  coach ??= await import("../coach/index.js").catch(failedToLoad);
  await coach.startCoach(async (level) => playBots(level, await api.defaults()));
}

/** Deal with a move in history, if it stayed within the coach. Returns whether it did. */
export const followCoach = () => coach?.followAddress() ?? false;
