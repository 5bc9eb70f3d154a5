import { openRules } from "../dialogs/rules.js";
import { shortcuts, sound } from "../lib/preferences.js";
import { toast } from "../ui/toast.js";

/** @import { Dock } from "../dock/dock.js" */
/** @import { RoomClient } from "../net/room-client.js" */
/** @import { Panel } from "../panel/panel.js" */
/** @import { Hints } from "./hints.js" */

/** @param {RoomClient} client @param {Dock} dock @param {Panel} panel @param {Hints} hints
 * @param {AbortSignal} signal */
export function listenForKeys(client, dock, panel, hints, signal) {
  /** @type {Record<string, () => void>} */
  const commands = {
    t: panel.startTyping,
    l: () => panel.toggle("Hands"),
    i: hints.toggle,
    escape: () => (panel.close(), hints.close()),
    m() {
      sound.toggle();
      toast(sound.on ? "Sound on" : "Sound off");
    },
    "?": () => openRules(client.view.room),
  };

  listenForShortcuts((key) => {
    if (!client.view) return false;
    if (!Object.hasOwn(commands, key)) return dock.press(key);
    commands[key]();
    return true;
  }, signal);
}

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
    if (!shortcuts.on || event.ctrlKey || event.metaKey || event.altKey) return;
    if (target.matches(arrow ? "input, .scroller" : "input:not([type=range])")) return;
    if (event.repeat && !arrow) return;
    if (press(key)) event.preventDefault();
  }

  document.addEventListener("keydown", onKey, { signal });
}
