import { h, paragraph } from "../lib/dom.js";
import { button } from "../ui/buttons.js";
import { openForm, submitButton } from "../ui/form.js";

const ABOUT_MERGING =
  "only if both are you. You keep everything, on every device of either player. It cannot be undone.";
const ABOUT_SWITCHING =
  "leaves this device’s player behind. Unless they have a key or another device, what they have is lost.";

/** @typedef {(choice?: {merge?: boolean, replace?: boolean}) => Promise<void>} SignInChoosing */

/** When a link or a key is for another player than this device's. No answer is the default,
 * since it may be a friend's device.
 * @param {string} situation @param {SignInChoosing} signIn */
export function askAboutMerging(situation, signIn) {
  const explanation = [
    paragraph(situation),
    paragraph(h("strong", "Merge"), ` ${ABOUT_MERGING}`),
    paragraph(h("strong", "Switch"), ` ${ABOUT_SWITCHING}`),
  ];
  const merge = submitButton("Merge", "");
  const answers = [button("Cancel", () => dialog.close()), submitButton("Switch", "danger"), merge];
  const dialog = openForm("Switch player?", explanation, answers, (pressed) =>
    signIn(pressed === merge ? { merge: true } : { replace: true }),
  );
}
