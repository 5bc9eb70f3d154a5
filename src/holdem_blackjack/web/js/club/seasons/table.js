// A season's standings in one kind of game.

import { h } from "../../lib/dom.js";
import { chips } from "../../lib/format.js";
import { dataTable } from "../../ui/data-table.js";
import { openMember } from "./member.js";
import { figureCell, TABLES } from "./words.js";

/** The tables that have anyone in them.
 * @param {SeasonView} view @returns {[RoomKind, SeasonTable][]} */
export function tablesOf({ tournaments, cash }) {
  /** @type {[RoomKind, SeasonTable][]} */
  const both = [
    ["tournament", tournaments],
    ["cash", cash],
  ];
  return both.filter(([, table]) => table.players > 0);
}

/** @param {ClubClient} club @param {SeasonInfo} season @param {RoomKind} kind
 * @param {SeasonStanding[]} standings */
export function standingsTable(club, season, kind, standings) {
  const rows = standings.map((line, index) => {
    const isTied = [index - 1, index + 1].some((other) => standings[other]?.rank === line.rank);
    const onclick = () => openMember(club, line, season.number);
    return h(
      "tr",
      { class: line.member === club.view.me.id && "me" },
      h("td", `${isTied ? "=" : ""}${chips(line.rank)}`),
      h("th", { scope: "row" }, h("button", { type: "button", onclick }, h("bdi", line.name))),
      h("td", chips(line.played)),
      h("td", chips(line.wins)),
      figureCell(kind, line.total),
    );
  });
  const attributes = { class: "data-table season-table", "aria-label": TABLES[kind].title };
  return dataTable(["#", "Player", "Played", "Wins", TABLES[kind].unit], rows, attributes);
}
