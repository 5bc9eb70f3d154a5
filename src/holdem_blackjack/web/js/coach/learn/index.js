// The tutorial: the ranking, a few scripted hands, and then a real game.

import { fill, h, setText } from "../../lib/dom.js";
import { api, homeUrl } from "../../net/api.js";
import { playBots } from "../../pages/play-now.js";
import { rememberTutorial } from "../../pages/tutorial-offer.js";
import { button } from "../../ui/buttons.js";
import { askAsGuest, askCoach } from "../api.js";
import { mountPracticeTable } from "../practice-table.js";
import { leaveCoach } from "../shell.js";
import { loadStyles } from "../styles.js";
import { mountCaption } from "./caption.js";
import { closingCover, openingCover } from "./covers.js";
import { stepsIn, teach } from "./lesson.js";

/** @param {HTMLElement} main @param {string[]} _rest @param {AbortSignal} leaving */
export async function show(main, _rest, leaving) {
  /** @type {[Tutorial, unknown]} */
  const [tutorial] = await Promise.all([
    askCoach("GET", "tutorial"),
    loadStyles("practice", "learn"),
  ]);
  if (leaving.aborted) return;
  const { lessons } = tutorial;
  const title = h("h1", {}, "Learn the game in three minutes");
  const max = lessons.reduce((steps, lesson) => steps + stepsIn(lesson), 1);
  const progress = h("progress", { max, value: 0, "aria-label": "Progress" });
  const skip = button("Skip", skipTutorial, { look: "quiet" });
  const bar = h("div", { class: "practice-bar" }, h("div", {}, title, progress), skip);
  const advance = () => void progress.value++;

  /** @param {HTMLElement} cover */
  function showCover(cover) {
    fill(main, bar, cover);
    cover.querySelector("button")?.focus({ preventScroll: true });
  }

  async function begin() {
    const [table, caption] = [mountPracticeTable(leaving), mountCaption()];
    fill(main, bar, table.table, caption.element, table.dock);
    table.focus();
    advance();
    for (const [index, lesson] of lessons.entries()) {
      setText(title, `${index + 1} of ${lessons.length}: ${lesson.title}`);
      await teach(lesson, { page: main, table, caption, advance, leaving });
    }
    setText(title, "You are ready");
    skip.hidden = true;
    rememberTutorial("done");
    showCover(closingCover(tutorial, playBeginners));
  }

  main.classList.add("fills", "room", "practice", "learn");
  showCover(openingCover(tutorial, begin));
}

async function skipTutorial() {
  await rememberTutorial("skipped");
  location.replace(homeUrl);
}

async function playBeginners() {
  await askAsGuest("PATCH", "me", { tutorial: "done", hints: true });
  await playBots("beginner", await api.defaults());
  leaveCoach();
}
