import { h, redraw } from "../lib/dom.js";
import { button } from "../ui/buttons.js";
import { ask } from "../ui/dialog.js";
import { afterGuard } from "../ui/tap-guard.js";
import { chime } from "./sounds.js";

/** @import { RoomClient } from "../net/room-client.js" */

/** Tells you that your seat has gone to another device, and the host that someone asks for theirs.
 * Neither is a dialog, which would get in the way of a hand. @param {RoomClient} client */
export function mountSeatNotices(client) {
  const element = h("div", { class: "seat-notices", role: "status" });
  let isDismissed = false;

  /** @param {string} text @param {...HTMLElement} buttons */
  const notice = (text, ...buttons) =>
    h("div", { class: "seat-notice" }, h("p", {}, text), h("div", { class: "row" }, ...buttons));

  function takeBack() {
    const { you } = client.view;
    const run = () => client.send({ type: "take_seat_back" });
    if (you.seat === null && you.entry?.state !== "registered") return run();
    ask(
      "Take your seat back?",
      `You give up the one that you have now, as ${you.name}.`,
      { label: "Cancel" },
      { label: "Take it back", look: "primary", run },
    );
  }

  /** @param {{name: string}} seat */
  const lost = ({ name }) =>
    notice(
      `The host gave your seat, as ${name}, to another device. You are watching.`,
      button("Leave it", () => ((isDismissed = true), update(client.view))),
      button("Take it back", takeBack, { look: "primary" }),
    );

  /** @param {SeatRequest} request */
  function asked({ code, name }) {
    /** @param {boolean} grant */
    const answer = (grant) => () => client.send({ type: "answer_seat_request", code, grant });
    return notice(
      `Someone asks for ${name}’s seat. Give it only if ${name}’s own screen shows the code ${code}.`,
      button("Refuse", answer(false)),
      button("Give the seat", answer(true), { look: "primary" }),
    );
  }

  /** @param {View} view */
  function update({ you, room }) {
    const isLive = room.status !== "ended";
    const seat = isDismissed ? null : you.lost_seat;
    const request = isLive ? you.seat_requests[0] : undefined;
    const isNew = redraw(element, [seat, request], () => [
      seat && lost(seat),
      request && asked(request),
    ]);
    if (!isNew || !(seat || request)) return;
    if (request) chime();
    element.setAttribute("aria-disabled", "true");
    afterGuard(() => element.removeAttribute("aria-disabled"));
  }

  return { element, update };
}
