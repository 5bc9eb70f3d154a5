// The parts of a room's page that every kind of game has.

import { mountDock } from "../dock/dock.js";
import { h } from "../lib/dom.js";
import { roomInAddress, roomUrl } from "../net/api.js";
import { RoomClient } from "../net/room-client.js";
import { showNotice, showPage } from "../pages/page.js";
import { mountTable } from "../table/table.js";
import { toast } from "../ui/toast.js";
import { turnAlerts } from "./alerts.js";
import { mountConnection } from "./connection.js";
import { mountHeader } from "./header.js";
import { mountHints } from "./hints.js";
import { listenForKeys } from "./keys.js";
import { mountNarrator } from "./narrator.js";
import { mountRestored } from "./restored.js";
import { mountSeatNotices } from "./seat-notices.js";
import { playSounds } from "./sounds.js";

/** @import { Panel } from "../panel/panel.js" */
/** @import { Game } from "./game.js" */

/** `leaving` fires if the viewer is shut out. @param {string} id */
export function connect(id) {
  if (roomInAddress() !== id) history.pushState(null, "", roomUrl(id));
  const leaving = new AbortController();
  const client = new RoomClient(id, {
    error: (message) => toast(message, "alert"),
    shutOut: (title, why) => {
      leaving.abort();
      showNotice(title, why);
    },
  });
  return { client, leaving: leaving.signal };
}

/**
 * @param {ReturnType<typeof connect>} connection @param {Game} game @param {Panel} panel
 * @param {...HTMLElement} extras The game's own parts, which follow the header
 */
export function showRoom({ client, leaving }, game, panel, ...extras) {
  const hints = mountHints(client);
  const header = mountHeader(client, game, panel, hints);
  const table = mountTable(client, game, leaving);
  const dock = mountDock(client, game);
  const narrator = mountNarrator();
  const alerts = turnAlerts(leaving);
  const connection = mountConnection(client);
  const seatNotices = mountSeatNotices(client);
  const restored = mountRestored(client.id);
  header.element.append(restored.element, seatNotices.element);
  const page = h(
    "main",
    { class: "room offline" },
    header.element,
    ...extras,
    ...[table, hints, dock, panel, narrator].map((part) => part.element),
    connection.element,
  );
  // The hint may be lying over the panel.
  panel.element.addEventListener("focusin", hints.close);
  showPage(null, page);
  listenForKeys(client, dock, panel, hints, leaving);

  client.onConnection = connection.update;
  client.subscribe((view, events) => {
    page.classList.toggle("offline", !client.online);
    // A table that is out of sight is neither heard nor narrated, unless you sit at it.
    const followed = view.you.seat !== null || table.element.offsetParent;
    const news = followed ? events : events.filter((event) => event.type === "chat");
    for (const part of [header, restored, seatNotices, table, hints, panel, narrator, alerts, dock])
      part.update(view, news);
    playSounds(view, news);
  });
  return { page, say: narrator.say };
}

/** Run `then` once, with the first view. @param {RoomClient} client @param {(view: View) => void} then */
export function onArrival(client, then) {
  const stop = client.subscribe((view) => {
    stop();
    then(view);
  });
}
