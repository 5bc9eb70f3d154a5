import { paragraph } from "../lib/dom.js";
import { button } from "../ui/buttons.js";
import { openForm, submitButton } from "../ui/form.js";

/** Ask before a change, and show why it failed if it does.
 * @param {string} title @param {string} detail @param {string} label
 * @param {() => Promise<unknown>} change @param {"primary" | "danger"} [variant]
 * @param {string} [refusal] For a change that is itself a cancellation */
export function confirmChange(
  title,
  detail,
  label,
  change,
  variant = "danger",
  refusal = "Cancel",
) {
  const answers = [button(refusal, () => dialog.close()), submitButton(label, variant)];
  const dialog = openForm(title, [paragraph(detail)], answers, change);
}
