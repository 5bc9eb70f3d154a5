import { backIsTaken, onBack } from "../lib/history.js";
import { closeDialogs } from "../ui/dialog.js";

/** @typedef {"table" | "lobby" | "results"} Subpage */
/** @typedef {ReturnType<typeof subpageNavigation>} Navigation */

const LAST_HAND_MS = 6000;

/**
 * Decides whether the table, the lobby or the results are on screen, and which table is watched.
 * @param {RoomClient<TournamentView>} client @param {(subpage: Subpage) => void} draw
 */
export function subpageNavigation(client, draw) {
  /** @type {Subpage | undefined} */
  let subpage;
  /** @type {TournamentView | undefined} */
  let last;
  /** @type {number | null} */
  let watched = null;
  let wasOnline = false;

  /** @param {Subpage} next */
  function show(next) {
    if (next !== subpage) onBack(null);
    subpage = next;
    draw(next);
  }

  /** Go where the viewer asks. Back undoes that, unless it is itself the way back.
   * @param {Subpage} next */
  function visit(next) {
    const [from, isReturn] = [subpage, backIsTaken()];
    show(next);
    if (from && from !== next && !isReturn) onBack(() => (closeDialogs(), show(from)));
  }

  /** @param {TournamentView} view @param {TournamentView} before */
  function follow(view, before) {
    const { room, you, hand, decision } = view;
    if (room.status === "ended") {
      if (before.room.status === "ended") return;
      onBack(null);
      if (subpage === "table" && hand?.result) setTimeout(show, LAST_HAND_MS, "results");
      else show("results");
    } else if (before.room.status === "lobby" && room.status !== "lobby") {
      closeDialogs();
      show("table");
    } else if (you.entry?.state === "playing" && before.you.entry?.state !== "playing") {
      show("table");
    } else if (decision && decision.id !== before.decision?.id) {
      show("table");
    }
  }

  /** @param {TournamentView} view */
  function update(view) {
    if (last) follow(view, last);
    else if (view.room.status === "ended") show("results");
    else show(view.room.status === "lobby" || !view.you.entry ? "lobby" : "table");
    last = view;
    if (view.you.entry?.state === "playing") watched = null;
    // A new connection has forgotten the choice. If the table has broken, the server's pick stands.
    if (client.online && !wasOnline && watched !== null && watched !== view.table) {
      client.request({ type: "watch", table: watched }).catch(() => (watched = null));
    }
    wasOnline = client.online;
  }

  return {
    update,
    showTable: () => visit("table"),
    showLobby: () => visit(client.view.room.status === "ended" ? "results" : "lobby"),
    /** @param {number} table */
    watch(table) {
      if (table !== client.view.table && !client.send({ type: "watch", table })) return;
      watched = table;
      visit("table");
    },
  };
}
