import { h, spoken } from "../lib/dom.js";
import { percent } from "./words.js";

/** Each has a pattern of its own, so that colour is never needed. */
const OUTCOMES = { loses: "You win", ties: "Tie", wins: "You lose", mixed: "Could go either way" };

/** Less than this gets neither a figure nor a place in the key. */
const NEGLIGIBLE = 0.005;

/** A bar chart for each rival, over one key. @param {Assessment} assessment */
export function likelyTotals({ rivals, phase }) {
  // One card is not yet a hand to compare with theirs.
  const compared = phase !== "round 1";
  const bars = rivals.flatMap((rival) => rival.bars).filter((bar) => bar.chance >= NEGLIGIBLE);
  const tallest = Math.max(...bars.map((bar) => bar.chance));
  const key = Object.entries(OUTCOMES)
    .filter(([outcome]) => bars.some((bar) => bar.against_you === outcome))
    .map(([outcome, words]) => h("span", {}, h("i", { "data-outcome": outcome }), words));
  return h(
    "div",
    { class: "likely", "data-many": rivals.length > 2 },
    ...rivals.map((rival) => chart(rival, tallest, compared)),
    compared && h("p", { class: "likely-key" }, phase !== "round 3" && "If you stand:", ...key),
  );
}

/** @param {LikelyTotals} rival @param {number} tallest @param {boolean} compared */
function chart({ name, drawn, bars }, tallest, compared) {
  const columns = bars.map(({ label, chance, against_you }) => {
    const column = h(
      "li",
      {},
      h("span", { class: "likely-total" }, label),
      h("i", { "data-outcome": compared ? against_you : "open" }),
      h("span", { class: chance < NEGLIGIBLE ? "spoken" : "likely-chance" }, percent(chance)),
      compared && spoken(OUTCOMES[against_you]),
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
