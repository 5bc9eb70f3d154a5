import { h, redraw } from "../lib/dom.js";

/** @import { RoomClient } from "../net/room-client.js" */

/** The notice over the table while nothing can be played. @param {RoomClient} client */
export function mountConnection(client) {
  const element = h("div", { class: "connection", role: "status" });

  function update() {
    const { online, outage, view } = client;
    element.classList.toggle("outage", outage !== null);
    const waiting = view ? "Reconnecting…" : "Connecting…";
    redraw(element, [online, outage, waiting], () =>
      outage ? [h("b", {}, "Play is on hold"), h("p", {}, outage)] : [!online && waiting],
    );
  }

  update();
  return { element, update };
}
