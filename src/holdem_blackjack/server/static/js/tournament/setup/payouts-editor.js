import { h, setText } from "../../lib/dom.js";
import { chips, ordinal } from "../../lib/format.js";
import { cellInput, cellValue, rowEditor } from "./row-editor.js";

/** @param {number[] | null} own @param {() => void} onChange */
export function payoutsEditor(own, onChange) {
  const total = h("p", { class: "sum" });
  const editor = rowEditor({
    noun: "place",
    own,
    makeRow: payoutRow,
    following: () => Math.max(0, rounded(100 - sum())),
    resetLabel: "Back to automatic",
    onChange() {
      for (const row of editor.rows()) row.showPrize(undefined);
      showSum();
      onChange();
    },
  });
  const headings = ["Place", "Percent", "Prize, if full"].map((text) => h("span", {}, text));
  const element = h(
    "div",
    { class: "payouts-editor stack" },
    h(
      "div",
      {},
      h("div", { class: "edit-row headings", "aria-hidden": "true" }, ...headings),
      editor.list,
    ),
    total,
    editor.buttons,
  );

  /** @returns {number} */
  function sum() {
    return rounded(editor.rows().reduce((running, row) => running + (Number(row.read()) || 0), 0));
  }

  function showSum() {
    const gap = rounded(100 - sum());
    total.classList.toggle("off", editor.isOwn() && gap !== 0);
    if (!editor.isOwn()) setText(total, "Automatic: more places are paid as more enter.");
    else
      setText(
        total,
        `Total ${sum()}%${gap ? `: ${Math.abs(gap)}% ${gap > 0 ? "left to give" : "too much"}` : ""}`,
      );
  }

  showSum();
  return {
    element,
    /** @param {Plan} plan */
    showPlan({ payouts, prizes }) {
      editor.suggest(payouts);
      editor.rows().forEach((row, index) => row.showPrize(prizes[index]));
    },
    read: editor.read,
  };
}

/** Without the dust of binary fractions. @param {number} percent */
const rounded = (percent) => Number(percent.toFixed(6));

/** @param {number} percent */
function payoutRow(percent) {
  const [place, share, prize] = [h("b"), cellInput(percent || ""), h("span")];
  return {
    element: h("div", { class: "edit-row" }, place, share, prize),
    /** @param {number} number */
    renumber(number) {
      setText(place, ordinal(number));
      share.setAttribute("aria-label", `${ordinal(number)} place, percent`);
    },
    /** @param {number | undefined} amount */
    showPrize: (amount) => setText(prize, amount === undefined ? "" : chips(amount)),
    /** @returns {number} */
    read: () => cellValue(share) ?? 0,
  };
}
