import { h } from "../../lib/dom.js";
import { tabNumber } from "../../lib/preferences.js";
import { chime } from "../../room/sounds.js";
import { iconButton } from "../../ui/buttons.js";

const LINGER_MS = 5000;

/**
 * Says that you were moved, until you have touched the page and so have seen it. It compares
 * views, because the event is lost on anyone who was reconnecting or reloading.
 * @param {string} room @param {AbortSignal} leaving
 */
export function mountMoveNotice(room, leaving) {
  const text = h("p", { role: "status" });
  const dismiss = iconButton("close", "Dismiss", hide);
  const element = h("div", { class: "move-notice" }, text, dismiss);
  const known = tabNumber(`table.${room}`);
  let table = known.read();
  let lingering = 0;

  function hide() {
    text.textContent = "";
    dismiss.hidden = true;
    known.write(table);
  }

  /** @param {TournamentView} view */
  function update(view) {
    const { entry, seat } = view.you;
    const now = entry?.state === "playing" ? view.table : null;
    const before = table;
    table = now;
    if (now === before) return;
    if (now === null || before === null) hide();
    else {
      const where = view.tournament.final_table ? "the final table" : `table ${now}`;
      text.textContent = `You were moved to ${where}${seat === null ? "" : `, seat ${seat + 1}`}.`;
      dismiss.hidden = false;
      clearTimeout(lingering);
      lingering = 0;
      chime();
    }
  }

  for (const gesture of ["pointerdown", "keydown"]) {
    addEventListener(gesture, () => (lingering ||= setTimeout(hide, LINGER_MS)), {
      signal: leaving,
    });
  }
  hide();
  return { element, update };
}
