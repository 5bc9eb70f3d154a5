import { shortcuts } from "../lib/preferences.js";

/** Passes on the keys that are meant for the table, in lower case.
 * @param {(key: string) => boolean} press Returns whether it used the key @param {AbortSignal} signal */
export function listenForShortcuts(press, signal) {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const key = event.key?.toLowerCase();
    const target = /** @type {Element} */ (event.target);
    const arrow = key?.startsWith("arrow");
    if (!key || document.querySelector("dialog[open]")) return;
    if (key === "escape") return void press(key);
    if (!shortcuts.isOn() || event.ctrlKey || event.metaKey || event.altKey) return;
    if (target.matches(arrow ? "input, .scroller" : "input:not([type=range])")) return;
    if (event.repeat && !arrow) return;
    if (press(key)) event.preventDefault();
  }

  document.addEventListener("keydown", onKey, { signal });
}
