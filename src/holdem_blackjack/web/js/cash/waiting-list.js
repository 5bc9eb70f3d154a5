// Who is waiting for a seat, and the call when one is held for you.

import { h, paragraph, redraw, setText } from "../lib/dom.js";
import { counted, ordinal } from "../lib/format.js";
import { wakeLockSwitch } from "../lib/wake-lock.js";
import { announceTurn } from "../table/sounds.js";
import { button, buttonRow } from "../ui/buttons.js";
import { disableBriefly } from "../ui/tap-guard.js";
import { openBuyIn } from "./buy-in.js";

const NAMES_SHOWN = 4;

/** @param {GameView} view */
export const ownPlace = ({ you, waiting_list }) =>
  waiting_list?.find(({ member }) => member === you.member);

/** Whether every free seat is held for someone else. @param {GameView} view */
export function isHeldForOthers({ you, seats, waiting_list = [] }) {
  const held = waiting_list.filter((p) => p.held_ms !== null && p.member !== you.member);
  return held.length > 0 && held.length >= seats.filter((seat) => !seat).length;
}

/** Your place on the list as a sentence, or "". @param {GameView} view */
export function waitingStatus(view) {
  const place = ownPlace(view);
  if (!place) return "";
  if (place.held_ms !== null) return "A seat is held for you.";
  return `You are ${ordinal((view.waiting_list ?? []).indexOf(place) + 1)} on the waiting list.`;
}

/** @param {RoomClient} client @param {AbortSignal} leaving */
export function mountWaitingList(client, leaving) {
  const line = h("p.waiting-list.hide-empty");
  const call = h("div", { role: "alert" });
  const timeLeft = h("span", { role: "timer" });
  // A phone that falls asleep counts as away, and would be passed over.
  const keepAwake = wakeLockSwitch(leaving);
  let heldUntil = 0;

  function tick() {
    const seconds = Math.max(0, Math.ceil((heldUntil - performance.now()) / 1000));
    setText(timeLeft, ` It is held for ${counted(seconds, "second")}.`);
  }

  const notice = () =>
    h(
      "div.room-notice.inline",
      paragraph(h("b", "Your seat is ready."), timeLeft),
      buttonRow(
        button("No, thanks", () => client.send({ type: "leave" })),
        button("Sit down", () => openBuyIn(client), { variant: "primary" }),
      ),
    );

  /** @param {GameView} view */
  function update(view) {
    const [place, list] = [ownPlace(view), view.waiting_list ?? []];
    const names = list.map(({ name, connected }) => (connected ? name : `${name} (away)`));
    redraw(line, names, () => (names.length ? inOneLine(names) : []));
    keepAwake(Boolean(place));
    const heldMs = place?.held_ms ?? null;
    heldUntil = performance.now() + (heldMs ?? 0);
    tick();
    const isCalled = heldMs !== null;
    if (!redraw(call, isCalled, () => [isCalled && notice()]) || !isCalled) return;
    announceTurn();
    disableBriefly(call);
  }

  const ticking = setInterval(() => timeLeft.isConnected && tick(), 500);
  leaving.addEventListener("abort", () => clearInterval(ticking));
  return { element: h("div.room-notices", line, call), update };
}

/** @param {string[]} names */
const inOneLine = (names) => [
  h("b", "Waiting: "),
  ...names.slice(0, NAMES_SHOWN).flatMap((name, index) => [index > 0 && ", ", h("bdi", name)]),
  names.length > NAMES_SHOWN && ` and ${names.length - NAMES_SHOWN} more`,
];
