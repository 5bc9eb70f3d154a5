// Notices over a room: a lost connection, a restored backup, a seat that changes hands, and a bot
// that cannot play.

import { h, paragraph, redraw } from "../lib/dom.js";
import { choice } from "../lib/preferences.js";
import { chime } from "../table/sounds.js";
import { button, buttonRow } from "../ui/buttons.js";
import { ask } from "../ui/dialog.js";
import { disableBriefly } from "../ui/tap-guard.js";

/** The notice over the table while nothing can be played. @param {RoomClient} client */
export function mountConnection(client) {
  const element = h("div.connection", { role: "status" });

  function update() {
    const { online, outage, view } = client;
    element.classList.toggle("outage", outage !== null);
    const waiting = view ? "Reconnecting…" : "Connecting…";
    redraw(element, [online, outage, waiting], () =>
      outage ? [h("b", "Play is on hold"), paragraph(outage)] : [!online && waiting],
    );
  }

  update();
  return { element, update };
}

/** Says that a backup has taken the game back, until it is dismissed in this browser.
 * @param {string} id */
export function mountRestored(id) {
  const element = h("div.room-notices", { role: "status" });

  /** @param {{room: Pick<GameView["room"], "restored">}} view */
  function update({ room: { restored } }) {
    redraw(element, [restored], () => {
      const which = String(restored?.at);
      const dismissed = choice(`restored.${id}`, [which], "");
      if (!restored || dismissed.value) return [];
      const dismiss = () => {
        dismissed.set(which);
        element.replaceChildren();
      };
      const text = paragraph(h("b", "This game was restored from a backup"), effect(restored));
      return [h("div.room-notice.inline", text, button("OK", dismiss))];
    });
  }

  return { element, update };
}

/** @param {NonNullable<GameView["room"]["restored"]>} restored */
function effect({ backup_at, hand, called_off }) {
  const made = new Date(1000 * backup_at).toLocaleString([], {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const point = hand ? `the end of hand ${hand}` : "before the first hand";
  const undone = called_off ? "The hand then in play and anything later are" : "Anything later is";
  return ` made on ${made}. It goes on from ${point}. ${undone} undone.`;
}

/** Says why a bot at the table is not playing as itself, until that is dismissed. */
export function mountBotNotices() {
  const element = h("div.room-notices", { role: "status" });
  /** @type {Set<string>} */
  const dismissed = new Set();

  /** @param {Pick<GameView, "seats">} view */
  function update(view) {
    const notices = view.seats.flatMap((seat) => seat?.bot_notice ?? []);
    // Loading is soon over, and the prompt explains any wait.
    const next = notices.find(({ kind, text }) => kind !== "loading" && !dismissed.has(text));
    redraw(element, [next], () => {
      if (!next) return [];
      const dismiss = () => (dismissed.add(next.text), update(view));
      return [h("div.room-notice.inline", paragraph(next.text), button("OK", dismiss))];
    });
  }

  return { element, update };
}

/** Tells you that your seat has gone to another device, and the host that someone asks for theirs.
 * Neither is a dialog, which would get in the way of a hand. @param {RoomClient} client */
export function mountSeatNotices(client) {
  const element = h("div.room-notices", { role: "status" });
  let isDismissed = false;

  /** @param {string} text @param {...HTMLElement} buttons */
  const notice = (text, ...buttons) =>
    h("div.room-notice.inline", paragraph(text), buttonRow(...buttons));

  function takeBack() {
    const { you } = client.view;
    const run = () => client.send({ type: "take_seat_back" });
    if (you.seat === null && you.entry?.state !== "registered") return run();
    ask(
      "Take your seat back?",
      `You give up the one that you have now, as ${you.name}.`,
      { label: "Cancel" },
      { label: "Take it back", variant: "primary", run },
    );
  }

  /** @param {{name: string}} seat */
  const lost = ({ name }) =>
    notice(
      `The host gave your seat, as ${name}, to another device. You are watching.`,
      button("Leave it", () => ((isDismissed = true), update(client.view))),
      button("Take it back", takeBack, { variant: "primary" }),
    );

  /** @param {SeatRequestView} request */
  function asked({ code, name }) {
    /** @param {boolean} grant */
    const answer = (grant) => () => client.send({ type: "answer_seat_request", code, grant });
    return notice(
      `Someone asks for ${name}’s seat. Give it only if ${name}’s own screen shows the code ${code}.`,
      button("Refuse", answer(false)),
      button("Give the seat", answer(true), { variant: "primary" }),
    );
  }

  /** @param {GameView} view */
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
    disableBriefly(element);
  }

  return { element, update };
}
