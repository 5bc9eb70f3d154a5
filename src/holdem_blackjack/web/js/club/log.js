// What organisers have done, which every member sees.

import { fill, h } from "../lib/dom.js";
import { ago, messageOf } from "../lib/format.js";
import { button } from "../ui/buttons.js";
import { form, submitButton } from "../ui/form.js";
import { openLoaded } from "../ui/links.js";
import { section } from "./section.js";

const LINES_SHOWN = 4;

/** @param {ClubLogLine} line */
const item = ({ at, text }) => h("li", text, " ", h("small", ago(at)));

/** @param {ClubClient} club @returns {ClubPart} */
export function mountLog(club) {
  const list = h("ul.club-log");
  const all = button("See the whole log", () => openLog(club), { variant: "quiet" });
  const element = section("Club log", list, all);
  element.hidden = true;
  let heldSeq = -1;

  /** @param {ClubView} view */
  async function update({ seq }) {
    if (seq === heldSeq) return;
    try {
      /** @type {ClubLog} */
      const { lines } = await club.get("log");
      if (seq < heldSeq) return;
      heldSeq = seq;
      fill(list, ...lines.slice(0, LINES_SHOWN).map(item));
      [element.hidden, all.hidden] = [lines.length === 0, lines.length <= LINES_SHOWN];
    } catch (error) {
      fill(list, h("li.problem", messageOf(error)));
    }
  }

  return { element, update };
}

/** @param {ClubClient} club */
const openLog = (club) =>
  openLoaded("Club log", async () => {
    const list = h("ul.club-log");
    const earlier = form([], [submitButton("Earlier", "")], addPage);
    async function addPage() {
      /** @type {ClubLog} */
      const { lines, more } = await club.get(`log?skip=${list.childElementCount}`);
      list.append(...lines.map(item));
      earlier.hidden = !more;
    }
    await addPage();
    return [list, earlier];
  });
