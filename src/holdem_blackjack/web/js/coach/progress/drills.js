import { h } from "../../lib/dom.js";
import { chips, counted } from "../../lib/format.js";
import { coachUrl } from "../../net/api.js";
import { TOPICS } from "../drills/themes.js";
import { bigBlinds } from "../words.js";
import { table } from "./table.js";

/** @param {Progress} progress */
export function drillsCard({ drills, mistakes }) {
  const themes = /** @type {Theme[]} */ (Object.keys(drills));
  const rows = themes
    .filter((theme) => drills[theme].answered)
    .map((theme) => {
      const { answered, right, loss_bb, recent_loss_bb } = drills[theme];
      const score = `${chips(right)} of ${chips(answered)}`;
      return [TOPICS[theme].title, score, bigBlinds(loss_bb / answered), bigBlinds(recent_loss_bb)];
    });
  const waiting = `${counted(mistakes, "mistake")} of yours will come back until you get ${
    mistakes === 1 ? "it" : "them"
  } right.`;
  const about = rows.length
    ? "“Lost” is the big blinds that an answer gave away on average; “Lately” is over the last 20."
    : "No drills yet. Each is one decision, scored by what your choice gives away.";
  return h(
    "section",
    { class: "coach-card stack" },
    h("h2", {}, "Drills"),
    rows.length > 0 && table("Drills", ["Theme", "Right", "Lost", "Lately"], rows),
    h("p", { class: "hint" }, about),
    mistakes > 0 && h("p", {}, waiting),
    h("a", { class: "button", href: coachUrl("drills") }, "Practise"),
  );
}
