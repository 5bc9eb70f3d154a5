import { counted, dotted, yourHand } from "../../lib/format.js";
import { primary, plain, resultButtons } from "../../table/actions/idle.js";
import { screenLink } from "../big-screen/link.js";
import { finishButton, joinButton, tournamentStartButton } from "../entering.js";
import { openHostControls } from "../host/controls.js";
import { placeWords, specialState } from "../words.js";

/** @param {TournamentContext} context @param {Panel} panel @returns {Game<TournamentView>} */
export function tournamentGame(context, panel) {
  const { client, navigation } = context;
  return {
    subtitle,
    flag: (view) => {
      const state = specialState(view);
      return state === "Break" && view.hand && !view.hand.result ? "Break after this hand" : state;
    },
    isPlaying: ({ you }) => you.entry?.state === "playing",
    hasPlayed: ({ you, room }) => Boolean(you.entry) && room.status !== "lobby",
    getsTurns: ({ you }) => !you.sitting_out,
    idlePrompt,
    ownStatus,
    openHostControls: () => openHostControls(context),
    idleButtons({ room, you }) {
      if (room.status === "ended") return [null, primary("Results", navigation.showLobby), null];
      const join = joinButton(client);
      // It takes Next hand's place, so it waits until no tap could be meant for anything else.
      const finish = you.seat === null && !join ? finishButton(client) : null;
      const start = tournamentStartButton(client) ?? finish;
      const lobby = you.entry?.state === "playing" ? null : plain("Lobby", navigation.showLobby);
      return resultButtons(client, join, start) ?? [lobby, join, start];
    },
    menu: ({ room }, row) => ({
      first: [
        row("trophy", room.status === "ended" ? "Results" : "Lobby", navigation.showLobby),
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

/** @type {Game<TournamentView>["idlePrompt"]} */
function idlePrompt(view) {
  if (view.room.status === "ended") return ["The tournament is over", ownStatus(view)];
  return [specialState(view) || "One moment", view.room.waiting_for ?? ownStatus(view)];
}

/** @param {TournamentView} view */
function ownStatus({ you, seats, room }) {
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
