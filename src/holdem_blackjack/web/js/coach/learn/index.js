// The tutorial: the ranking, a few scripted hands, and then a real game.

import { fill, h, paragraph, setText } from "../../lib/dom.js";
import { homeUrl } from "../../net/api.js";
import { rememberTutorial } from "../../net/identity.js";
import { button, linkButton } from "../../ui/buttons.js";
import { cardRow } from "../../ui/cards.js";
import { form, submitButton } from "../../ui/form.js";
import { callAsGuest, callCoach } from "../api.js";
import { inAddress, keepInAddress, router } from "../navigation.js";
import { mountPracticeTable } from "../practice-table.js";
import { mountCaption, stepsIn, stressed, teach } from "./lesson.js";

/** @param {HTMLElement} main @param {string[]} _rest @param {AbortSignal} leaving */
export async function show(main, _rest, leaving) {
  /** @type {Tutorial} */
  const tutorial = await callCoach("GET", "tutorial");
  if (leaving.aborted) return;
  const { lessons } = tutorial;
  const title = h("h1", "Learn the game in three minutes");
  const max = lessons.reduce((steps, lesson) => steps + stepsIn(lesson), 1);
  const value = Math.min(Math.max(Math.trunc(Number(inAddress("step"))) || 0, 0), max);
  const progress = h("progress", { max, value, "aria-label": "Progress" });
  const skip = button("Skip", skipTutorial, { variant: "quiet" });
  const bar = h("div.practice-bar", h("div", title, progress), skip);
  const advance = () => keepInAddress("step", ++progress.value);

  /** @param {HTMLElement} cover */
  function showCover(cover) {
    fill(main, bar, cover);
    cover.querySelector("button")?.focus({ preventScroll: true });
  }

  async function begin() {
    const [table, caption] = [mountPracticeTable(leaving), mountCaption()];
    fill(main, bar, table.table, caption.element, table.actionBar);
    table.focus();
    if (!progress.value) advance();
    let before = 1;
    for (const [index, lesson] of lessons.entries()) {
      const done = progress.value - before;
      before += stepsIn(lesson);
      if (done >= stepsIn(lesson)) continue;
      setText(title, `${index + 1} of ${lessons.length}: ${lesson.title}`);
      await teach(lesson, done, { page: main, table, caption, advance, leaving });
    }
    setText(title, "You are ready");
    skip.hidden = true;
    rememberTutorial("done");
    showCover(closingCover(tutorial, playBeginners));
  }

  main.classList.add("fills", "room", "practice", "learn");
  if (value) begin();
  else showCover(openingCover(tutorial, begin));
}

async function skipTutorial() {
  await rememberTutorial("skipped");
  location.replace(homeUrl);
}

async function playBeginners() {
  await callAsGuest("PATCH", "me", { tutorial: "done", hints: true });
  await router.playBots("beginner");
}

/** @param {...Child} content */
const cover = (...content) => h("section.cover.felt", h("div.stack", ...content));

/** @param {Tutorial} tutorial @param {() => void} begin */
function openingCover({ welcome, card_values, ranking }, begin) {
  const ranks = ranking.map(({ cards, name, meaning }) =>
    h("li", cardRow(cards), paragraph(h("b", name), " ", h("small", meaning))),
  );
  return cover(
    h("p.lead", ...stressed(welcome)),
    paragraph(card_values),
    h("div.ranking", h("h2", "From best to worst"), h("ol", ...ranks)),
    button("Deal me in", begin, { variant: "primary" }),
  );
}

/** @param {Tutorial} tutorial @param {() => Promise<unknown>} play */
const closingCover = ({ farewell }, play) =>
  cover(
    cardRow("?? As Jh"),
    h("p.lead", ...stressed(farewell)),
    form([], [submitButton("Play the beginners")], play),
    linkButton("Not now", homeUrl, "quiet"),
  );
