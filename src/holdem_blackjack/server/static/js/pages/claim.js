import { h } from "../lib/dom.js";
import { api, roomUrl } from "../net/api.js";
import { button } from "../ui/buttons.js";
import { form, submitButton } from "../ui/form.js";
import { showBox } from "./page.js";

/**
 * A code works once, so it waits for a tap: a chat app's link preview must not use it up.
 * @param {string} code @param {() => Promise<void>} carryOn
 */
export function showClaim(code, carryOn) {
  showBox(
    "Continue on this device?",
    h(
      "p",
      {},
      "This link signs this browser in as the player it was made for, in place of anyone " +
        "who plays here now. Use it only if it was meant for you.",
    ),
    form([], [button("Not now", carryOn), submitButton("Continue")], async () => {
      const { room } = await api.claim(code);
      if (room) history.replaceState(null, "", roomUrl(room));
      await carryOn();
    }),
  );
}
