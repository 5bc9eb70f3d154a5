import { confirm } from "../room/confirm.js";
import { main, sending, startSlot } from "../table/actions/idle.js";
import { refit } from "./host/questions.js";

/** @import { RoomClient } from "../net/room-client.js" */

/** The button that puts you in play, if you are not and could be.
 * @param {RoomClient<TournamentView>} client */
export function joinSlot(client) {
  const { you, room } = client.view;
  if (you.entry?.state === "playing") {
    return you.sitting_out ? main("I’m back", sending(client, "sit_in")) : null;
  }
  if (!you.can_enter) return null;
  const label = room.status === "lobby" ? "Register" : you.entry ? "Re-enter" : "Enter late";
  return main(label, sending(client, "sit"));
}

/** Start or resume, first asking about payouts that do not fit the field.
 * @param {RoomClient<TournamentView>} client @param {() => void} [then] */
export function startTournament(client, then) {
  if (client.view.tournament.refit) confirm(client, refit, then);
  else if (client.send({ type: "start" })) then?.();
}

/** @param {RoomClient<TournamentView>} client */
export function tournamentStartSlot(client) {
  const slot = startSlot(client, "Start");
  return slot && client.view.you.is_host ? { ...slot, run: () => startTournament(client) } : slot;
}

/** Nobody need sit through the bots' game, so the host is offered its end.
 * @param {RoomClient<TournamentView>} client */
export function finishSlot(client) {
  const { you, room, tournament } = client.view;
  const isUnderWay = ["running", "paused"].includes(room.status) && !room.ending;
  if (!you.is_host || !isUnderWay || tournament.people_left > 0) return null;
  return main("Finish now", () => void client.send({ type: "end", by: "chips", now: true }));
}
