import { h, setText } from "../../lib/dom.js";
import { capitalised } from "../../lib/format.js";
import { field, select } from "../../ui/form.js";
import { cellInput, cellValue, rowEditor } from "./row-editor.js";

/**
 * @param {TournamentSettings} settings @param {() => void} onChange
 * @param {(isOwn: boolean) => void} onOwnership Told whether the levels are the host's own
 */
export function levelsEditor({ levels: own, levels_by }, onChange, onOwnership) {
  const unit = select(
    [
      ["minutes", "Minutes"],
      ["hands", "Hands"],
    ],
    own ? unitOf(own[0]) : levels_by,
  );
  const lengthHeading = h("span");
  const editor = rowEditor({
    noun: "level",
    own,
    makeRow: levelRow,
    following: ({ big_blind, minutes, hands }) => ({
      big_blind: 2 * Number(big_blind) || undefined,
      minutes,
      hands,
    }),
    resetLabel: "Back to generated",
    onChange: () => (refresh(), onChange()),
  });
  const headings = [
    h("span", {}, "#"),
    h("span", {}, "Big blind"),
    lengthHeading,
    h("span", {}, "Break after, min"),
  ];
  const element = h(
    "div",
    { class: "levels-editor stack" },
    h(
      "p",
      { class: "hint" },
      "The small blind and the ante follow the big blind. After the last level, the stakes go on rising.",
    ),
    h(
      "div",
      {},
      h("div", { class: "edit-row headings", "aria-hidden": "true" }, ...headings),
      editor.list,
    ),
    editor.buttons,
  );

  function refresh() {
    const units = new Set(editor.rows().map((row) => row.unit()));
    setText(lengthHeading, units.size > 1 ? "Length" : capitalised([...units][0] ?? unit.value));
    element.classList.toggle("mixed", units.size > 1);
    onOwnership(editor.isOwn());
  }

  unit.addEventListener("input", () => {
    if (editor.isOwn())
      for (const row of editor.rows()) row.measureIn(/** @type {LevelUnit} */ (unit.value));
    refresh();
  });
  refresh();
  return {
    element,
    unit: field("Levels by", unit),
    /** @param {Plan} plan */
    showPlan({ levels }) {
      editor.suggest(levels);
      refresh();
    },
    read: () => ({ levels: editor.read(), levels_by: unit.value }),
  };
}

/** @param {Partial<Level>} level @returns {LevelUnit} */
const unitOf = ({ hands }) => (hands ? "hands" : "minutes");

/** @param {Partial<Level>} level */
function levelRow(level) {
  let unit = unitOf(level);
  let number = 0;
  const [big, length] = [cellInput(level.big_blind), cellInput(level[unit])];
  const pause = cellInput(level.break_after || "", "–");
  const [label, unitLabel] = [h("b"), h("small", { class: "unit" })];

  /** @param {number} position */
  function renumber(position) {
    number = position;
    setText(label, `${number}`);
    setText(unitLabel, unit);
    const names = { "big blind": big, [unit]: length, "break after": pause };
    for (const [name, input] of Object.entries(names))
      input.setAttribute("aria-label", `Level ${number} ${name}`);
  }

  return {
    element: h("div", { class: "edit-row" }, label, big, h("div", {}, length, unitLabel), pause),
    renumber,
    unit: () => unit,
    /** @param {LevelUnit} wanted */
    measureIn(wanted) {
      unit = wanted;
      renumber(number);
    },
    /** @returns {Partial<Level>} */
    read: () => ({
      big_blind: cellValue(big),
      [unit]: cellValue(length),
      break_after: cellValue(pause),
    }),
  };
}
