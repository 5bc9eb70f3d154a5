import { h, paragraph } from "../lib/dom.js";
import { yourHand } from "../lib/format.js";

const LINES_KEPT = 30;

/** Tells a screen reader what happens, as it happens. */
export function mountNarrator() {
  const element = h("div.sr-only", { role: "log", "aria-label": "Narration" });
  /** @type {DecisionView["id"] | undefined} */
  let announced;

  /** @param {string} text */
  function say(text) {
    element.append(paragraph(text));
    if (element.childElementCount > LINES_KEPT) element.firstElementChild?.remove();
  }

  /** @param {TableView} view @param {AnyEvent[]} events */
  function update({ decision, you }, events) {
    for (const event of events) {
      if (event.type === "narration" || event.type === "hand_called_off") say(event.text);
      if (event.type === "chat") say(event.name ? `${event.name} says: ${event.text}` : event.text);
    }
    if (decision && decision.id !== announced) {
      const choices = decision.choices.map(({ label }) => label).join(", ");
      say(`Your turn. ${yourHand(you.total)} ${choices}.`);
    }
    announced = decision?.id;
  }

  return { element, update, say };
}
