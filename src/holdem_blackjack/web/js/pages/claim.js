import { paragraph } from "../lib/dom.js";
import { askAboutMerging } from "../me/switching.js";
import { api, ApiError, randomId, roomUrl } from "../net/api.js";
import { button } from "../ui/buttons.js";
import { form, openForm, submitButton } from "../ui/form.js";
import { showBox } from "../ui/page.js";

/** @typedef {import("../me/switching.js").SignInChoosing} Claim */

/**
 * A code works once, so it waits for a tap: a chat app's link preview must not use it up.
 * @param {string} code @param {() => Promise<void>} carryOn
 */
export function showClaim(code, carryOn) {
  // With it, trying again is safe if the reply is lost.
  const id = randomId();

  /** @type {Claim} */
  async function claim(choice) {
    const { room } = await api.claim(code, { id, ...choice });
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
  const back = button("Back to the game", carryOn, { variant: "primary" });
  showBox("This link is for a player", detail, back);
}

/** @param {string} consequence @param {Claim} claim */
function askAboutSeat(consequence, claim) {
  const answers = [button("Cancel", () => dialog.close()), submitButton("Take the seat")];
  const dialog = openForm("Take the seat?", [paragraph(consequence)], answers, () =>
    claim({ replace: true }),
  );
}
