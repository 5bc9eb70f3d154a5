// The season on the club's page: its leaders on the overview, and the whole of it on its own tab.

import { h, smallPrint } from "../../lib/dom.js";
import { counted, dotted } from "../../lib/format.js";
import { downloadLink } from "../../ui/buttons.js";
import { select } from "../../ui/form.js";
import { icon } from "../../ui/icons.js";
import { section } from "../layout.js";
import { mountLoaded } from "../loading.js";
import { seasonControls } from "./organising.js";
import { raceChart } from "./race.js";
import { recordList } from "./records.js";
import { standingsTable, tablesOf } from "./table.js";
import { day, earned, listed, scoringWords, TABLES } from "./words.js";

const LEADERS = 5;
/** Below a longer table than this, nobody would find the race. */
const LONG_TABLE = 20;
const FILES = ["Standings", "Results", "Records", "Members", "Log"];
const NO_RESULTS = "The standings appear when the season’s first game ends.";
const NO_RECORDS =
  "Charlies, the biggest pot and the best bluff come from online games. Only shown cards count.";

/** @param {ClubClient} club @returns {ClubPart} */
export function mountLeaders(club) {
  const load = () => club.get(`seasons/current?top=${LEADERS}`);
  return mountLoaded(h("div.stack.season-part"), club, load, (/** @type {SeasonView} */ view) => {
    const [tables, last] = [tablesOf(view), view.seasons.at(-2)];
    const content = tables.flatMap(([kind, { standings, games, players }]) => [
      h("h3", `${TABLES[kind].title} `, h("small", `after ${counted(games, "game")}`)),
      standingsTable(club, view.season, kind, standings),
      players > standings.length && smallPrint(`All ${players} are on the Season tab.`),
    ]);
    return [
      last && !tables.length && crown(last),
      section(view.season.name, ...content, !tables.length && smallPrint(NO_RESULTS)),
    ];
  });
}

/** @param {ClubClient} club @returns {ClubPart} */
export function mountSeason(club) {
  /** @type {number | "current"} */
  let shown = "current";
  const load = () => club.get(`seasons/${shown}`);
  const part = mountLoaded(
    h("div.stack.season-part"),
    club,
    load,
    (/** @type {SeasonView} */ view) => {
      const { season, seasons } = view;
      const tables = tablesOf(view).map(([kind, table]) => tableSection(club, season, kind, table));
      const games = counted(view.tournaments.games + view.cash.games, "game");
      const closed = season.closed_at && `closed on ${day(season.closed_at)}`;
      const files = FILES.map((name) =>
        downloadLink(name, club.apiUrl(`csv/${name.toLowerCase()}.csv`)),
      );
      return [
        section(
          season.name,
          smallPrint(tables.length ? dotted(games, closed) : NO_RESULTS),
          !tables.length && smallPrint(`Points for a tournament: ${scoringWords(season)}`),
          seasons.length > 1 && chooser(view),
          club.view.is_organiser && seasonControls(club, view, show),
        ),
        season.closed_at !== null && crown(season),
        ...tables,
        tables.length > 0 && section("Records", recordList(view.records) ?? smallPrint(NO_RECORDS)),
        seasons.length > 1 && section("Winners", winners(seasons)),
        section("Download as CSV", h("div.season-files", ...files)),
      ];
    },
  );

  /** @param {number | "current"} season */
  function show(season) {
    shown = season;
    return part.reload();
  }

  /** @param {SeasonView} view */
  function chooser({ season, seasons }) {
    const choice = select(
      seasons.map(({ number, name, closed_at }) => [closed_at ? number : "current", name]),
      season.closed_at ? season.number : "current",
    );
    choice.ariaLabel = "Season";
    choice.addEventListener("change", async () => {
      await show(choice.value === "current" ? "current" : Number(choice.value));
      part.element.querySelector("select")?.focus();
    });
    return choice;
  }

  return part;
}

/** @param {ClubClient} club @param {SeasonInfo} season @param {RoomKind} kind
 * @param {SeasonTable} table */
function tableSection(club, season, kind, table) {
  const standings = [
    standingsTable(club, season, kind, table.standings),
    smallPrint(kind === "cash" ? "Big blinds won, less those lost." : scoringWords(season)),
  ];
  const race = table.games > 1 ? [h("h3", "The race"), raceChart(kind, table)] : [];
  const content = table.players > LONG_TABLE ? [race, standings] : [standings, race];
  return section(TABLES[kind].title, ...content.flat());
}

/** Each winner, or group that shares a title, with what they won. @param {SeasonInfo} season */
function titleLines({ titles }) {
  /** @type {Map<string, string[]>} */
  const lines = new Map();
  for (const kind of new Set(titles.map((title) => title.kind))) {
    const holders = titles.filter((title) => title.kind === kind);
    const names = listed(holders.map(({ name }) => name));
    const how = `${TABLES[kind].title}: ${earned(kind, holders[0].total)}`;
    lines.set(names, [...(lines.get(names) ?? []), how]);
  }
  return [...lines].map(([names, won]) => ({ names, won }));
}

/** @param {SeasonInfo} season */
function crown(season) {
  const people = new Set(season.titles.map(({ name }) => name));
  return h(
    "section.crown.felt",
    icon("trophy"),
    h("h2", `${people.size > 1 ? "Winners" : "Winner"} of ${season.name}`),
    ...titleLines(season).map(({ names, won }) =>
      h("p", h("b", names), ...won.map((how) => h("span", ` ${how}`))),
    ),
  );
}

/** @param {SeasonInfo[]} seasons */
function winners(seasons) {
  const closed = seasons.slice(0, -1).reverse();
  const items = closed.map((season) => {
    const lines = titleLines(season).map(({ names, won }) =>
      h("p", h("b", names), ` · ${dotted(...won)}`),
    );
    return h("li", h("div", h("h3", season.name), ...lines));
  });
  return h("ul.records", ...items);
}
