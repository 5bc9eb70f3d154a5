// The explorer's table: its seats, rivals, stacks and rules.

import { h, smallPrint } from "../../lib/dom.js";
import { capitalised, dotted } from "../../lib/format.js";
import { botTitle } from "../../ui/bot-level.js";
import { button } from "../../ui/buttons.js";
import { columns, field, numberInput, openForm, select, submitButton } from "../../ui/form.js";
import { SettingsFields } from "../../ui/settings-fields.js";
import { callCoach } from "../api.js";
import { queryText } from "./query.js";

/** @typedef {Record<string, string>} Query */
/** @typedef {(change: Query) => unknown} Move */

const SEATS = [2, 3, 4, 5, 6, 7, 8, 9];
/** At another table, the same actions may not be legal. */
const NEW_HAND = { line: "", at: "" };
const NO_TOURNAMENT = { prizes: "", other_stacks: "" };

const depths = new Intl.NumberFormat("en-US", { notation: "compact", maximumSignificantDigits: 3 });

/** @param {number} stack @param {{big_blind: number}} rules */
export const depthOf = (stack, { big_blind }) => `${depths.format(stack / big_blind)} BB`;

/** @param {object} rules @returns {Query} */
const asQuery = (rules) =>
  Object.fromEntries(Object.entries(rules).map(([key, value]) => [key, String(value)]));

/** @param {number[]} stacks */
const stacksText = (stacks) => (new Set(stacks).size > 1 ? stacks.join() : String(stacks[0]));

/** @param {ExplorerPage} position @param {Query} query @param {Move} move */
export function tableBar(position, query, move) {
  const { seats, table, styles, player } = position;
  const count = select(
    SEATS.map((each) => [each, String(each)]),
    seats.length,
  );
  count.dataset.key = "seats";
  count.onchange = () => {
    /** What is given seat by seat cannot carry over. @param {string} key */
    const kept = (key) => (query[key]?.includes(",") ? "" : query[key]);
    const alike = { stacks: kept("stacks"), rivals: kept("rivals") };
    move({ ...NEW_HAND, ...NO_TOURNAMENT, ...alike, seats: count.value, up: "" });
  };

  const taken = new Set(seats.filter((_, seat) => seat !== player).map(({ style }) => style));
  /** @type {import("../../ui/form.js").Option[]} */
  const options = styles.map((style) => [style, botTitle(style)]);
  const mixed = taken.size > 1 ? query.rivals : null;
  const rivals = mixed
    ? select([[mixed, "As they were"], ...options], mixed)
    : select(options, [...taken][0]);
  rivals.dataset.key = "rivals";
  rivals.onchange = () =>
    move({ rivals: rivals.value === "expert" ? "" : rivals.value, held: query.held });

  const edit = button("Table", () => openTableForm(position, query, move), { symbol: "settings" });
  edit.dataset.key = "table";
  const isReply = [...taken].some((style) => style !== "expert");
  const summary = dotted(
    capitalised(table),
    query.prizes && "With the tournament’s prizes",
    isReply && "The grid is the best reply to these rivals",
  );
  return [
    h("div.table-bar", field("Seats", count), field("Rivals play as", rivals), edit),
    h("div.table-summary", smallPrint(summary), ownSolution(position, move)),
  ];
}

/** Offers the table that the server's own strategy is for. @param {ExplorerPage} position @param {Move} move */
function ownSolution({ own_solution: own, strategy }, move) {
  if (!own || strategy) return null;
  const table = { ...asQuery(own.rules), seats: "2", stacks: String(own.stack) };
  const open = () => move({ ...NEW_HAND, ...NO_TOURNAMENT, ...table, up: "", rivals: "" });
  return button(`Study ${own.name}`, open);
}

/** @param {ExplorerPage} position @param {Query} query @param {Move} move */
function openTableForm({ seats, rules }, query, move) {
  const settings = new SettingsFields(rules);
  const stacks = seats.map(({ starting_stack }) => numberInput(starting_stack, 1));
  const every = numberInput("", 1);
  every.required = false;
  every.addEventListener("input", () => {
    if (every.valueAsNumber) for (const each of stacks) each.valueAsNumber = every.valueAsNumber;
  });
  const fields = [
    columns(
      settings.number("ante", "Ante", 0),
      settings.number("small_blind", "Small blind", 0),
      settings.number("big_blind", "Big blind", 1),
    ),
    field("Set every stack to", every),
    columns(...stacks.map((stack, seat) => field(`${seats[seat].short_name} stack`, stack))),
    settings.houseRules(),
  ];
  const dialog = openForm("Stacks and rules", fields, [submitButton("Deal")], async () => {
    const chips = stacksText(stacks.map((stack) => stack.valueAsNumber));
    const table = { ...asQuery(settings.read()), stacks: chips, seats: String(seats.length) };
    const change = { ...NEW_HAND, ...table, held: "" };
    // Asked first, so that a refusal is shown in the form and nothing typed is lost.
    await callCoach("GET", `explorer${queryText({ ...query, ...change })}`);
    if (dialog.element.open) move(change);
  });
}
