// A club night's other tables: where a seat is free, opening one more, and the one ledger.

import { h, paragraph, redraw } from "../lib/dom.js";
import { counted, dotted } from "../lib/format.js";
import { call, roomUrl } from "../net/api.js";
import { onArrival } from "../room/room.js";
import { button, described, menuItem, menuList, menuRow } from "../ui/buttons.js";
import { ask } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { toastError } from "../ui/toast.js";
import { ownPlace } from "./waiting-list.js";

/** @typedef {ReturnType<typeof followNight>} NightFeed */

const POLL_MS = 3000;

/** It asks for nothing in a game that is no club's.
 * @param {RoomClient} client @param {AbortSignal} leaving */
export function followNight(client, leaving) {
  /** @type {Night | null} */
  let night = null;
  /** @type {Set<() => void>} */
  const listeners = new Set();

  async function refresh() {
    night = await call("GET", `rooms/${client.id}/night`).catch(() => night);
    for (const listener of listeners) listener();
  }

  async function poll() {
    if (leaving.aborted) return;
    if (client.online && !document.hidden) await refresh();
    if (!night || night.tables.some(({ status }) => status !== "ended")) setTimeout(poll, POLL_MS);
  }

  onArrival(client, ({ room }) => room.club && poll());

  /** @param {NightTable} table */
  function goTo({ room, number, open_seats }) {
    const { you } = client.view;
    const isHere = you.seat !== null || Boolean(ownPlace(client.view));
    /** @param {string} address */
    const move = (address) =>
      (isHere ? client.request({ type: "leave" }) : Promise.resolve()).then(
        () => location.assign(address),
        toastError,
      );
    const run = () => move(`${roomUrl(room)}#sit`);
    if (!open_seats) return location.assign(roomUrl(room));
    if (you.seat === null) return run();
    ask(
      `Move to table ${number}?`,
      "You are cashed out here, and buy in there. A hand that you are in is folded.",
      { label: "Just look", run: () => location.assign(roomUrl(room)) },
      { label: "Move", variant: "primary", run },
    );
  }

  /** @param {number} number */
  const opening = (number) => () =>
    call("POST", `clubs/${client.view.room.club}/tables`, { beside: client.id, number }).then(
      refresh,
      toastError,
    );

  return {
    /** Null unless the night has more than one table. */
    ofSeveral: () => (night && night.tables.length > 1 ? night : null),
    /** The tables besides this one that have not ended. */
    others: () => night?.tables.filter((t) => t.room !== client.id && t.status !== "ended") ?? [],
    /** The table that you may open, or null. */
    next() {
      if (!night?.can_open_table || client.view.room.status === "ended") return null;
      const number = night.tables.length + 1;
      return { label: `Open table ${number}`, open: opening(number) };
    },
    goTo,
    /** @param {() => void} listener */
    onChange: (listener) => void listeners.add(listener),
  };
}

/** Points whoever is waiting to a table with a free seat, or offers to open one.
 * @param {RoomClient} client @param {NightFeed} night */
export function mountTableOffer(client, night) {
  const element = h("div.room-notices", { role: "status" });

  /** @param {string} text @param {string} label @param {() => unknown} run */
  const notice = (text, label, run) =>
    h("div.room-notice.inline", paragraph(text), button(label, run, { variant: "primary" }));

  function update() {
    const { view } = client;
    const hasNoSeat = view.you.seat === null && !view.you.buy_in;
    const free = hasNoSeat && night.others().find(({ open_seats }) => open_seats);
    const next = !free && ownPlace(view) && hasNoSeat && night.next();
    redraw(element, [free, next], () => [
      free &&
        notice(
          `Table ${free.number} has ${counted(free.open_seats, "free seat")}.`,
          "Sit there",
          () => night.goTo(free),
        ),
      next && notice("Every seat is taken.", next.label, next.open),
    ]);
  }

  night.onChange(update);
  return { element, update };
}

/** The night's other tables, as rows of a menu. @param {NightFeed} night */
export function tableRows(night) {
  const next = night.next();
  const rows = night.others().map((table) => {
    const { number, players, open_seats } = table;
    const about = dotted(counted(players, "player"), counted(open_seats, "free seat"));
    return menuRow(() => night.goTo(table), icon("grid"), described(`Table ${number}`, about));
  });
  return (
    (rows.length > 0 || next) && menuList(...rows, next && menuItem("plus", next.label, next.open))
  );
}
