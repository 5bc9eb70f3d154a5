import { enterCashGame } from "../cash/room.js";
import { loadTournaments } from "./tournaments.js";

/**
 * @param {{id: string, kind: RoomKind}} room @param {Defaults} defaults
 * @param {{sit?: boolean, invite?: boolean}} [wishes] What to do on arrival
 */
export async function enterRoom({ id, kind }, defaults, wishes = {}) {
  if (kind === "tournament") (await loadTournaments()).enterTournament(id, defaults, wishes);
  else enterCashGame(id, defaults, wishes);
}
