import { paragraph } from "../lib/dom.js";
import { button } from "../ui/buttons.js";
import { openForm, submitButton } from "../ui/form.js";

/** Ask before a change, and show why it failed if it does.
 * @param {string} title @param {string} detail @param {string} label
 * @param {() => Promise<unknown>} change @param {"primary" | "danger"} [variant] */
export function confirmChange(title, detail, label, change, variant = "danger") {
  const answers = [button("Cancel", () => dialog.close()), submitButton(label, variant)];
  const dialog = openForm(title, [paragraph(detail)], answers, change);
}
