import { h, redraw } from "../lib/dom.js";
import { choice } from "../lib/preferences.js";
import { button } from "../ui/buttons.js";

/** Says that a backup has taken the game back, until it is dismissed in this browser.
 * @param {string} id */
export function mountRestored(id) {
  const element = h("div", { class: "seat-notices", role: "alert" });

  /** @param {View} view */
  function update({ room: { restored } }) {
    redraw(element, [restored], () => {
      const which = String(restored?.at);
      const dismissed = choice(`restored.${id}`, [which], "");
      if (!restored || dismissed.value) return [];
      const dismiss = () => {
        dismissed.set(which);
        element.replaceChildren();
      };
      const text = h("p", {}, h("b", {}, "This game was restored from a backup"), effect(restored));
      return [h("div", { class: "seat-notice" }, text, button("OK", dismiss))];
    });
  }

  return { element, update };
}

/** @param {NonNullable<View["room"]["restored"]>} restored */
function effect({ backup_at, hand, called_off }) {
  const made = new Date(1000 * backup_at).toLocaleString([], {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const point = hand ? `the end of hand ${hand}` : "before the first hand";
  const undone = called_off ? "The hand then in play and anything later are" : "Anything later is";
  return ` made on ${made}. It goes on from ${point}. ${undone} undone.`;
}
