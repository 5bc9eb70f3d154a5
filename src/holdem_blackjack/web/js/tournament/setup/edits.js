import { ask } from "../../ui/dialog.js";

/** Makes a change by a button count as typing does, for the plan and for closing the dialog.
 * @param {Element} element */
export const announceEdit = (element) =>
  element.dispatchEvent(new Event("input", { bubbles: true }));

/** Ask before work is lost. Closing the question keeps it.
 * @param {string} title @param {string} detail @param {string} label of the answer that loses it
 * @returns {Promise<boolean>} */
export const mayLose = (title, detail, label) =>
  new Promise((resolve) => {
    const question = ask(
      title,
      detail,
      { label: "Keep", look: "primary" },
      { label, look: "danger", run: () => resolve(true) },
    );
    question.onClose(() => resolve(false));
  });
