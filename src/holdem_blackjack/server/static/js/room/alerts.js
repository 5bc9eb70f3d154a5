import { PRODUCT } from "../pages/page.js";
import { toast } from "../ui/toast.js";
import { announceTurn } from "./sounds.js";

/** Gets the attention of a player who is looking elsewhere, and keeps their screen awake.
 * @param {AbortSignal} leaving */
export function turnAlerts(leaving) {
  let wasMyTurn = false;
  let playing = false;
  /** @type {Promise<WakeLockSentinel | null> | undefined} */
  let wakeLock;

  function holdScreen() {
    wakeLock?.then((lock) => lock?.release());
    const wanted = playing && !document.hidden && !leaving.aborted;
    // Missing over plain http, and refused on a low battery.
    wakeLock = wanted ? navigator.wakeLock?.request("screen").catch(() => null) : undefined;
  }

  /** @param {View} view */
  function update({ decision, room, you }) {
    const myTurn = decision !== null;
    document.title = `${myTurn ? "● Your turn · " : ""}${room.settings.name} · ${PRODUCT}`;
    // Once a turn, not once a card, so a draw sounds the same however it ends.
    if (myTurn && !wasMyTurn) {
      announceTurn();
      if (document.querySelector("dialog[open]")) toast("It is your turn.");
    }
    wasMyTurn = myTurn;
    if (playing !== (you.seat !== null && !you.sitting_out && room.status === "running")) {
      playing = !playing;
      holdScreen();
    }
  }

  document.addEventListener("visibilitychange", holdScreen, { signal: leaving });
  leaving.addEventListener("abort", holdScreen);
  return { update };
}
