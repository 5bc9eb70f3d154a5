import { h } from "../../lib/dom.js";
import { openDialog } from "../../ui/dialog.js";
import { field, form, submitButton } from "../../ui/form.js";

const EXAMPLE = "Blinds, Minutes\n25/50, 20\n50/100, 20\nBreak, 10";

/** Several cells of a spreadsheet, rather than one. @param {string} text */
export const isTable = (text) => /[\t\n\r]/.test(text.trim());

/** @param {(text: string) => Promise<boolean>} use Says whether the levels were taken */
export function openPaste(use) {
  const text = h("textarea", {
    rows: 8,
    wrap: "off",
    placeholder: EXAMPLE,
    autofocus: true,
    spellcheck: "false",
    autocapitalize: "off",
  });
  const hint = "Copy the levels from a spreadsheet, with their headings if they have any.";
  const fields = [h("p", { class: "hint" }, hint), field("Table of levels", text)];
  const dialog = openDialog(
    "Paste levels",
    form(fields, [submitButton("Use these levels")], async () => {
      if (!text.value.trim()) throw new Error("Paste a table first.");
      if (await use(text.value)) dialog.close();
    }),
  );
  dialog.element.classList.add("setup");
}
