// What organisers have done, which every member sees.

import { h } from "../lib/dom.js";
import { ago } from "../lib/format.js";
import { button } from "../ui/buttons.js";
import { form, submitButton } from "../ui/form.js";
import { openLoaded } from "../ui/links.js";
import { section } from "./layout.js";
import { mountLoaded } from "./loading.js";

const LINES_SHOWN = 3;

/** @param {ClubLogLine} line */
const item = ({ at, text }) => h("li", text, " ", h("small", ago(at)));

/** @param {ClubClient} club @returns {ClubPart} */
export function mountLog(club) {
  const load = () => club.get("log");
  return mountLoaded(h("div.hide-empty"), club, load, (/** @type {ClubLog} */ { lines }) => [
    lines.length > 0 &&
      section(
        "Club log",
        h("ul.club-log", ...lines.slice(0, LINES_SHOWN).map(item)),
        lines.length > LINES_SHOWN &&
          button("See the whole log", () => openLog(club), { variant: "quiet" }),
      ),
  ]);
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
