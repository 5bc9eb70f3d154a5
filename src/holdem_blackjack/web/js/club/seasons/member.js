// A member's season: where they stand, their best, and each of their results.

import { h, smallPrint } from "../../lib/dom.js";
import { chips, counted, dotted, ordinal } from "../../lib/format.js";
import { dataTable } from "../../ui/data-table.js";
import { openGame } from "./game.js";
import { openFollowing } from "../loading.js";
import { recordList } from "./records.js";
import { day, earned, figureCell, gameBadges, TABLES } from "./words.js";

/** @param {ClubClient} club @param {{member: string, name: string}} who
 * @param {number | "current"} [season] */
export function openMember(club, { member, name }, season = "current") {
  const load = () => club.get(`seasons/${season}/members/${member}`);
  openFollowing(name, club, load, (/** @type {MemberSeason} */ page) => {
    const records = recordList(page.records);
    return [
      smallPrint(page.season.name),
      page.titles.length > 0 && h("p.titles-held", `Winner of ${page.titles.join(", ")}`),
      ...resultsIn(club, "tournament", page.tournaments, page.results),
      ...resultsIn(club, "cash", page.cash, page.results),
      !page.results.length && h("p.empty", "No results in this season."),
      records,
    ];
  });
}

/** @param {ClubClient} club @param {RoomKind} kind @param {SeasonStanding | null} standing
 * @param {MemberResult[]} all */
function resultsIn(club, kind, standing, all) {
  const results = all.filter(({ game }) => game.kind === kind);
  if (!results.length) return [];
  const rows = results.map(({ game, place, is_tied, earned: value, counts }) => {
    const note = dotted(day(game.played_at), !counts && !game.left_out && "not among the best");
    const words = [h("bdi", game.name), ...gameBadges(game), h("small", note)];
    const onclick = () => openGame(club, game);
    return h(
      "tr",
      { class: !counts && "uncounted" },
      h("th", { scope: "row" }, h("button", { type: "button", onclick }, ...words)),
      h("td", `${is_tied ? "=" : ""}${ordinal(place)} of ${chips(game.people)}`),
      figureCell(kind, value),
    );
  });
  const { title, unit } = TABLES[kind];
  return [
    h("h3", title),
    standing &&
      h(
        "p",
        h("b", `${ordinal(standing.rank)}, with ${earned(kind, standing.total)}`),
        ` · ${counted(standing.wins, "win")} in ${counted(standing.played, "game")}`,
      ),
    dataTable(["Game", "Place", unit], rows, { class: "data-table member-results" }),
  ];
}
