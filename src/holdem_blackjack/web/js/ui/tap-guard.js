// One rule for the whole page: a press counts only on a control that was there, with the same
// meaning, when the finger or the key came down. Presses in quick succession at one spot are
// judged by what was there before the first of them.

import { tabNumber } from "../lib/preferences.js";

const GUARD_MS = 450;
/** How long after a tap a change under the finger is taken for a slow reply to it. */
const REPLY_MS = 5000;
const FINGER_PX = 40;
const CONTROLS = "a, button, input, select, textarea, label, summary";
const STATES = ["aria-label", "aria-pressed", "aria-checked", "aria-expanded", "data-offer"];

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{meaning: string, box: DOMRect}} Snapshot */

/** The rule itself, apart from the page's events and elements. */
export class PressHistory {
  /** Where the last press was. @type {Point | "key" | null} */
  spot = null;
  /** The controls that it was meant for, as they were. @type {Map<object, Snapshot>} */
  #seen = new Map();
  /** Runs while the next press at that spot would be a second one. */
  #timer = 0;

  /** Note a press. A second one at the same spot keeps the first one's view of the page.
   * @param {Point | "key"} where @param {() => Map<object, Snapshot>} takeSnapshots
   * @param {boolean} [isHeld] A key that repeats */
  press(where, takeSnapshots, isHeld = false) {
    if ((this.#timer || isHeld) && isSameSpot(where, this.spot)) return;
    this.spot = where;
    this.#seen = takeSnapshots();
  }

  /** Start again the time in which a press counts as a second one. */
  restartTimer() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.#timer = 0), GUARD_MS);
  }

  /** Whether the press was meant for this control as it is now.
   * @param {object} control @param {Snapshot} now */
  allows(control, now) {
    const before = this.#seen.get(control);
    return (
      before?.meaning === now.meaning && (this.spot === "key" || isInPlace(now.box, before.box))
    );
  }
}

/** @param {Point | "key"} a @param {Point | "key" | null} b */
const isSameSpot = (a, b) =>
  a === "key" || b === "key" || !b ? a === b : Math.hypot(a.x - b.x, a.y - b.y) <= FINGER_PX;

/** @param {DOMRect} now @param {DOMRect} before */
const isInPlace = (now, before) =>
  Math.abs(now.x - before.x) <= before.width / 2 && Math.abs(now.y - before.y) <= before.height / 2;

const presses = new PressHistory();
let stopWatching = () => {};

/** Installs the rule. Call it once. */
export function guardTaps() {
  /** @template {keyof WindowEventMap} Type
   * @param {Type} type @param {(event: WindowEventMap[Type]) => unknown} listener */
  const on = (type, listener) =>
    addEventListener(type, listener, { capture: true, passive: false });
  let [fingerIsDown, keyIsRefused] = [false, false];

  on("pointerdown", (event) => {
    fingerIsDown = true;
    notePress({ x: event.x, y: event.y }, controlAt(event));
  });
  // A field takes the focus, a list opens and a slider moves before there is any click.
  for (const type of /** @type {const} */ (["touchstart", "mousedown"])) {
    on(type, (event) => controlAt(event)?.matches("input, select, textarea") && judge(event));
  }
  on("pointerup", () => {
    presses.restartTimer();
    watchSpot();
  });
  addEventListener("wheel", () => stopWatching(), { passive: true });
  on("click", (event) => {
    // Keys, screen readers, labels and scripts make clicks too, with no finger of their own.
    if (fingerIsDown && event.detail > 0) judge(event);
    else if (controlAt(event)?.closest("[aria-disabled=true]")) refuse(event);
    fingerIsDown = false;
  });

  const forgetKey = () => void (presses.spot === "key" && (presses.spot = null));
  on("input", forgetKey);
  on("keydown", (event) => {
    keyIsRefused = false;
    if (!isPress(event)) return forgetKey();
    notePress("key", controlAt(event), event.repeat);
    presses.restartTimer();
    keyIsRefused = !judge(event);
  });
  on("keyup", (event) => isPress(event) && (keyIsRefused ? refuse(event) : judge(event)));

  // A link's second tap arrives in the next document.
  const [x, y] = [tabNumber("tap.x"), tabNumber("tap.y")];
  on("pagehide", () => {
    const { spot } = presses;
    x.write(spot && spot !== "key" ? spot.x : null);
    y.write(spot && spot !== "key" ? spot.y : null);
  });
  const left = { x: x.read() ?? NaN, y: y.read() ?? NaN };
  if (left.x && left.y) {
    presses.spot = left;
    watchSpot();
  }
}

/**
 * For controls that come up unasked, perhaps just as a finger comes down.
 * @param {() => void} onRelease
 * @returns {() => void} Cancels the wait
 */
export function afterGuard(onRelease) {
  const timer = setTimeout(onRelease, GUARD_MS);
  return () => clearTimeout(timer);
}

/** Make the controls in `element` ignore presses for that long. @param {Element} element */
export function disableBriefly(element) {
  element.setAttribute("aria-disabled", "true");
  afterGuard(() => element.removeAttribute("aria-disabled"));
}

/** @param {Event} event */
const controlAt = ({ target }) => (target instanceof Element ? controlOf(target) : null);

/** A dialog is itself hit only on its backdrop. @param {Element | null} hit */
const controlOf = (hit) => (hit?.matches("dialog") ? hit : (hit?.closest(CONTROLS) ?? null));

/** Whether the key presses what has the focus, rather than types in it.
 * @param {KeyboardEvent} event */
const isPress = (event) =>
  !controlAt(event)?.matches("textarea") &&
  (event.key === "Enter" || (event.key === " " && !isTextField(controlAt(event))));

/** @param {Element | null} control @returns {control is HTMLInputElement} */
const isTextField = (control) =>
  control instanceof HTMLInputElement && control.selectionStart !== null;

/** @param {Element | null} control */
function meaningOf(control) {
  if (!control || control.matches("dialog")) return "";
  const value = isTextField(control) && control.value;
  return JSON.stringify([control.textContent, value, STATES.map((s) => control.getAttribute(s))]);
}

/** @param {Element} control @returns {Snapshot} */
const snapshot = (control) => ({
  meaning: meaningOf(control),
  box: control.getBoundingClientRect(),
});

/** Note the pressed control, and any beside it that a finger could go on to.
 * @param {Point | "key"} where @param {Element | null} pressed @param {boolean} [isHeld] */
function notePress(where, pressed, isHeld) {
  function takeSnapshots() {
    stopWatching();
    const near =
      where === "key"
        ? []
        : [...document.querySelectorAll(CONTROLS)].filter((other) => isInReach(other, where));
    const usable = (pressed ? [pressed, ...near] : near).filter(
      (control) => !control.closest("[aria-disabled=true]"),
    );
    return new Map(usable.map((control) => [control, snapshot(control)]));
  }
  presses.press(where, takeSnapshots, isHeld);
}

/** @param {Element} control @param {Point} finger */
function isInReach(control, { x, y }) {
  const box = control.getBoundingClientRect();
  const gap = Math.max(box.left - x, x - box.right, box.top - y, y - box.bottom);
  if (gap > FINGER_PX) return false;
  return control.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
}

/** Lets the event through, or stops it. Returns which. @param {Event} event */
function judge(event) {
  const control = controlAt(event);
  const isMeant = !control || presses.allows(control, snapshot(control));
  if (!isMeant) refuse(event);
  return isMeant;
}

/** @param {Event} event */
function refuse(event) {
  if (event.cancelable) event.preventDefault();
  event.stopImmediatePropagation();
}

/** What a tap brings may come late, when an impatient finger is on its way down again. */
function watchSpot() {
  stopWatching();
  const { spot } = presses;
  if (!spot || spot === "key") return;
  const { x, y } = spot;
  const under = () => controlOf(document.elementFromPoint(x, y));
  let control = under();
  let meaning = meaningOf(control);
  const observer = new MutationObserver(() => {
    const now = under();
    if (now !== control || meaningOf(now) !== meaning) presses.restartTimer();
    [control, meaning] = [now, meaningOf(now)];
  });
  observer.observe(document.body, { subtree: true, childList: true, attributes: true });
  const timer = setTimeout(() => observer.disconnect(), REPLY_MS);
  stopWatching = () => (observer.disconnect(), clearTimeout(timer));
}
