// The choice of drills, with how each theme is going.

import { fill, h, paragraph, smallPrint } from "../../lib/dom.js";
import { chips, counted } from "../../lib/format.js";
import { choice } from "../../lib/preferences.js";
import { ApiError } from "../../net/api.js";
import { cardRow } from "../../ui/cards.js";
import { radios } from "../../ui/form.js";
import { icon } from "../../ui/icons.js";
import { callCoach } from "../api.js";
import { bigBlinds } from "../format.js";
import { showRun } from "./run.js";
import { drillUrl, isTopic, TOPICS } from "./themes.js";

/** @import { Topic } from "./themes.js" */

/** @param {HTMLElement} main @param {string[]} rest @param {AbortSignal} leaving */
export async function show(main, [topic], leaving) {
  if (!topic) return showMenu(main);
  if (!isTopic(topic)) throw new ApiError(404, "There is no such drill.");
  const seats = new URLSearchParams(location.search).get("seats") === "6" ? 6 : 2;
  return showRun(main, topic, seats, leaving);
}

const TABLES = { 2: "Two players", 6: "Six players" };
const seats = choice("drill-seats", Object.keys(TABLES), "2");

/** @param {HTMLElement} main */
async function showMenu(main) {
  /** @type {ProgressView} */
  const progress = await callCoach("GET", "me");
  const list = h("ul.topics");
  const note = smallPrint();

  function draw() {
    const topics = Object.keys(TOPICS).filter(isTopic);
    fill(list, ...topics.map((topic) => h("li", topicLink(topic, progress))));
    note.textContent =
      seats.value === "2"
        ? "With two players the answers come from the solved game."
        : "With six players the answers are estimates.";
  }

  const picker = h(
    "div.table-size",
    { role: "radiogroup", "aria-label": "Table", onchange: draw },
    ...radios("seats", TABLES, seats),
  );
  const about = "One decision at a time, scored by the big blinds that your choice loses.";
  draw();
  fill(
    main,
    h("div", h("h1", "Drills"), smallPrint(about)),
    h("div.table-choice", picker, note),
    list,
  );
}

/** @param {Topic} topic @param {ProgressView} progress */
function topicLink(topic, progress) {
  const { title, about, cards } = TOPICS[topic];
  return h(
    "a.coach-card.topic",
    { href: drillUrl(topic, seats.value) },
    cardRow(cards),
    h("div", h("h2", title), paragraph(about), ...standing(topic, progress)),
    icon("next"),
  );
}

/** @param {Topic} topic @param {ProgressView} progress */
function standing(topic, { drills, mistakes }) {
  if (topic === "mixed") return [];
  if (topic === "mistakes") {
    return [h("small", mistakes ? `${counted(mistakes, "mistake")} waiting` : "None waiting")];
  }
  const { answered, right, recent_loss_bb } = drills[topic];
  if (!answered) return [h("small", "Not tried yet")];
  const lately = `lately ${bigBlinds(recent_loss_bb)} big blinds lost a spot`;
  return [
    h("progress", { max: answered, value: right, "aria-hidden": "true" }),
    h("small", `${chips(right)} of ${chips(answered)} right · ${lately}`),
  ];
}
