import { h, spoken } from "../lib/dom.js";
import { percent } from "./words.js";

/** Each has a pattern of its own, so that colour is never needed. */
const OUTCOMES = { loses: "You win", ties: "Tie", wins: "You lose", mixed: "Could go either way" };

/** A bar chart for each rival, over one key. @param {LikelyTotals[]} rivals */
export function likelyTotals(rivals) {
  const bars = rivals.flatMap((rival) => rival.bars);
  const tallest = Math.max(...bars.map((bar) => bar.chance));
  const key = Object.entries(OUTCOMES)
    .filter(([outcome]) => bars.some((bar) => bar.against_you === outcome))
    .map(([outcome, words]) => h("span", {}, h("i", { "data-outcome": outcome }), words));
  return h(
    "div",
    { class: "likely", "data-many": rivals.length > 2 },
    ...rivals.map((rival) => chart(rival, tallest)),
    h("p", { class: "likely-key", "aria-hidden": "true" }, ...key),
  );
}

/** @param {LikelyTotals} rival @param {number} tallest */
function chart({ name, drawn, bars }, tallest) {
  const columns = bars.map(({ label, chance, against_you }) => {
    const column = h(
      "li",
      {},
      h("span", { class: "likely-total" }, label),
      h("i", { "data-outcome": against_you }),
      h("span", { class: chance < 0.005 ? "spoken" : "likely-chance" }, percent(chance)),
      spoken(OUTCOMES[against_you]),
    );
    column.style.setProperty("--share", String(chance / tallest));
    return column;
  });
  const caption = drawn ? " probably holds" : " will probably end on";
  return h(
    "figure",
    {},
    h("figcaption", {}, h("b", {}, h("bdi", {}, name)), caption),
    h("ol", {}, ...columns),
  );
}
