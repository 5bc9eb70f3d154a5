import { h } from "../../lib/dom.js";
import { capitalised, dotted } from "../../lib/format.js";
import { suitsAsText } from "../../panel/log.js";

const SOURCES = {
  new: "",
  own: "A mistake from one of your hands",
  missed: "You missed this one before",
};

/** Says so if the spot has come back. @param {Drill} drill */
export const sourceNote = ({ source }) =>
  SOURCES[source] && h("p", { class: "comeback" }, SOURCES[source]);

/** The hand so far, a paragraph to a round. @param {Replay} replay */
export function story({ frames, stakes, house_rules }) {
  const rounds = [h("p", { class: "hint" }, dotted(capitalised(stakes), ...house_rules), ". ")];
  for (const event of frames.flatMap(({ events }) => events)) {
    if (event.type !== "narration") continue;
    if (event.kind === "heading") rounds.push(h("p", {}, h("b", {}, `${event.text}. `)));
    else rounds.at(-1)?.append(`${suitsAsText(event.text)} `);
  }
  return h("div", { class: "story" }, ...rounds);
}
