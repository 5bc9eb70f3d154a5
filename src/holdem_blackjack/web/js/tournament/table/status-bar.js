import { h, paragraph, redraw, setText } from "../../lib/dom.js";
import { chips, ordinal } from "../../lib/format.js";
import { icon } from "../../ui/icons.js";
import { mountCountdown } from "../countdown.js";
import { ante, blinds } from "../words.js";

/** The line over the table: your rank, the level, its clock and the way to the lobby.
 * @param {TournamentContext} context */
export function mountStatusBar({ client, navigation, leaving }) {
  const countdown = mountCountdown(leaving);
  const [rank, level] = [h("p"), h("p")];
  const clockLabel = h("small.truncate");
  const clock = paragraph(clockLabel, " ", h("b", countdown.element));
  const way = h("span");
  const element = h(
    "section.status-bar",
    { "aria-label": "Tournament" },
    rank,
    level,
    clock,
    h("button", { type: "button", onclick: navigation.showLobby }, icon("trophy"), way),
  );

  /** @param {TournamentView} view */
  function update(view) {
    const { room, tournament } = view;
    const ended = room.status === "ended";
    const stopped = room.status === "paused" ? "Paused" : tournament.on_break && "Break";
    element.classList.toggle("stopped", Boolean(stopped) && !ended);
    drawCell(rank, ...rankWords(view));
    drawCell(level, ...levelWords(view));
    setText(clockLabel, stopped || (tournament.level.break_after ? "Break in" : "Next level"));
    setText(way, ended ? "Results" : "Lobby");
    clock.hidden = ended;
    countdown.set(tournament.clock, client.receivedAt, client.stoppedAt);
  }

  return { element, update };
}

/** @param {HTMLElement} cell @param {string} label @param {string} value */
const drawCell = (cell, label, value) =>
  redraw(cell, [label, value], () => [h("small.truncate", label), " ", h("b", value)]);

/** @param {TournamentView} view @returns {[string, string]} */
function rankWords({ you: { entry }, tournament }) {
  if (!entry?.place)
    return ["Players left", `${chips(tournament.players_left)} of ${chips(tournament.entries)}`];
  const isIn = entry.state === "playing";
  const field = isIn ? tournament.players_left : tournament.entries;
  const label = isIn ? prizeLine(tournament) : entry.tied ? "You tied for" : "You finished";
  return [label, `${ordinal(entry.place)} of ${chips(field)}`];
}

/** @param {TournamentView["tournament"]} tournament */
function prizeLine({ players_left, paid }) {
  if (players_left <= paid) return "In the prizes";
  if (paid === 1) return "Winner takes all";
  return `${players_left === paid + 1 ? "Bubble" : "Rank"} · top ${chips(paid)} paid`;
}

/** @param {TournamentView} view @returns {[string, string]} */
function levelWords({ room, hand, tournament: { level, next_level, on_break } }) {
  if (on_break) return [`Next: level ${next_level.number}`, blinds(next_level)];
  const isPending = hand && room.status !== "ended" && room.settings.big_blind !== level.big_blind;
  return [`Level ${level.number} · ${isPending ? "next hand" : ante(level)}`, blinds(level)];
}
