import { h } from "../lib/dom.js";
import { api, ApiError, roomUrl } from "../net/api.js";
import { button } from "../ui/buttons.js";
import { ask } from "../ui/dialog.js";
import { form, submitButton } from "../ui/form.js";
import { showBox } from "./page.js";

/**
 * A code works once, so it waits for a tap: a chat app's link preview must not use it up.
 * @param {string} code @param {() => Promise<void>} carryOn
 */
export function showClaim(code, carryOn) {
  let replace = false;
  const confirmation = form([], [button("Not now", carryOn), submitButton("Continue")], claim);

  async function claim() {
    try {
      const { room } = await api.claim(code, replace);
      if (room) history.replaceState(null, "", roomUrl(room));
      await carryOn();
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "would_replace")) throw error;
      const run = () => {
        replace = true;
        confirmation.requestSubmit();
      };
      ask(
        "Switch player?",
        error.message,
        { label: "Cancel" },
        { label: "Switch", look: "danger", run },
      );
    }
  }

  const detail =
    "This link signs you in as the player it was made for. Use it only if it was meant for you.";
  showBox("Continue on this device?", h("p", {}, detail), confirmation);
}
