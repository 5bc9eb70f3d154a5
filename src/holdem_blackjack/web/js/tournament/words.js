import { chips, counted, ordinal, shortBeside, shortChips } from "../lib/format.js";

/** @param {Stakes} level */
export const blinds = (level) =>
  `${shortBeside(level.small_blind, level.big_blind)}/${shortChips(level.big_blind)}`;

/** @param {Stakes} level */
export const ante = (level) => `ante ${shortBeside(level.ante, level.big_blind)}`;

/** @param {Stakes} level */
export const stakes = (level) => `${blinds(level)}, ${ante(level)}`;

/** "45 min" or "2 h 10 min". @param {number} minutes */
export function timeSpan(minutes) {
  if (minutes < 60) return `${minutes} min`;
  return `${Math.floor(minutes / 60)} h${minutes % 60 ? ` ${minutes % 60} min` : ""}`;
}

/** An estimate, with no more precision than it has. @param {number} minutes */
export const roughly = (minutes) =>
  timeSpan(minutes < 30 ? Math.ceil(minutes) : 5 * Math.round(minutes / 5));

/** @param {NumberedLevel} level */
export const levelLength = ({ minutes, hands }) =>
  hands === null ? timeSpan(minutes ?? 0) : counted(hands, "hand");

/** "3rd", or "joint 3rd". @param {EntryView} entry */
export const placeWords = ({ place, tied }) =>
  place === null ? "" : `${tied ? "joint " : ""}${ordinal(place)}`;

/** For a column of places, in which "=3" is a tie. @param {Pick<EntryView, "place" | "tied" | "state">} entry */
export const placeNumber = ({ place, tied, state }) =>
  place === null ? "" : `${tied && state !== "playing" ? "=" : ""}${chips(place)}`;

/** What is out of the ordinary just now, or "". @param {Progress} overview */
export function specialState({ room, tournament }) {
  if (room.status === "paused") return "Paused";
  if (room.status !== "running") return "";
  if (room.ending) return "Last hand";
  if (tournament.on_break) return "Break";
  return tournament.hand_for_hand ? "Hand for hand" : "";
}

/** @param {Overview} overview */
export function entryWords({ room, tournament }) {
  const { late_entry, re_entries } = room.settings;
  if (!late_entry || room.status === "ended") return "";
  if (room.status !== "lobby" && !tournament.entry_open) return "Entry has closed.";
  const again = re_entries
    ? `, with ${re_entries} re-entr${re_entries > 1 ? "ies" : "y"} each`
    : "";
  return `Late entry through level ${late_entry}${again}.`;
}

export const ENDINGS = {
  play: "Played to the last chip.",
  chips: "Finished early, with prizes by chip count.",
  icm: "Finished early, with prizes shared by ICM.",
  cancelled: "The host cancelled it before the start.",
};

/** Why a club's tournament did not start itself. @type {Record<HoldReason, string>} */
export const HELD = {
  server_off: "It did not start on time, because the server was off.",
  too_few: "It did not start on time, because too few had registered.",
};
