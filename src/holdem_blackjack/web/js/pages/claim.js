import { h, paragraph } from "../lib/dom.js";
import { api, ApiError, roomUrl } from "../net/api.js";
import { button } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { form, submitButton } from "../ui/form.js";
import { showBox } from "../ui/page.js";

/** @typedef {{merge?: boolean, replace?: boolean}} Choice */
/** @typedef {(choice: Choice, onDone: () => void) => Promise<void>} Claim */

/**
 * A code works once, so it waits for a tap: a chat app's link preview must not use it up.
 * @param {string} code @param {() => Promise<void>} carryOn
 */
export function showClaim(code, carryOn) {
  // With it, trying again is safe if the reply is lost.
  const id = crypto.getRandomValues(new Uint32Array(4)).join("-");

  /** @param {Choice} [choice] @param {() => void} [onDone] */
  async function claim(choice, onDone) {
    const { room } = await api.claim(code, { id, ...choice });
    onDone?.();
    if (room) history.replaceState(null, "", roomUrl(room));
    await carryOn();
  }

  async function begin() {
    try {
      await claim();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.reply?.can_merge) askAboutMerging(error.message, claim);
      else if (error.code === "would_replace") askAboutSeat(error.message, claim);
      else if (error.code === "already_playing") showHostsOwnLink(error.message, carryOn);
      else throw error;
    }
  }

  const detail =
    "This link signs you in as the player it was made for. Use it only if it was meant for you.";
  const confirmation = form([], [button("Not now", carryOn), submitButton("Continue")], begin);
  showBox("Continue on this device?", paragraph(detail), confirmation);
}

/** @param {string} reason @param {() => Promise<void>} carryOn */
function showHostsOwnLink(reason, carryOn) {
  const detail = paragraph(`${reason} The link is still unused, so send it to them.`);
  showBox(
    "This link is for a player",
    detail,
    button("Back to the game", carryOn, { variant: "primary" }),
  );
}

/** @param {string} consequence @param {Claim} claim */
function askAboutSeat(consequence, claim) {
  const answers = [button("Cancel", () => dialog.close()), submitButton("Take the seat")];
  const dialog = openDialog(
    "Take the seat?",
    form([paragraph(consequence)], answers, () => claim({ replace: true }, dialog.close)),
  );
}

/** No answer is the default, since it may be a friend's device.
 * @param {string} situation @param {Claim} claim */
function askAboutMerging(situation, claim) {
  /** @param {string} label @param {string} rest */
  const option = (label, rest) => paragraph(h("strong", {}, label), rest);
  const explanation = [
    paragraph(situation),
    option(
      "Merge",
      " only if both are you. You keep everything, on every device of either player. It cannot be undone.",
    ),
    option(
      "Switch",
      " leaves this device’s player behind. Unless they use another device too, what they have is lost.",
    ),
  ];
  const merge = submitButton("Merge", "");
  const answers = [button("Cancel", () => dialog.close()), submitButton("Switch", "danger"), merge];
  const dialog = openDialog(
    "Switch player?",
    form(explanation, answers, (pressed) =>
      claim(pressed === merge ? { merge: true } : { replace: true }, dialog.close),
    ),
  );
}
