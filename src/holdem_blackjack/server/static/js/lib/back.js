// Lets the browser's Back button undo a change of scene, which has no address of its own.

const DETOUR = "detour";

/** Where the extra history entry was made. It outlives a reload. */
let address = history.state === DETOUR ? location.href : null;
/** @type {(() => void) | null} */
let undo = null;

/** Say what Back does next, or with null let it leave the page. @param {(() => void) | null} run */
export function onBack(run) {
  undo = run;
  if (!run || history.state === DETOUR) return;
  history.pushState(DETOUR, "");
  address = location.href;
}

export const backIsTaken = () => undo !== null;

/** Deal with a move in history, if it stayed on this page. Returns whether it did. */
export function followHistory() {
  if (location.href !== address) return false;
  if (history.state === DETOUR) return true;
  const run = undo;
  undo = null;
  // An entry cannot be taken out again, so one that has served its purpose is stepped over.
  if (run) run();
  else history.back();
  return true;
}
