// Lets the browser's Back button close what lies over a page, which has no address of its own.
// Each such layer gets an entry in the history, whose state holds its `depth`, and the `tab` of
// the page beneath.

/** What Back undoes, the last first. @type {(() => void)[]} */
const layers = [];
/** @type {(() => void) | null} */
let undoNavigation = null;
/** Of the history entry that is showing. */
let [depth, address] = whereNow();

/** @returns {[number, string]} */
function whereNow() {
  return [history.state?.depth ?? 0, location.pathname + location.hash];
}

/** Call this once the address has changed by any means but Back or Forward. */
export function noteAddress() {
  [depth, address] = whereNow();
}

function addEntry() {
  noteAddress();
  while (depth < layers.length + Number(backIsTaken()))
    history.pushState({ depth: ++depth, tab: history.state?.tab }, "");
}

/** Back calls `close` until the function that this returns is called. @param {() => void} close */
export function closeOnBack(close) {
  layers.push(close);
  addEntry();
  return () => {
    if (layers.includes(close)) layers.splice(layers.indexOf(close), 1);
  };
}

/** Say what Back does once every layer is closed, or with null let it leave the page.
 * @param {(() => void) | null} run */
export function onBack(run) {
  undoNavigation = run;
  if (run) addEntry();
}

export const backIsTaken = () => undoNavigation !== null;

/** Deal with a move in history, if it stayed on this page. Returns whether it did. */
export function followHistory() {
  const [depthBefore, addressBefore] = [depth, address];
  noteAddress();
  if (address !== addressBefore || depth === depthBefore) return false;
  if (depth > depthBefore) return true;
  const undo = layers.at(-1) ?? undoNavigation;
  if (!layers.length) undoNavigation = null;
  // An entry cannot be taken out again, so one that has served its purpose is stepped over.
  if (undo) undo();
  else history.back();
  return true;
}
