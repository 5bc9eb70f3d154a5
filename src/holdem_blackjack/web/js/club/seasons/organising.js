// What an organiser does to a season: its name and points, closing it, and reopening it.

import { h, setText, smallPrint } from "../../lib/dom.js";
import { button, buttonRow } from "../../ui/buttons.js";
import { field, numberInput, openForm, select, submitButton, titleInput } from "../../ui/form.js";
import { confirmChange } from "../confirm.js";
import { tablesOf } from "./table.js";
import { earned, FORMULAS, listed } from "./words.js";

/** @param {ClubClient} club @param {SeasonView} view
 * @param {(season: number) => void} show Turns the page to that season */
export function seasonControls(club, view, show) {
  const { season, seasons } = view;
  if (season.closed_at === null) {
    const close = () => openClosing(club, view, show);
    return buttonRow(
      button("Name and points", () => openSettings(club, season)),
      tablesOf(view).length > 0 && button("Close the season", close),
    );
  }
  const isLatest = season.number === seasons.length - 1;
  return isLatest && button("Reopen", () => openReopening(club, season), { variant: "quiet" });
}

/** @param {ClubClient} club @param {SeasonInfo} season */
function openSettings(club, season) {
  const name = titleInput(season.name, club.defaults);
  const formula = select(
    Object.entries(FORMULAS).map(([value, words]) => [value, words.name]),
    season.formula,
  );
  const best = numberInput(season.best ?? "", 1);
  Object.assign(best, { required: false, placeholder: "All", name: "best" });
  const about = h("p.hint", { "aria-live": "polite" });
  const explain = () => setText(about, FORMULAS[/** @type {Formula} */ (formula.value)].about);
  formula.addEventListener("change", explain);
  explain();
  const fields = [
    field("The season’s name", name),
    field("Points for a tournament", formula),
    about,
    field("How many of each member’s best tournaments count", best),
    smallPrint("A change applies to the whole season, and everyone sees that you made it."),
  ];
  openForm("Name and points", fields, [submitButton("Save")], () =>
    club.send("PUT", `seasons/${season.number}`, {
      name: name.value,
      formula: formula.value,
      best: best.value ? best.valueAsNumber : null,
    }),
  );
}

/** @param {ClubClient} club @param {SeasonView} view @param {(season: number) => void} show */
function openClosing(club, view, show) {
  const { number, name } = view.season;
  const next = titleInput(`Season ${number + 1}`, club.defaults);
  const outcomes = tablesOf(view).map(([kind, { standings }]) => {
    const leaders = standings.filter(({ rank }) => rank === 1).map((leader) => leader.name);
    const wins = `${leaders.length > 1 ? "share" : "wins"} the ${kind === "cash" ? "cash games" : "tournaments"}`;
    return h("p", h("b", listed(leaders)), ` ${wins}, with ${earned(kind, standings[0].total)}.`);
  });
  const fields = [
    ...outcomes,
    smallPrint("Its results are then kept as they are. Everyone starts the next season at zero."),
    field("The next season’s name", next),
  ];
  openForm(`Close ${name}?`, fields, [submitButton("Close the season")], async () => {
    await club.send("POST", `seasons/${number}/close`, { name: next.value });
    show(number);
  });
}

/** @param {ClubClient} club @param {SeasonInfo} season */
function openReopening(club, { number, name }) {
  const effect = "Its titles are taken back. This is possible until the next season has a game.";
  const reopen = () => club.send("POST", `seasons/${number}/reopen`);
  confirmChange(`Reopen ${name}?`, effect, "Reopen", reopen, "primary");
}
