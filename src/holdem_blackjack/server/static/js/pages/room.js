import { openInvite } from "../dialogs/links.js";
import { mountDock } from "../dock/dock.js";
import { h } from "../lib/dom.js";
import { roomInAddress, roomUrl } from "../net/api.js";
import { RoomClient } from "../net/room-client.js";
import { mountPanel } from "../panel/panel.js";
import { turnAlerts } from "../room/alerts.js";
import { mountHeader } from "../room/header.js";
import { listenForKeys } from "../room/keys.js";
import { mountNarrator } from "../room/narrator.js";
import { playSounds } from "../room/sounds.js";
import { mountTable } from "../table/table.js";
import { toast } from "../ui/toast.js";
import { showNotice, showPage } from "./page.js";

/**
 * @param {string} id @param {Defaults} defaults
 * @param {{sit?: boolean, invite?: boolean}} [onArrival]
 */
export function enterRoom(id, defaults, { sit, invite } = {}) {
  if (roomInAddress() !== id) history.pushState(null, "", roomUrl(id));
  const leaving = new AbortController();
  const client = new RoomClient(id, {
    error: (message) => toast(message, "alert"),
    shutOut: (title, why) => {
      leaving.abort();
      showNotice(title, why);
    },
  });
  const panel = mountPanel(client, defaults);
  const header = mountHeader(client, defaults, panel);
  const table = mountTable(client, defaults, leaving.signal);
  const dock = mountDock(client, defaults, panel);
  const narrator = mountNarrator();
  const alerts = turnAlerts(leaving.signal);
  const page = h(
    "main",
    { class: "room offline" },
    ...[header, table, dock, panel, narrator].map((part) => part.element),
    h("p", { class: "connection", role: "status" }, "Connecting…"),
  );
  showPage(null, page);
  listenForKeys(client, dock, panel, leaving.signal);

  let arrived = false;
  client.subscribe((view, events) => {
    page.classList.toggle("offline", !client.online);
    page.lastElementChild?.replaceChildren(client.online ? "" : "Reconnecting…");
    for (const part of [header, table, panel, narrator, alerts, dock]) part.update(view, events);
    playSounds(view, events);
    if (arrived) return;
    arrived = true;
    if (sit && view.you.seat === null) client.send({ type: "sit" });
    if (invite) openInvite(id);
  });
}
