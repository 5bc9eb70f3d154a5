// The state of play in words and figures, for the lobby and the big screen alike.

import { chips, dotted, shortChips } from "../../lib/format.js";
import { roughly, specialState, stakes, timeSpan } from "../words.js";

/** @param {Overview} overview */
export function stateOfPlay(overview) {
  const { room, tournament } = overview;
  if (room.status === "lobby") return "Not started";
  return dotted(
    tournament.on_break ? "Break" : `Level ${tournament.level.number}`,
    specialState(overview) !== "Break" && specialState(overview),
    tournament.final_table && "Final table",
  );
}

/** The level to show large, and what follows it. A break looks ahead to the next level.
 * @param {Tournament} tournament */
export function nowAndNext({ level, next_level, on_break }) {
  if (on_break) return { now: next_level, next: `Level ${next_level.number} follows the break` };
  const pause = level.break_after ? `a ${timeSpan(level.break_after)} break, then ` : "";
  return { now: level, next: `Next: ${pause}${stakes(next_level)}` };
}

/** @param {Lobby} lobby */
export function keyFigures({ room, tournament, settings, minutes, prize_pool }) {
  if (room.status === "lobby") {
    return [
      ["Registered", `${chips(tournament.entries)} of ${chips(settings.players)}`],
      ["Starting stack", shortChips(settings.stack)],
      ["Takes about", roughly(minutes)],
    ];
  }
  return [
    ["Players left", `${chips(tournament.players_left)} of ${chips(tournament.entries)}`],
    ["Average stack", shortChips(tournament.average_stack)],
    ["Prize pool", shortChips(prize_pool)],
  ];
}
