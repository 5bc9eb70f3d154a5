// The explorer's grid, and the figures for the cell that is chosen.

import { fill, h, smallPrint, srOnly } from "../../lib/dom.js";
import { capitalised } from "../../lib/format.js";
import { bigBlinds, finePercent, percent } from "../format.js";
import { band, lookupTable, swatch } from "./bands.js";

const RAISE_PAINTS = 4;
const SELDOM = 0.0005;
const KEY =
  "Each cell has the likeliest action and the value, in big blinds from here on. " +
  "The line under it shows how likely that hand is. Dark ones hardly ever get this far. " +
  "Choose a cell for the cards that it stands for, and each action’s value.";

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

/** @param {Cell} cell @param {Choice[]} choices */
const mixBand = ({ policy }, choices) =>
  band(choices.map((each) => ({ paint: paintOf(each, choices), share: policy[each.action] ?? 0 })));

/** "Fold", or "Bet 62%" when it mixes. @param {Cell} cell @param {Choice[]} choices */
function usualAction({ policy }, choices) {
  /** @type {Record<string, number>} */
  const kinds = {};
  for (const { kind, action } of choices) kinds[kind] = (kinds[kind] ?? 0) + (policy[action] ?? 0);
  const [[kind, chance]] = Object.entries(kinds).sort(([, a], [, b]) => b - a);
  return capitalised(kind) + (chance < 0.995 ? ` ${percent(chance)}` : "");
}

/** @param {ExplorerPage} position @param {(cards: string) => unknown} hold Asks about other cards
 * @param {HTMLElement} download */
export function grid(position, hold, download) {
  const { cells, choices, held } = position;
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
    fill(detail, ...cellDetail(cell, position, hold));
    // On a phone the foot of the grid is out of sight, so the figures open under their row.
    if (isWide()) key.before(detail);
    else buttons[cells.indexOf(cell)].after(detail);
  }

  const groups = [...new Set(cells.map(({ group }) => group))].flatMap((group) => [
    h("h3", group),
    h("div.cells", ...buttons.filter((_, index) => cells[index].group === group)),
  ]);
  const element = h("div.coach-card.holdings", ...groups, key, download);
  const first = cells.find(({ cards }) => cards === held) ?? (isWide() && likeliest);
  if (first) choose(first);
  return element;
}

const isWide = () => matchMedia("(min-width: 760px)").matches;

/** @param {Cell} cell @param {ExplorerPage} position @param {(cards: string) => unknown} hold */
function cellDetail(cell, { choices, phase, seats, player }, hold) {
  const held =
    cell.chance < 1e-5
      ? "the coach would have played it differently earlier"
      : `held ${finePercent(cell.chance)} of the time here`;
  const actions = choices
    .filter(({ action }) => action in cell.values)
    .map((choice) => {
      const [value, error] = [cell.values[choice.action], cell.errors[choice.action]];
      return [
        h("span", swatch(paintOf(choice, choices)), choice.label),
        percent(cell.policy[choice.action]),
        h("span", worth(value), error >= 0.005 && h("small", ` ±${bigBlinds(error)}`)),
      ];
    });
  const showing = phase === "round 1" ? "" : ` and ${seats[player ?? 0].up} showing: ${cell.total}`;
  const ways = cell.ways.map(([cards, share]) => {
    const state = { "aria-pressed": String(cards === cell.cards), "data-key": `way ${cards}` };
    const attributes = { type: "button", ...state, onclick: () => hold(cards) };
    return h("button", attributes, cards, " ", h("small", percent(share)));
  });
  return [
    h("h4", nameOf(cell), " ", h("small", held)),
    h("p.cell-cards", "These figures are for ", h("b", cell.cards), ` face down${showing}.`),
    lookupTable(["Action", "How often", "Value, BB"], actions),
    ways.length > 1 &&
      h(
        "div.cell-ways",
        { role: "group", "aria-label": "Ways to hold it" },
        smallPrint("Ways to hold it. Choose one for its own figures."),
        ...ways,
      ),
  ];
}
