import { h, setText } from "../../lib/dom.js";
import { capitalised } from "../../lib/format.js";
import { checkbox, checkField, field, select } from "../../ui/form.js";
import { cellInput, cellValue, rowEditor } from "./row-editor.js";

/** @typedef {Partial<Level>} Draft */

/**
 * @param {TournamentSettings} settings @param {() => void} onChange
 * @param {(isOwn: boolean) => void} onOwnership Told whether the levels are the host's own
 */
export function levelsEditor(settings, onChange, onOwnership) {
  const own = settings.levels?.map(draft) ?? null;
  const unit = select(
    [
      ["minutes", "Minutes"],
      ["hands", "Hands"],
    ],
    own ? unitOf(own[0]) : settings.levels_by,
  );
  const detailed = checkbox(
    own?.some((level) => level.small_blind !== undefined || level.ante !== undefined) ?? false,
  );
  const lengthHeading = h("span");
  const editor = rowEditor({
    noun: "level",
    own,
    makeRow: (level) => levelRow(level, () => detailed.checked),
    following: (last) => ({
      big_blind: 2 * Number(last.big_blind) || undefined,
      minutes: last.minutes,
      hands: last.hands,
    }),
    resetLabel: "Back to generated",
    onChange: () => (refresh(), onChange()),
  });
  const headings = [
    h("span", {}, "#"),
    h("span", {}, "Big blind"),
    lengthHeading,
    h("span", {}, "Then break, min"),
  ];
  const element = h(
    "div",
    { class: "levels-editor stack" },
    checkField("Set small blinds and antes too", detailed),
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
    element.classList.toggle("detailed", detailed.checked);
    onOwnership(editor.isOwn());
  }

  unit.addEventListener("input", () => {
    if (editor.isOwn())
      for (const row of editor.rows()) row.measureIn(/** @type {LevelUnit} */ (unit.value));
    refresh();
  });
  detailed.addEventListener("input", refresh);
  refresh();
  return {
    element,
    unit: field("Levels by", unit),
    /** @param {Plan} plan */
    showPlan({ levels }) {
      editor.suggest(levels.map(draft));
      editor.rows().forEach((row, index) => row.showDefaults(levels[index]));
      refresh();
    },
    read: () => ({ levels: editor.read(), levels_by: unit.value }),
  };
}

/** @param {Draft} level @returns {LevelUnit} */
const unitOf = ({ hands }) => (hands === undefined || hands === null ? "minutes" : "hands");

/** A level without the stakes that merely follow its big blind, so that they go on following it.
 * @param {Draft} level @returns {Draft} */
function draft({ big_blind = 0, small_blind, ante, minutes, hands, break_after }) {
  return {
    big_blind,
    minutes: minutes ?? undefined,
    hands: hands ?? undefined,
    break_after: break_after || undefined,
    small_blind: small_blind === big_blind / 2 ? undefined : small_blind,
    ante: ante === big_blind / 4 ? undefined : ante,
  };
}

/** @param {Draft} level @param {() => boolean} isDetailed */
function levelRow(level, isDetailed) {
  let unit = unitOf(level);
  let number = 0;
  const [big, length] = [cellInput(level.big_blind), cellInput(level[unit])];
  const pause = cellInput(level.break_after, "–");
  const [small, ante] = [cellInput(level.small_blind), cellInput(level.ante)];
  const [label, unitLabel] = [h("b"), h("small", { class: "unit" })];
  const element = h(
    "div",
    { class: "edit-row" },
    label,
    big,
    h("div", {}, length, unitLabel),
    pause,
    h("div", { class: "lesser-stakes" }, field("Small blind", small), field("Ante", ante)),
  );

  /** @param {number} position */
  function renumber(position) {
    number = position;
    setText(label, `${number}`);
    setText(unitLabel, unit);
    const names = {
      "big blind": big,
      [unit]: length,
      "break after": pause,
      "small blind": small,
      ante,
    };
    for (const [name, input] of Object.entries(names))
      input.setAttribute("aria-label", `Level ${number} ${name}`);
  }

  return {
    element,
    renumber,
    unit: () => unit,
    /** @param {LevelUnit} wanted */
    measureIn(wanted) {
      unit = wanted;
      renumber(number);
    },
    /** @param {Level | undefined} planned */
    showDefaults(planned) {
      small.placeholder = `${planned?.small_blind ?? ""}`;
      ante.placeholder = `${planned?.ante ?? ""}`;
    },
    /** @returns {Draft} */
    read: () => ({
      big_blind: cellValue(big),
      [unit]: cellValue(length),
      break_after: cellValue(pause),
      ...(isDetailed() && { small_blind: cellValue(small), ante: cellValue(ante) }),
    }),
  };
}
