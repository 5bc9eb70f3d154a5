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
/** @typedef {{meaning: string, box: DOMRect}} Look */

/** The controls that the press was meant for, as they were. @type {Map<Element, Look>} */
let seen = new Map();
/** Where the last press was. @type {Point | "key" | null} */
let spot = null;
/** Runs while the next press at that spot would be a second one. */
let guardTimer = 0;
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
    if (!(guardTimer && isAtSpot(event))) beginAt({ x: event.x, y: event.y }, controlAt(event));
  });
  // A field takes the focus, a list opens and a slider moves before there is any click.
  for (const type of /** @type {const} */ (["touchstart", "mousedown"])) {
    on(type, (event) => controlAt(event)?.matches("input, select, textarea") && judge(event));
  }
  on("pointerup", () => {
    raiseGuard();
    watchSpot();
  });
  addEventListener("wheel", () => stopWatching(), { passive: true });
  on("click", (event) => {
    // Keys, screen readers, labels and scripts make clicks too, with no finger of their own.
    if (fingerIsDown && event.detail > 0) judge(event);
    else if (controlAt(event)?.closest("[aria-disabled=true]")) refuse(event);
    fingerIsDown = false;
  });

  const forgetKey = () => void (spot === "key" && (spot = null));
  on("input", forgetKey);
  on("keydown", (event) => {
    keyIsRefused = false;
    if (!isPress(event)) return forgetKey();
    if (!(spot === "key" && (guardTimer || event.repeat))) beginAt("key", controlAt(event));
    raiseGuard();
    keyIsRefused = !judge(event);
  });
  on("keyup", (event) => isPress(event) && (keyIsRefused ? refuse(event) : judge(event)));

  // A link's second tap arrives in the next document.
  const [x, y] = [tabNumber("tap.x"), tabNumber("tap.y")];
  on("pagehide", () => {
    x.write(spot && spot !== "key" ? spot.x : null);
    y.write(spot && spot !== "key" ? spot.y : null);
  });
  const left = { x: x.read() ?? NaN, y: y.read() ?? NaN };
  if (left.x && left.y) {
    spot = left;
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

/** @param {Event} event */
const controlAt = ({ target }) => (target instanceof Element ? controlOf(target) : null);

/** A dialog is itself hit only on its backdrop. @param {Element | null} hit */
const controlOf = (hit) => (hit?.matches("dialog") ? hit : (hit?.closest(CONTROLS) ?? null));

/** @param {Point} point */
const isAtSpot = ({ x, y }) =>
  spot !== null && spot !== "key" && Math.hypot(x - spot.x, y - spot.y) <= FINGER_PX;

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

/** Note the pressed control, and any beside it that a finger could go on to.
 * @param {Point | "key"} where @param {Element | null} pressed */
function beginAt(where, pressed) {
  stopWatching();
  spot = where;
  seen = new Map();
  for (const control of [
    pressed,
    ...(where === "key" ? [] : document.querySelectorAll(CONTROLS)),
  ]) {
    if (!control || control.closest("[aria-disabled=true]")) continue;
    const box = control.getBoundingClientRect();
    if (control === pressed || (where !== "key" && isInReach(control, box, where)))
      seen.set(control, { meaning: meaningOf(control), box });
  }
}

/** @param {Element} control @param {DOMRect} box @param {Point} finger */
function isInReach(control, box, { x, y }) {
  const gap = Math.max(box.left - x, x - box.right, box.top - y, y - box.bottom);
  if (gap > FINGER_PX) return false;
  return control.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
}

/** Lets the event through, or stops it. Returns which. @param {Event} event */
function judge(event) {
  const control = controlAt(event);
  const before = control && seen.get(control);
  const isMeant =
    !control ||
    (before?.meaning === meaningOf(control) &&
      (spot === "key" || isInPlace(control.getBoundingClientRect(), before.box)));
  if (!isMeant) refuse(event);
  return isMeant;
}

/** @param {DOMRect} now @param {DOMRect} before */
const isInPlace = (now, before) =>
  Math.abs(now.x - before.x) <= before.width / 2 && Math.abs(now.y - before.y) <= before.height / 2;

/** @param {Event} event */
function refuse(event) {
  if (event.cancelable) event.preventDefault();
  event.stopImmediatePropagation();
}

function raiseGuard() {
  clearTimeout(guardTimer);
  guardTimer = setTimeout(() => (guardTimer = 0), GUARD_MS);
}

/** What a tap brings may come late, when an impatient finger is on its way down again. */
function watchSpot() {
  stopWatching();
  if (!spot || spot === "key") return;
  const { x, y } = spot;
  const under = () => controlOf(document.elementFromPoint(x, y));
  let control = under();
  let meaning = meaningOf(control);
  const observer = new MutationObserver(() => {
    const now = under();
    if (now !== control || meaningOf(now) !== meaning) raiseGuard();
    [control, meaning] = [now, meaningOf(now)];
  });
  observer.observe(document.body, { subtree: true, childList: true, attributes: true });
  const timer = setTimeout(() => observer.disconnect(), REPLY_MS);
  stopWatching = () => (observer.disconnect(), clearTimeout(timer));
}
