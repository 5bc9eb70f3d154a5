import { fill, h } from "../../lib/dom.js";
import { animate } from "../../lib/motion.js";

/** @param {string} text in which stars mark the words to stress */
export const stressed = (text) =>
  text.split("*").map((words, index) => (index % 2 ? h("b", {}, words) : words));

/** The teacher's voice, between the table and the buttons. */
export function mountCaption() {
  const words = h("p", { role: "status" });
  // Only for the eye: the table's narrator reads these aloud.
  const news = h("p", { class: "news", "aria-hidden": "true" });
  const element = h("div", { class: "caption" }, words, news);

  /** @param {string} text */
  function say(text, { nudge = false } = {}) {
    element.classList.toggle("nudge", nudge);
    fill(words, ...stressed(text));
    fill(news);
    const shake = [0, -5, 5, 0].map((x) => ({ translate: `${x}px` }));
    animate(words, nudge ? shake : [{ opacity: 0 }, {}], { duration: 260 });
  }

  /** @param {RoomEvent[]} events */
  function report(events) {
    const line = events.find((event) => event.type === "narration");
    say("");
    fill(news, line?.text);
  }

  return { element, say, report };
}

/** @typedef {ReturnType<typeof mountCaption>} Caption */
