// The choice of drills, with how each theme is going.

import { fill, h, paragraph, setText, smallPrint } from "../../lib/dom.js";
import { chips, counted, messageOf } from "../../lib/format.js";
import { ApiError } from "../../net/api.js";
import { cardRow } from "../../ui/cards.js";
import { icon } from "../../ui/icons.js";
import { callCoach } from "../api.js";
import { bigBlinds } from "../format.js";
import { showRun } from "./run.js";
import { mountTableChoice, tableInAddress, tableQuery } from "./table-choice.js";
import { drillUrl, isTopic, TOPICS } from "./themes.js";

/** @import { Topic } from "./themes.js" */

/** @param {HTMLElement} main @param {string[]} rest @param {AbortSignal} leaving */
export async function show(main, [topic, habit], leaving) {
  if (!topic) return showMenu(main);
  if (isTopic(topic)) return showRun(main, { theme: topic }, tableInAddress(), leaving);
  if (topic !== "habit" || !habit) throw new ApiError(404, "There is no such drill.");
  return showRun(main, { habit: /** @type {HabitName} */ (habit) }, tableInAddress(), leaving);
}

/** @param {HTMLElement} main */
async function showMenu(main) {
  /** @type {[ProgressView, DrillMenu]} */
  const [progress, anyTable] = await Promise.all([
    callCoach("GET", "me"),
    callCoach("GET", "drills"),
  ]);
  const table = mountTableChoice(anyTable.positions, draw);
  const note = smallPrint();
  const waiting = h("small");
  const topics = Object.keys(TOPICS).filter(isTopic);
  const links = topics.map((topic) =>
    topicLink(topic, topic === "mistakes" ? [waiting] : standing(topic, progress)),
  );

  async function draw() {
    const query = tableQuery(table.value());
    topics.forEach((topic, index) => (links[index].href = drillUrl(topic, table.value())));
    try {
      /** @type {DrillMenu} */
      const menu = query ? await callCoach("GET", `drills?${query}`) : anyTable;
      if (query !== tableQuery(table.value())) return;
      setText(waiting, waitingInWords(menu.mistakes, anyTable.mistakes - menu.mistakes));
      const players = `${menu.fresh_seats} players with ${menu.fresh_stack_bb} BB each`;
      setText(note, `Fresh spots have ${players}.`);
    } catch (error) {
      setText(note, messageOf(error));
    }
  }

  const about = "One decision at a time, scored by the big blinds (BB) that your choice loses.";
  await draw();
  fill(
    main,
    h("div", h("h1", "Drills"), smallPrint(about)),
    h("div.table-choice", table.element, note),
    h("ul.topics", ...links.map((link) => h("li", link))),
  );
}

/** @param {number} here @param {number} elsewhere */
function waitingInWords(here, elsewhere) {
  const waiting = here ? `${counted(here, "mistake")} waiting` : "None waiting";
  return elsewhere > 0 ? `${waiting} at this table, ${chips(elsewhere)} at others` : waiting;
}

/** @param {Topic} topic @param {HTMLElement[]} details */
function topicLink(topic, details) {
  const { title, about, cards } = TOPICS[topic];
  return h(
    "a.coach-card.topic",
    cardRow(cards),
    h("div", h("h2", title), paragraph(about), ...details),
    icon("next"),
  );
}

/** @param {Theme | "mixed"} topic @param {ProgressView} progress */
function standing(topic, { drills }) {
  if (topic === "mixed") return [];
  const { answered, right, recent_loss_bb } = drills[topic];
  if (!answered) return [h("small", "Not tried yet")];
  const lately = `lately losing ${bigBlinds(recent_loss_bb)}\u00a0BB each`;
  return [
    h("progress", { max: answered, value: right, "aria-hidden": "true" }),
    h("small", `${chips(right)} of ${chips(answered)} right · ${lately}`),
  ];
}
