// The explorer's grid, and the figures for the cell that is chosen.

import { fill, h, smallPrint, srOnly } from "../../lib/dom.js";
import { capitalised } from "../../lib/format.js";
import { bigBlinds, finePercent, percent } from "../format.js";
import { band, lookupTable, swatch } from "./bands.js";

const RAISE_PAINTS = 4;
const SELDOM = 0.0005;
const KEY =
  "Each cell has the likeliest action and the value, in big blinds from here on. " +
  "The line under it shows how likely that holding is; a dark cell hardly ever comes here.";

/** The largest raise has the deepest paint. @param {Choice} choice @param {Choice[]} all */
export function paintOf(choice, all) {
  if (choice.kind === "hit") return "raise-2";
  if (choice.kind === "fold") return "fold";
  if (choice.kind !== "bet" && choice.kind !== "raise") return "stay";
  const larger = all.length - 1 - all.indexOf(choice);
  const isAlone = all.filter(({ kind }) => kind === choice.kind).length === 1;
  return `raise-${isAlone ? 2 : Math.max(1, RAISE_PAINTS - larger)}`;
}

/** @param {number} value */
const worth = (value, digits = 2) => bigBlinds(value, { signed: true, digits });

/** @param {Cell} cell */
const nameOf = ({ group, label }) => (label === "Charlie" ? label : `${group} ${label}`);

/** @param {Holding} holding @param {Choice[]} choices */
const mixBand = ({ policy }, choices) =>
  band(choices.map((each) => ({ paint: paintOf(each, choices), share: policy[each.action] ?? 0 })));

/** "Fold", or "Bet 62%" when it mixes. @param {Holding} holding @param {Choice[]} choices */
function usualAction({ policy }, choices) {
  /** @type {Record<string, number>} */
  const kinds = {};
  for (const { kind, action } of choices) kinds[kind] = (kinds[kind] ?? 0) + (policy[action] ?? 0);
  const [[kind, chance]] = Object.entries(kinds).sort(([, a], [, b]) => b - a);
  return capitalised(kind) + (chance < 0.995 ? ` ${percent(chance)}` : "");
}

/** @param {Position} position */
export function grid({ cells, choices }) {
  const likeliest = cells.reduce((best, cell) => (cell.chance > best.chance ? cell : best));
  const detail = h("section.cell-detail", { "aria-live": "polite" });
  const key = smallPrint(KEY);
  const buttons = cells.map(cellButton);

  /** @param {Cell} cell */
  function cellButton(cell) {
    const element = h(
      "button.cell",
      {
        type: "button",
        "data-seldom": cell.chance < SELDOM,
        "aria-pressed": "false",
        onclick: () => choose(cell),
        // A press would move the grid under the finger before its click.
        onfocus: () => element.matches(":focus-visible") && choose(cell),
      },
      mixBand(cell, choices),
      srOnly(cell.label === "Charlie" ? "" : cell.group),
      h("b", { "data-long": cell.label.length > 2 }, cell.label),
      h("span", usualAction(cell, choices)),
      srOnly("worth"),
      h("span", worth(cell.value, 1)),
    );
    element.style.setProperty("--likely", String(cell.chance / likeliest.chance));
    return element;
  }

  /** @param {Cell} cell */
  function choose(cell) {
    buttons.forEach((each, index) => each.setAttribute("aria-pressed", `${cells[index] === cell}`));
    fill(detail, ...cellDetail(cell, choices));
    // On a phone the foot of the grid is out of sight, so the figures open under their row.
    if (isWide()) key.before(detail);
    else buttons[cells.indexOf(cell)].after(detail);
  }

  const groups = [...new Set(cells.map(({ group }) => group))].flatMap((group) => [
    h("h3", group),
    h("div.cells", ...buttons.filter((_, index) => cells[index].group === group)),
  ]);
  const element = h("div.coach-card.holdings", ...groups, key);
  if (isWide()) choose(likeliest);
  return element;
}

const isWide = () => matchMedia("(min-width: 760px)").matches;

/** @param {Cell} cell @param {Choice[]} choices */
function cellDetail(cell, choices) {
  const held = (/** @type {number} */ chance) => (chance < 1e-7 ? "0%" : finePercent(chance));
  const actions = choices
    .filter(({ action }) => action in cell.values)
    .map((choice) => [
      h("span", swatch(paintOf(choice, choices)), choice.label),
      percent(cell.policy[choice.action]),
      worth(cell.values[choice.action]),
    ]);
  const hands = cell.hands.map((hand) => [
    hand.label,
    held(hand.chance),
    h("span.hand-mix", usualAction(hand, choices), mixBand(hand, choices)),
    worth(hand.value),
  ]);
  return [
    h("h4", nameOf(cell), " ", h("small", `held ${held(cell.chance)} of the time here`)),
    lookupTable(["Action", "How often", "Value"], actions),
    hands.length > 0 && lookupTable(["Face down", "Held", "Mostly", "Value"], hands),
  ];
}
