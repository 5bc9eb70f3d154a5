import { tabNumber } from "../lib/preferences.js";
import { toast } from "../ui/toast.js";

/** News that comes this soon after waking was on its way while the page slept. */
const CATCHING_UP_MS = 3000;

/**
 * Sits a player back in who ran out of time where they could not see it: with the phone locked, in
 * another app, or cut off. If the page was in sight then, nobody may be there, so it waits for a tap.
 * @param {RoomClient} client @param {AbortSignal} leaving
 */
export function sitInOnReturn(client, leaving) {
  /** Kept across a reload, which the page may do by itself. */
  const wasShown = tabNumber(`timeout-shown.${client.id}`);
  /** Since when the page has been both in sight and connected. @type {number | null} */
  let liveSince = null;
  let isNoted = false;

  function update() {
    if (document.hidden || !client.online) return void (liveSince = null);
    liveSince ??= performance.now();
    if (!client.view.you.timed_out) {
      if (isNoted || wasShown.read()) wasShown.write(null);
      isNoted = false;
    } else if (!isNoted && !wasShown.read()) {
      isNoted = true;
      if (performance.now() - liveSince > CATCHING_UP_MS) wasShown.write(1);
      else sitIn();
    }
  }

  const sitIn = () =>
    client.request({ type: "sit_in" }).then(
      () => toast("You missed a turn, and are back in."),
      () => {}, // The game has ended, or they are out of it.
    );

  document.addEventListener("visibilitychange", update, { signal: leaving });
  return { update };
}
