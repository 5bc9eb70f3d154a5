import { fill, h } from "../../lib/dom.js";
import { capitalised, counted, messageOf } from "../../lib/format.js";
import { button, iconButton } from "../../ui/buttons.js";
import { field, problemLine, select, submitButton } from "../../ui/form.js";
import { finePercent } from "../format.js";
import { band, lookupTable, swatch } from "./bands.js";
import { queryLoader, isBadQuery, RANKS, tryLaterCard } from "./query.js";

const EXAMPLE = "cards=A+6&against=10";
const MOST_OPPONENTS = 8;
const RESULTS = /** @type {const} */ (["win", "tie", "lose"]);

/** @param {number} chance */
const percent = (chance) => finePercent(chance, 2);

/** @param {HTMLElement} main @param {AbortSignal} leaving */
export function showOdds(main, leaving) {
  const query = new URLSearchParams(location.search || EXAMPLE);
  const inputs = makeInputs(query);
  const opponents = opponentRows(query, update);
  const problem = problemLine();
  const results = h("div.odds-results");
  const ask = queryLoader("odds", results, leaving, onOdds, onError);

  function update() {
    problem.textContent = "";
    return ask({ cards: inputs.cards.value, ...opponents.read(), stand_on: inputs.stand_on.value });
  }

  /** @param {OddsReport} odds */
  function onOdds(odds) {
    opponents.showAsRead(odds.against?.split(" ") ?? []);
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
    field("Once you hit, stop", inputs.stand_on),
    opponents.element,
    opponents.add,
    submitButton("Work it out"),
    problem,
  );
  main.append(form, results);
  return update();
}

/** A list that also has whatever the address chose.
 * @param {[string, string][]} options @param {string} chosen */
function choice(options, chosen) {
  const isListed = options.some(([value]) => value === chosen);
  return select(isListed ? options : [...options, [chosen, chosen]], chosen);
}

/** @param {(number | string)[]} values @param {(value: any) => string} label
 * @returns {[string, string][]} */
const each = (values, label) => values.map((value) => [String(value), label(value)]);

/** An up card and a number of hits for each. @param {URLSearchParams} query @param {() => unknown} update */
function opponentRows(query, update) {
  /** @param {string} key */
  const given = (key) => query.getAll(key).flatMap((text) => text.match(/[^\s,]+/g) ?? []);
  /** @param {string} up */
  const opponent = (up, hits = "?") => ({
    up: choice(each(RANKS, String), up),
    hits: choice(
      [
        ["?", "Not known"],
        ...each([0, 1, 2, 3, 4, 5], (cards) => (cards ? counted(cards, "card") : "No cards")),
      ],
      hits,
    ),
  });
  let rows = given("against").map((up, index) => opponent(up, given("hits")[index]));
  const element = h("div.odds-opponents");
  const add = button("Add opponent", () => change([...rows, opponent("7")]), { symbol: "plus" });

  /** @param {typeof rows} changed */
  function change(changed) {
    const isLonger = changed.length > rows.length;
    rows = changed;
    draw();
    (isLonger ? rows[rows.length - 1].up : add).focus();
    update();
  }

  function draw() {
    add.disabled = rows.length >= MOST_OPPONENTS;
    const drawn = rows.map((row, index) => {
      const remove = () => change(rows.filter((other) => other !== row));
      const name = `Opponent ${index + 1}`;
      return h(
        "div",
        field(`${name} shows`, row.up),
        field("and drew", Object.assign(row.hits, { ariaLabel: `${name} drew` })),
        iconButton("close", `Remove ${name.toLowerCase()}`, remove),
      );
    });
    fill(element, ...drawn);
  }

  function read() {
    const [ups, hits] = [rows.map((row) => row.up.value), rows.map((row) => row.hits.value)];
    return { against: ups.join(), hits: hits.some((cards) => cards !== "?") ? hits.join() : "" };
  }

  /** An address may spell cards in any way, such as "t5". @param {string[]} ups */
  function showAsRead(ups) {
    const ranks = ups.map((up) => up.replace(/[JQK]/, "10"));
    if (ranks.join() === read().against) return;
    rows = ranks.map((up, index) => opponent(up, rows[index]?.hits.value));
    draw();
  }

  draw();
  return { element, add, read, showAsRead };
}

/** @param {URLSearchParams} query */
function makeInputs(query) {
  return {
    cards: h("input", {
      value: query.get("cards") ?? "",
      placeholder: "A 6",
      maxlength: 60,
      autocomplete: "off",
      autocapitalize: "characters",
      spellcheck: "false",
    }),
    stand_on: choice(
      [
        ["1", "After one card"],
        ...each([12, 13, 14, 15, 16, 17, 18, 19, 20, 21], (total) => `At ${total}`),
        ["22", "Never"],
      ],
      query.get("stand_on") ?? "17",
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
    against &&
      card(
        against.includes(" ") ? "The best of their hands" : "Their final hand",
        lookupTable(["Hand", "Chance"], theirs),
      ),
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
