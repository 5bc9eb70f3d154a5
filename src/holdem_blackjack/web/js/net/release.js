// Reloads an open page after the server is upgraded, at a moment when that loses nothing.

import { tabNumber } from "../lib/preferences.js";
import { homeUrl } from "./api.js";

const CHECK_MS = 60_000;
const TIMEOUT_MS = 5000;
const IDLE_POLL_MS = 250;
const IDLE_AFTER_INPUT_MS = 1500;
// While nodes run different releases, their answers seldom agree this many times running.
const ANSWERS_NEEDED = 4;
// They may still agree by chance, and the reload then reach an old node. This ends that loop.
const MOST_RELOADS = 3;

/** Nothing may be reloaded until a page says so. */
let pageIsIdle = () => false;
/** The release that is waiting for an idle moment. @type {string | null} */
let waiting = null;
let isChecking = false;
let lastInputAt = -Infinity;
/** @type {WeakSet<EventTarget>} */
const edited = new WeakSet();

export function watchRelease() {
  addEventListener("input", ({ target }) => target && edited.add(target), true);
  for (const type of ["pointerdown", "keydown", "wheel"]) {
    addEventListener(type, () => (lastInputAt = performance.now()), {
      capture: true,
      passive: true,
    });
  }
  document.addEventListener("visibilitychange", checkRelease);
  setInterval(checkRelease, CHECK_MS);
}

/** For a page that its address can bring back. It holds while `element` is in the document.
 * @param {Element} element @param {() => boolean} [when] */
export function allowReload(element, when = () => true) {
  pageIsIdle = () => element.isConnected && when();
}

/** Ask the server now. If it has another release, reload as soon as the page is idle. */
export async function checkRelease() {
  if (isChecking || document.hidden) return;
  isChecking = true;
  // Asked again after each wait, so that no page is given up for a server that has since gone.
  while ((waiting = await otherRelease())) {
    if (isIdle()) {
      reloadIfStale();
      break;
    }
    while (!isIdle()) await new Promise((resolve) => setTimeout(resolve, IDLE_POLL_MS));
  }
  isChecking = false;
}

/** For a move to another screen, which may as well be a reload. Returns whether it is one. */
export function reloadIfStale() {
  if (!waiting) return false;
  const reloads = reloadsFor(waiting);
  const count = (reloads.read() ?? 0) + 1;
  reloads.write(count);
  waiting = null;
  // Where storage is blocked, nothing would end a loop.
  if (reloads.read() !== count) return false;
  location.reload();
  return true;
}

/** @param {string} release */
const reloadsFor = (release) => tabNumber(`reloads.${release}`);

async function otherRelease() {
  const own = document.querySelector("meta[name=release]")?.getAttribute("content");
  const release = await askRelease();
  if (!release || release === own || (reloadsFor(release).read() ?? 0) >= MOST_RELOADS) return null;
  for (let answers = 1; answers < ANSWERS_NEEDED; answers++)
    if ((await askRelease()) !== release) return null;
  return release;
}

async function askRelease() {
  try {
    const signal = AbortSignal.timeout?.(TIMEOUT_MS);
    const reply = await fetch(`${homeUrl}release`, { cache: "no-store", signal });
    // A proxy or a hotel's network may answer with a page of its own.
    return (await reply.text()).match(/^[0-9a-f]{12}$/)?.[0] ?? null;
  } catch {
    return null;
  }
}

function isIdle() {
  /** @type {NodeListOf<HTMLInputElement>} */
  const fields = document.querySelectorAll("form :is(input, select, textarea)");
  return (
    pageIsIdle() &&
    !document.hidden &&
    // A page cannot go back to the full screen by itself.
    !document.fullscreenElement &&
    !document.querySelector("dialog[open], [aria-busy=true]") &&
    ![...fields].some((field) => edited.has(field) && field.value) &&
    performance.now() - lastInputAt >= IDLE_AFTER_INPUT_MS
  );
}
