import { confirm } from "../room/confirm.js";
import { primary, sending, startButton } from "../table/actions/idle.js";
import { refit } from "./host/questions.js";

/** The button that puts you in play, if you are not and could be.
 * @param {RoomClient<TournamentView>} client */
export function joinButton(client) {
  const { you, room } = client.view;
  if (you.entry?.state === "playing") {
    return you.sitting_out ? primary("I’m back", sending(client, "sit_in")) : null;
  }
  if (!you.can_enter) return null;
  const label = room.status === "lobby" ? "Register" : you.entry ? "Re-enter" : "Enter late";
  return primary(label, sending(client, "sit"));
}

/** Start or resume, first asking about payouts that do not fit the field.
 * @param {RoomClient<TournamentView>} client @param {() => void} [then] */
export function startTournament(client, then) {
  const { room, tournament } = client.view;
  if (room.status === "lobby" && tournament.refit) confirm(client, refit, then);
  else if (client.send({ type: "start" })) then?.();
}

/** @param {RoomClient<TournamentView>} client */
export function tournamentStartButton(client) {
  const spec = startButton(client, "Start");
  return spec && client.view.you.is_host ? { ...spec, run: () => startTournament(client) } : spec;
}

/** Nobody need sit through the bots' game, so the host is offered its end.
 * @param {RoomClient<TournamentView>} client */
export function finishButton(client) {
  const { you, room, tournament } = client.view;
  const isUnderWay = ["running", "paused"].includes(room.status) && !room.ending;
  if (!you.is_host || !isUnderWay || tournament.people_left > 0) return null;
  return primary("Finish now", () => void client.send({ type: "end", by: "chips", now: true }));
}
