// The levels and the prizes, as the lobby lists them.

import { h, redraw, smallPrint } from "../../lib/dom.js";
import { capitalised, chips, counted, ordinal, prizeWords, shortBeside } from "../../lib/format.js";
import { dataTable, dataRow } from "../../ui/data-table.js";
import { blinds, levelLength, timeSpan } from "../words.js";

/** @param {HTMLElement} into @param {Scoreboard} lobby */
export function drawLevels(into, { levels, room, tournament, settings }) {
  const current = room.status === "lobby" ? 0 : tournament.level.number;
  const { on_break } = tournament;
  /** @param {HTMLElement} row @param {boolean} isCurrent */
  const marked = (row, isCurrent) => (row.setAttribute("aria-current", String(isCurrent)), row);
  /** @param {NumberedLevel} level */
  function rowsFor(level) {
    const isCurrent = level.number === current;
    const ante = shortBeside(level.ante, level.big_blind);
    const row = dataRow([`${level.number}`, blinds(level), ante, levelLength(level)]);
    if (!level.break_after) return [marked(row, isCurrent)];
    const pause = h("tr.break", h("td", { colspan: 4 }, `Break, ${timeSpan(level.break_after)}`));
    return [marked(row, isCurrent && !on_break), marked(pause, isCurrent && on_break)];
  }
  const isProvisional = !current && settings.levels === null;
  redraw(into, [levels, current, on_break, isProvisional], () => [
    isProvisional && smallPrint("These suit a full field, and are fitted to those who start."),
    dataTable(["Level", "Blinds", "Ante", "Length"], levels.flatMap(rowsFor)),
    smallPrint("After the last level, the stakes go on rising."),
  ]);
}

/** Runs of places that win the same, so that a large field's list stays short.
 * @param {number[]} prizes */
export function prizeBands(prizes) {
  /** @type {{first: number, last: number, prize: number}[]} */
  const bands = [];
  prizes.forEach((prize, index) => {
    const band = bands.at(-1);
    if (band?.prize === prize) band.last++;
    else bands.push({ first: index + 1, last: index + 1, prize });
  });
  return bands.map(({ first, last, prize }) => [
    first === last ? ordinal(first) : `${ordinal(first)}–${ordinal(last)}`,
    chips(prize),
  ]);
}

/** Whether the prizes are those of a field that has yet to fill. @param {Scoreboard} lobby */
export const mayGrow = ({ room, tournament, settings }) =>
  room.status === "lobby" && tournament.entries < settings.players;

/** @param {HTMLElement} into @param {Scoreboard} lobby */
export function drawPrizes(into, lobby) {
  const { prizes, prize_pool, settings, tournament } = lobby;
  const pool = `${prizeWords(prize_pool, settings)} for ${counted(prizes.length, "place")}`;
  const summary = mayGrow(lobby)
    ? `With a full field, ${pool}.`
    : `${pool}${tournament.entry_open ? ", so far" : ""}.`;
  redraw(into, [prizes, summary], () => [
    smallPrint(summary),
    dataTable(["Place", capitalised(settings.prizes_in)], prizeBands(prizes).map(dataRow)),
  ]);
}
