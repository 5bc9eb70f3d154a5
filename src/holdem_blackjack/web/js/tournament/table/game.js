import { counted, dotted, yourHand } from "../../lib/format.js";
import { main, plain, resultSlots } from "../../table/actions/idle.js";
import { screenLink } from "../big-screen/link.js";
import { finishSlot, joinSlot, tournamentStartSlot } from "../entering.js";
import { openHostControls } from "../host/controls.js";
import { placeWords, specialState } from "../words.js";

/** @import { Game } from "../../room/game.js" */
/** @import { Panel } from "../../room/panel/panel.js" */
/** @import { Venue } from "../room.js" */

/** @param {Venue} venue @param {Panel} panel @returns {Game<TournamentView>} */
export function tournamentGame(venue, panel) {
  const { client, stage } = venue;
  return {
    subtitle,
    flag: (view) => {
      const state = specialState(view);
      return state === "Break" && view.hand && !view.hand.result ? "Break after this hand" : state;
    },
    isPlaying: ({ you }) => you.entry?.state === "playing",
    hasPlayed: ({ you, room }) => Boolean(you.entry) && room.status !== "lobby",
    getsTurns: ({ you }) => !you.sitting_out,
    standstill,
    ownState,
    openHostControls: () => openHostControls(venue),
    idleSlots({ room, you }) {
      if (room.status === "ended") return [null, main("Results", stage.showLobby), null];
      const join = joinSlot(client);
      // It takes Next hand's place, so it waits until no tap could be meant for anything else.
      const finish = you.seat === null && !join ? finishSlot(client) : null;
      const start = tournamentStartSlot(client) ?? finish;
      const lobby = you.entry?.state === "playing" ? null : plain("Lobby", stage.showLobby);
      return resultSlots(client, join, start) ?? [lobby, join, start];
    },
    menu: ({ room }, row) => ({
      first: [
        row("trophy", room.status === "ended" ? "Results" : "Lobby", stage.showLobby),
        room.status !== "lobby" && row("ledger", "Standings", () => panel.open("Standings")),
      ],
      last: [screenLink(client)],
    }),
  };
}

/** @param {TournamentView} view */
function subtitle(view) {
  const { room, table, tournament } = view;
  if (room.status === "lobby") return "Tournament · not started";
  if (room.status === "ended") return "Tournament · over";
  const where = tournament.final_table ? "Final table" : `Table ${table}`;
  return dotted(where, `${counted(tournament.players_left, "player")} left`);
}

/** @type {Game<TournamentView>["standstill"]} */
function standstill(view) {
  if (view.room.status === "ended") return ["The tournament is over", ownState(view)];
  return [specialState(view) || "One moment", view.room.waiting_for ?? ownState(view)];
}

/** @param {TournamentView} view */
function ownState({ you, seats, room }) {
  const { entry } = you;
  if (room.ending) return "This is the last hand.";
  if (!entry) return you.withdrawn ? "The host withdrew you." : "You are watching.";
  if (entry.state !== "playing") {
    return entry.place === null ? "You are out." : `You finished ${placeWords(entry)}.`;
  }
  if (you.dealt_elsewhere) return "You play from the next hand.";
  if (you.leaving) return "The host is withdrawing you after this hand.";
  if (you.sitting_out) return "You are sitting out, and still pay antes and blinds.";
  const seat = seats[you.seat ?? -1];
  if (!seat?.cards.length) return "You are in the next hand.";
  return seat.state === "folded" ? "You folded." : yourHand(you.total);
}
