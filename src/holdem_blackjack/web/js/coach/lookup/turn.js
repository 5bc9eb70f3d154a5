// Whose turn it is in the explorer, and the actions that they can take.

import { h, smallPrint } from "../../lib/dom.js";
import { capitalised, chips, counted, dotted } from "../../lib/format.js";
import { field, numberInput, submitButton } from "../../ui/form.js";
import { percent } from "../format.js";
import { swatch } from "./bands.js";
import { paintOf } from "./grid.js";

/** @typedef {(actions: string[]) => unknown} Play */

export const SEATS = ["Small blind", "Big blind"];

/** @param {Position} position @param {Play} play */
export function turnPanel(position, play) {
  const { player, phase, choices, raise_to: sizes, draws, shortcuts } = position;
  const title = player === null ? "The hand is over" : `${capitalised(phase)}: ${SEATS[player]}`;
  const hint = player === null ? "Choose a step above to play it differently." : facts(position);
  const taken = position.steps[position.at]?.choice.action;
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
  const drawn = player === null ? 0 : position.hits[player];
  return h(
    "section.coach-card.turn-panel",
    h("div", h("h2", { tabindex: -1 }, title), smallPrint(hint)),
    player !== null && caveat(position),
    player !== null && h("div.turn-choices", ...buttons),
    sizes && sizes[0] < sizes[1] && anySize(sizes, play),
    draws.length > 1 &&
      jumpButtons(
        "Cards drawn",
        draws.map((actions, more) => [String(drawn + more), actions]),
        play,
      ),
    jumpButtons(
      "Skip to",
      Object.entries(shortcuts).map(([name, actions]) => [capitalised(name), actions]),
      play,
    ),
  );
}

/** @param {Position} position */
function facts({ phase, pot, up, hits, player }) {
  if (phase === "round 1") return dotted(`Pot ${chips(pot)}`, "The up cards come after this round");
  const hands = SEATS.map((name, seat) => {
    const isDone = phase === "round 3" || (phase === "draw" && seat < (player ?? 0));
    const drew = hits[seat] ? `, drew ${counted(hits[seat], "card")}` : isDone && ", stood pat";
    return `${name} shows ${up[seat]}${drew || ""}`;
  });
  return dotted(`Pot ${chips(pot)}`, ...hands);
}

/** @param {Position} position */
function caveat({ steps, unusual, exact }) {
  if (unusual === null && exact) return null;
  let cause = "The solution never comes here";
  if (unusual !== null) {
    const { player, phase, choice } = steps[unusual];
    const how = choice.chance < 1e-5 ? "never" : "hardly ever";
    const where = phase === "draw" ? "the draw" : phase;
    cause = `The solution’s ${SEATS[player].toLowerCase()} ${how} plays “${choice.label}” at that point in ${where}`;
  }
  const effect = exact ? "these figures are rough" : "these values are only estimates";
  return h("p.warning", { role: "note" }, `${cause}, so ${effect}.`);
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

/** @param {string} title @param {[string, string[]][]} lines @param {Play} play */
function jumpButtons(title, lines, play) {
  const buttons = lines.map(([label, actions]) =>
    h("button", { type: "button", onclick: () => play(actions) }, label),
  );
  const attributes = { role: "group", "aria-label": title };
  return lines.length > 0 && h("div.turn-jumps", attributes, h("span", title), ...buttons);
}
