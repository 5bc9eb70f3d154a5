import { openRules } from "../dialogs/rules.js";
import { shortcuts, sound } from "../lib/preferences.js";
import { toast } from "../ui/toast.js";

/** @import { Dock } from "../dock/dock.js" */
/** @import { RoomClient } from "../net/room-client.js" */
/** @import { Panel } from "../panel/panel.js" */

/** @param {RoomClient} client @param {Dock} dock @param {Panel} panel @param {AbortSignal} signal */
export function listenForKeys(client, dock, panel, signal) {
  /** @type {Record<string, () => void>} */
  const commands = {
    t: panel.startTyping,
    l: () => panel.toggle("Hands"),
    m() {
      sound.toggle();
      toast(sound.on ? "Sound on" : "Sound off");
    },
    "?": () => openRules(client.view.room),
  };

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const key = event.key?.toLowerCase();
    const target = /** @type {Element} */ (event.target);
    const arrow = key?.startsWith("arrow");
    if (!key || !client.view || document.querySelector("dialog[open]")) return;
    if (key === "escape") return panel.close();
    // A held key must not answer the next decision too.
    if (event.repeat && target.matches(".action") && key === "enter") return event.preventDefault();
    if (!shortcuts.on || event.ctrlKey || event.metaKey || event.altKey) return;
    if (target.matches(arrow ? "input, .scroller" : "input:not([type=range])")) return;
    if (event.repeat && !arrow) return;
    if (Object.hasOwn(commands, key)) commands[key]();
    else if (!dock.press(key)) return;
    event.preventDefault();
  }

  document.addEventListener("keydown", onKey, { signal });
}
