// Whose turn it is in the explorer, and the actions that they can take.

import { h, smallPrint } from "../../lib/dom.js";
import { capitalised, chips, counted, dotted } from "../../lib/format.js";
import { field, numberInput, submitButton } from "../../ui/form.js";
import { percent } from "../format.js";
import { swatch } from "./bands.js";
import { paintOf } from "./grid.js";

/** @typedef {(actions: string[]) => unknown} Play */

const PHASES = ["round 1", "round 2", "draw", "round 3"];

/** @param {ExplorerPage} position @param {Play} play @param {(phase: string) => unknown} skipTo */
export function turnPanel(position, play, skipTo) {
  const { player, phase, seats, choices, raise_to: sizes, draws, folds_to } = position;
  if (player === null) {
    const title = h("h2", { tabindex: -1 }, phase === "over" ? "The hand is over" : "Showdown");
    const hint = smallPrint("Go back, or choose a step above, to play it differently.");
    return h("section.coach-card.turn-panel", h("div", title, hint));
  }
  const title = `${capitalised(phase)}: ${seats[player].name}`;
  const taken = position.steps[position.at]?.action;
  const buttons = choices.map((choice) =>
    h(
      "button",
      {
        type: "button",
        "aria-current": choice.action === taken && "true",
        onclick: () => play([choice.action]),
      },
      swatch(paintOf(choice, choices)),
      h("span", choice.label),
      " ",
      h("b", percent(choice.chance)),
    ),
  );
  const drawn = seats[player].drew ?? 0;
  const later = PHASES.slice(PHASES.indexOf(phase) + 1);
  return h(
    "section.coach-card.turn-panel",
    h("div", h("h2", { tabindex: -1 }, title), smallPrint(facts(position, drawn))),
    caveat(position),
    h("div.turn-choices", ...buttons),
    sizes && sizes[0] < sizes[1] && anySize(sizes, play),
    draws.length > 1 &&
      jumpButtons(
        "Cards drawn",
        draws.map((actions, more) => [String(drawn + more), () => play(actions)]),
      ),
    jumpButtons(
      "Fold to",
      folds_to.map(([seat, actions]) => [seats[seat].short_name, () => play(actions)]),
    ),
    jumpButtons(
      "Skip to",
      later.map((name) => [capitalised(name), () => skipTo(name)]),
    ),
  );
}

/** @param {ExplorerPage} position @param {number} drawn */
const facts = ({ phase, pot, exact, strategy }, drawn) =>
  dotted(
    `Pot ${chips(pot)}`,
    phase === "round 1" && "Up cards come next round",
    drawn && `Has drawn ${counted(drawn, "card")}`,
    strategy
      ? `${exact ? "From" : "Estimated with"} ${strategy}`
      : exact
        ? "From the solved game"
        : "Estimates",
  );

/** @param {ExplorerPage} position */
function caveat({ steps, unusual }) {
  if (unusual === null) return null;
  const { phase, label } = steps[unusual];
  const where = phase === "draw" ? "the draw" : phase;
  const cause = `The coach hardly ever plays this seat’s “${label}” in ${where}`;
  return h("p.warning", { role: "note" }, `${cause}, so its range here is a guess.`);
}

/** @param {[number, number]} sizes @param {Play} play */
function anySize([least, most], play) {
  const amount = numberInput("", least, most);
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    play([`cbr ${amount.valueAsNumber}`]);
  }
  const label = `Another size, ${chips(least)} to ${chips(most)}`;
  return h("form.turn-size", { onsubmit }, field(label, amount), submitButton("Play", ""));
}

/** @param {string} title @param {[string, () => unknown][]} jumps */
function jumpButtons(title, jumps) {
  const buttons = jumps.map(([label, onclick]) => h("button", { type: "button", onclick }, label));
  const attributes = { role: "group", "aria-label": title };
  return jumps.length > 0 && h("div.turn-jumps", attributes, h("span", title), ...buttons);
}
