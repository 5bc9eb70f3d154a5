import { fill, h } from "../../lib/dom.js";
import { capitalised, counted, messageOf } from "../../lib/format.js";
import { field, problemLine, select, submitButton } from "../../ui/form.js";
import { finePercent } from "../format.js";
import { band, lookupTable, swatch } from "./bands.js";
import { queryLoader, isBadQuery, RANKS, tryLaterCard } from "./query.js";

const EXAMPLE = "cards=A+6&against=10";
const RESULTS = /** @type {const} */ (["win", "tie", "lose"]);

/** @param {number} chance */
const percent = (chance) => finePercent(chance, 2);

/** @param {HTMLElement} main @param {AbortSignal} leaving */
export function showOdds(main, leaving) {
  const inputs = makeInputs(new URLSearchParams(location.search || EXAMPLE));
  const problem = problemLine();
  const results = h("div.odds-results");
  const ask = queryLoader("odds", results, leaving, onOdds, onError);

  function update() {
    problem.textContent = "";
    inputs.hits.disabled = !inputs.against.value;
    const given = Object.entries(inputs).filter(([, input]) => !input.disabled);
    return ask(Object.fromEntries(given.map(([key, input]) => [key, input.value])));
  }

  /** @param {OddsReport} odds */
  function onOdds(odds) {
    inputs.against.value = odds.against?.replace(/[JQK]/, "10") ?? "";
    fill(results, ...report(odds));
  }

  /** @param {unknown} error */
  function onError(error) {
    if (isBadQuery(error)) problem.textContent = messageOf(error);
    fill(results, !isBadQuery(error) && tryLaterCard(error, update));
  }

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    update();
  }

  const form = h(
    "form.coach-card.odds-form",
    { onsubmit, onchange: update },
    field("Your cards", inputs.cards),
    field("Their up card", inputs.against),
    field("They drew", inputs.hits),
    field("Once you hit, stop", inputs.stand_on),
    submitButton("Work it out"),
    problem,
  );
  main.append(form, results);
  return update();
}

/** @param {URLSearchParams} query */
function makeInputs(query) {
  /** @param {string} key @param {[string, string][]} options */
  function choice(key, options, usual = "") {
    const chosen = query.get(key) ?? usual;
    const isListed = options.some(([value]) => value === chosen);
    return select(isListed ? options : [...options, [chosen, chosen]], chosen);
  }
  /** @param {(number | string)[]} values @param {(value: any) => string} label
   * @returns {[string, string][]} */
  const each = (values, label) => values.map((value) => [String(value), label(value)]);
  return {
    cards: h("input", {
      value: query.get("cards") ?? "",
      placeholder: "A 6",
      maxlength: 60,
      autocomplete: "off",
      autocapitalize: "characters",
      spellcheck: "false",
    }),
    against: choice("against", [["", "No opponent"], ...each(RANKS, String)]),
    hits: choice("hits", [
      ["", "Not known"],
      ...each([0, 1, 2, 3, 4, 5], (hits) => (hits ? counted(hits, "card") : "No cards")),
    ]),
    stand_on: choice(
      "stand_on",
      [
        ["1", "After one card"],
        ...each([12, 13, 14, 15, 16, 17, 18, 19, 20, 21], (total) => `At ${total}`),
        ["22", "Never"],
      ],
      "17",
    ),
  };
}

/** @param {OddsReport} odds */
function report({ cards, total, against, stand, hit, opponent, assumptions }) {
  const facing = against ? `, against ${against}` : "";
  const theirs = bestFirst(opponent).map(([name, chance]) => [capitalised(name), percent(chance)]);
  return [
    h("h2", { "aria-live": "polite" }, `${cards.join(" ")}: ${total}${facing}`),
    summary("Stand", stand),
    hit && summary("Hit", hit),
    h("ul.odds-assumed.hint", ...assumptions.map((text) => h("li", text))),
    totals("If you stand", stand),
    hit && totals("If you hit", hit),
    against && card("Their final hand", lookupTable(["Hand", "Chance"], theirs)),
  ];
}

/** @param {string} title @param {...(HTMLElement | null)} content */
const card = (title, ...content) => h("section.coach-card", h("h3", title), ...content);

/** @param {string} title @param {DrawOdds} plan */
function summary(title, { showdown, bust, charlie }) {
  /** @param {string} name @param {number} chance @param {HTMLElement} [mark] */
  const figure = (name, chance, mark) => h("div", h("dt", mark, name), h("dd", percent(chance)));
  const results = showdown
    ? RESULTS.map((key) => figure(capitalised(key), showdown[key], swatch(key)))
    : [];
  return card(
    title,
    showdown && band(RESULTS.map((key) => ({ paint: key, share: showdown[key] }))),
    h("dl", ...results, figure("Bust", bust), figure("Charlie", charlie)),
  );
}

/** @param {string} title @param {DrawOdds} plan */
function totals(title, plan) {
  if (Object.keys(plan.totals).length < 2) return null;
  const results = plan.showdown ? RESULTS : [];
  const rows = bestFirst(plan.totals).map(([name, chance]) => [
    capitalised(name),
    percent(chance),
    ...results.map((key) => finePercent(plan.showdown_with[name][key])),
  ]);
  return card(title, lookupTable(["Hand", "Chance", ...results.map(capitalised)], rows));
}

/** An object puts its numeric keys first, and rising. @param {Record<string, number>} chances */
function bestFirst(chances) {
  const entries = Object.entries(chances);
  const named = (/** @type {RegExp} */ pattern) => entries.filter(([name]) => pattern.test(name));
  return [...named(/^Charlie/), ...named(/^\d/).reverse(), ...named(/^bust/)];
}
