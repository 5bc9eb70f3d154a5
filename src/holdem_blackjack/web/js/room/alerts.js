import { screenKeeper } from "../lib/wake-lock.js";
import { PRODUCT } from "../pages/page.js";
import { toast } from "../ui/toast.js";
import { announceTurn } from "./sounds.js";

/** Gets the attention of a player who is looking elsewhere, and keeps their screen awake.
 * @param {AbortSignal} leaving */
export function turnAlerts(leaving) {
  let wasMyTurn = false;
  const keepAwake = screenKeeper(leaving);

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
    const awaitsStart = you.entry?.state === "registered" && room.status === "lobby";
    const isDealtIn = you.seat !== null && !you.sitting_out && room.status === "running";
    keepAwake(awaitsStart || isDealtIn);
  }

  return { update };
}
