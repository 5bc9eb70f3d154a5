import { h, setText, smallPrint } from "../../lib/dom.js";
import { chips, counted, messageOf } from "../../lib/format.js";
import { button } from "../../ui/buttons.js";
import { openDialog } from "../../ui/dialog.js";
import { field, form, select, submitButton } from "../../ui/form.js";
import { structuresApi } from "../api.js";
import { doubled, levelRow, unitOf } from "./level-row.js";
import { confirmDiscard, rowEditor } from "./row-editor.js";

const UNITS = Object.entries({ minutes: "Minutes", hands: "Hands" });
const EXAMPLE = "Blinds, Minutes\n25/50, 20\n50/100, 20\nBreak, 10";

/**
 * @param {FlatTournamentSettings} settings
 * @param {(isOwn: boolean) => void} onOwnership Told whether the levels are the host's own
 */
export function levelsEditor({ levels: own, levels_by }, onOwnership) {
  const unit = select(UNITS, own ? unitOf(own[0]) : levels_by);
  const editor = rowEditor({
    noun: "level",
    own,
    makeRow: levelRow,
    following: doubled,
    resetLabel: "Back to generated",
  });
  const lengthHeading = h("span");
  const headings = h(
    "div.edit-row.headings",
    { "aria-hidden": "true" },
    ...["#", "Small blind", "Big blind", "Ante"].map((text) => h("span", text)),
    lengthHeading,
    h("span", "Break after"),
  );
  const outcome = h("p.hide-empty", { role: "status" });
  const element = h(
    "div.levels-editor.stack",
    smallPrint(
      "The small blind and the ante follow the big blind until you change them. Everyone pays the ante. After the last level, the stakes go on rising.",
    ),
    button("Paste a table", () => openPaste(paste)),
    outcome,
    h("div.edit-table", headings, editor.list),
    editor.buttons,
  );

  function refresh() {
    const rows = editor.rows();
    const units = new Set(rows.map((row) => row.unit()));
    const inHands = ([...units][0] ?? unit.value) === "hands";
    setText(lengthHeading, units.size > 1 ? "Length" : inHands ? "Hands" : "Mins");
    element.classList.toggle("mixed", units.size > 1);
    // Each column is made wide enough for its largest number.
    const levels = rows
      .map((row) => row.read())
      .map((x) => ({ ...x, length: x.hands ?? x.minutes }));
    for (const column of /** @type {const} */ (["small_blind", "big_blind", "ante", "length"])) {
      const largest = Math.max(100, ...levels.map((level) => level[column] || 0));
      element.style.setProperty(`--${column}`, `${chips(largest).length + 0.25}ch`);
    }
    onOwnership(editor.isOwn());
  }

  /** Returns whether the host let them in. @param {Partial<NumberedLevel>[]} levels */
  async function replace(levels) {
    const detail = `The ${counted(editor.rows().length, "level")} in the editor will be lost.`;
    if (editor.isOwn() && !(await confirmDiscard("Replace your levels?", detail, "Replace")))
      return false;
    unit.value = unitOf(levels[0]);
    editor.replace(levels);
    return true;
  }

  /** @param {string} text */
  async function paste(text) {
    const { minutes, hands } = editor.rows()[0]?.read() ?? {};
    const length = hands ? `${hands} hands` : minutes ? `${minutes} min` : "";
    const { levels } = (await structuresApi.readFile(new Blob([text]), length)).settings;
    if (!levels) throw new Error("There are no levels in it.");
    if (!(await replace(levels))) return false;
    say(`Pasted ${counted(levels.length, "level")}.`, "hint");
    return true;
  }

  /** @param {string} text @param {string} variant */
  function say(text, variant) {
    Object.assign(outcome, { textContent: text, className: `${variant} hide-empty` });
    outcome.scrollIntoView({ block: "nearest" });
  }

  editor.list.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const isSeveralCells = /[\t\n\r]/.test(text.trim());
    if (!isSeveralCells) return;
    event.preventDefault();
    paste(text).catch((error) => say(`Nothing was pasted. ${messageOf(error)}`, "problem"));
  });
  element.addEventListener("input", () => (setText(outcome, ""), refresh()));
  unit.addEventListener("input", () => {
    if (editor.isOwn())
      for (const row of editor.rows())
        row.measureIn(/** @type {FlatTournamentSettings["levels_by"]} */ (unit.value));
    refresh();
  });
  refresh();
  return {
    element,
    unit: field("Levels by", unit),
    replace,
    /** @param {TournamentPlan} plan */
    showPlan({ levels }) {
      editor.suggest(levels);
      refresh();
    },
    read: () => ({ levels: editor.read(), levels_by: unit.value }),
  };
}

/** @param {(text: string) => Promise<boolean>} use Says whether the levels were taken */
function openPaste(use) {
  const text = h("textarea", {
    rows: 8,
    wrap: "off",
    placeholder: EXAMPLE,
    autofocus: true,
    spellcheck: "false",
    autocapitalize: "off",
  });
  const hint = "Copy the levels from a spreadsheet, with their headings if they have any.";
  const fields = [smallPrint(hint), field("Table of levels", text)];
  const dialog = openDialog(
    "Paste levels",
    form(fields, [submitButton("Use these levels")], async () => {
      if (!text.value.trim()) throw new Error("Paste a table first.");
      if (await use(text.value)) dialog.close();
    }),
  );
  dialog.element.classList.add("setup");
}
