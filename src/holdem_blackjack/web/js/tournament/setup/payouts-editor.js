import { readNumber } from "../../lib/amounts.js";
import { h, setText } from "../../lib/dom.js";
import { chips, ordinal } from "../../lib/format.js";
import { numberInput } from "../../ui/form.js";
import { rowEditor } from "./row-editor.js";

/** @param {number[] | null} own */
export function payoutsEditor(own) {
  const total = h("p.sum");
  const editor = rowEditor({
    noun: "place",
    own,
    makeRow: payoutRow,
    following: () => Math.max(0, rounded(100 - sum())),
    resetLabel: "Back to automatic",
  });
  const headings = ["Place", "Percent", "Prize, if full"].map((text) => h("span", text));
  const element = h(
    "div.payouts-editor.stack",
    h("div", h("div.edit-row.headings", { "aria-hidden": "true" }, ...headings), editor.list),
    total,
    editor.buttons,
  );

  /** @returns {number} */
  function sum() {
    return rounded(editor.rows().reduce((running, row) => running + (Number(row.read()) || 0), 0));
  }

  /** @param {boolean} [isAccepted] as three of 33.3% are, for thirds */
  function showSum(isAccepted) {
    const gap = isAccepted ? 0 : rounded(100 - sum());
    total.classList.toggle("off", editor.isOwn() && gap !== 0);
    const excess = `${Math.abs(gap)}% ${gap > 0 ? "left to give" : "too much"}`;
    const words = gap ? `Total ${sum()}%: ${excess}` : "Total 100%";
    setText(total, editor.isOwn() ? words : "Automatic: more places are paid as more enter.");
  }

  element.addEventListener("input", () => {
    for (const row of editor.rows()) row.showPrize(undefined);
    showSum();
  });
  showSum();
  return {
    element,
    /** @param {TournamentPlan} plan */
    showPlan({ payouts, prizes }) {
      editor.suggest(payouts);
      editor.rows().forEach((row, index) => row.showPrize(prizes[index]));
      showSum(true);
    },
    read: editor.read,
  };
}

/** Without floating-point error. @param {number} percent */
const rounded = (percent) => Number(percent.toFixed(6));

/** @param {number} percent */
function payoutRow(percent) {
  const share = numberInput(percent || "", 0, 100, (name, text, limits) =>
    readNumber(name, String(text).replace(/%\s*$/, ""), limits),
  );
  share.inputMode = "decimal";
  const [place, prize] = [h("b"), h("span")];
  return {
    element: h("div.edit-row", place, share, prize),
    /** @param {number} number */
    renumber(number) {
      setText(place, ordinal(number));
      share.setAttribute("aria-label", `${ordinal(number)} place, percent`);
    },
    /** @param {number | undefined} amount */
    showPrize: (amount) => setText(prize, amount === undefined ? "" : chips(amount)),
    /** @returns {number} */
    read: () => share.valueAsNumber,
  };
}
