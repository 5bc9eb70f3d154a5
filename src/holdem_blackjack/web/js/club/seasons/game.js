// One game's results, what organisers have done to them, and what they can do.

import { h, paragraph, smallPrint } from "../../lib/dom.js";
import { chips, counted, dotted } from "../../lib/format.js";
import { button, buttonRow } from "../../ui/buttons.js";
import { dataTable } from "../../ui/data-table.js";
import { openForm, submitButton } from "../../ui/form.js";
import { openCorrection, reasonField } from "./correction.js";
import { openFollowing } from "../loading.js";
import { aboutGame, day, figureCell, plain } from "./words.js";

/** @param {ClubClient} club @param {{id: string, name: string}} game */
export function openGame(club, { id, name }) {
  const load = () => club.get(`results/${id}`);
  openFollowing(name, club, load, (/** @type {GameResults} */ page) => {
    const { game, results, amendments } = page;
    const caution = cautionAbout(game);
    const hasBots = game.people > 0 && results.some(({ is_bot }) => is_bot);
    return [
      smallPrint(dotted(aboutGame(game), game.people > 0 && counted(game.people, "player"))),
      caution && h("p.warning", caution),
      (game.kind === "cash" ? ledger : places)(club, results),
      hasBots && smallPrint(game.kind === "cash" ? BOTS_IN_CASH : BOTS_IN_TOURNAMENTS),
      amendments.length > 0 && h("h3", "Changes"),
      ...amendments.map(({ at, text }) => h("p.amendment", h("small", day(at)), text)),
      club.view.is_organiser && !page.is_final && controls(club, page),
    ];
  });
}

const BOTS_IN_CASH = "Bots have no place in the standings.";
const BOTS_IN_TOURNAMENTS = "Points go by the places among the people, as if no bot had played.";

/** @param {GameListing} game */
function cautionAbout({ left_out, is_open, people }) {
  if (left_out) return "This game is left out of the season.";
  if (!people) return "This game earns nothing, since fewer than two people played.";
  return is_open ? "Nobody has ended this game. It counts as it stands, unless play goes on." : "";
}

/** @param {ClubClient} club @param {ResultView} result @param {...Child} cells */
const row = (club, { member }, ...cells) =>
  h("tr", { class: member === club.view.me.id && "me" }, ...cells);

/** @param {ResultView} result */
function nameCell({ name, member, is_bot, entries }) {
  const note = dotted(
    is_bot ? "bot" : !member && "not a member",
    entries > 1 && `${entries} entries`,
  );
  return h("th", { scope: "row" }, h("bdi", name), note && h("small", ` ${note}`));
}

/** @param {ClubClient} club @param {ResultView[]} results */
function places(club, results) {
  const hasPrizes = results.some(({ prize }) => prize > 0);
  const rows = results.map((result, index) => {
    const isTied = [index - 1, index + 1].some((other) => results[other]?.place === result.place);
    return row(
      club,
      result,
      h("td", `${isTied ? "=" : ""}${chips(result.place ?? 0)}`),
      nameCell(result),
      hasPrizes && h("td", result.prize ? chips(result.prize) : ""),
      h("td.net", result.points === null ? "" : plain(result.points)),
    );
  });
  const headings = ["#", "Player", ...(hasPrizes ? ["Prize"] : []), "Points"];
  return dataTable(headings, rows, { class: "data-table season-table" });
}

/** @param {ClubClient} club @param {ResultView[]} results */
function ledger(club, results) {
  const rows = results.map((result) =>
    row(
      club,
      result,
      nameCell(result),
      h("td", chips(result.bought)),
      h("td", chips(result.cashed_out)),
      figureCell("cash", result.net_bb),
    ),
  );
  return dataTable(["Player", "Bought", "Out", "Net BB"], rows);
}

/** @param {ClubClient} club @param {GameResults} page */
function controls(club, page) {
  const { id, left_out, is_open } = page.game;
  const label = left_out ? "Count it again" : "Leave it out";

  function ask() {
    const reason = reasonField(club);
    const effect = left_out ? "count toward the season again" : "earn no points and set no records";
    const fields = [paragraph(`This game will ${effect}. Everyone sees that you did this.`)];
    openForm(label, [...fields, reason.element], [submitButton(label)], () =>
      club.send("PUT", `results/${id}/left-out`, { left_out: !left_out, reason: reason.value() }),
    );
  }

  return buttonRow(
    button(label, ask),
    !is_open && button("Correct", () => openCorrection(club, page)),
  );
}
