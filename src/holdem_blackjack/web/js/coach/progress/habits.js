// What to work on. Hands that have no review yet are reviewed while this is on the screen.

import { fill, h, paragraph, redraw, setText, smallPrint } from "../../lib/dom.js";
import { chips, counted, messageOf } from "../../lib/format.js";
import { button } from "../../ui/buttons.js";
import { problemLine } from "../../ui/form.js";
import { callCoach } from "../api.js";
import { titledCard } from "../cards.js";
import { drillUrl } from "../drills/themes.js";
import { handPath, reviews } from "../review/api.js";
import { STYLES } from "../rivals.js";
import { per100 } from "./figures.js";
import { lossesCards } from "./losses.js";

/** @param {URLSearchParams} query The filters @param {AbortSignal} stop */
export function mountHabits(query, stop) {
  const count = h("span", "Reading your hands…");
  const bar = h("progress", { "aria-label": "Hands reviewed" });
  const progress = h("div.reviewing.hint", count, bar);
  const problem = problemLine();
  const trouble = h("div.stack", problem, button("Carry on", work, { variant: "primary" }));
  const list = h("ol");
  const notes = h("div.stack");
  const said = h("p.sr-only", { role: "status" });
  const card = titledCard("habits", "What to work on", progress, trouble, list, notes, said);
  const losses = h("div.losses");
  /** Kept, so that new figures do not take a button from under a finger or the keyboard.
   * @type {Map<HabitName, ReturnType<typeof habitRow>>} */
  const rows = new Map();

  /** @param {HabitsView} view */
  function draw(view) {
    const costliest = view.losses.habits.slice(0, view.costliest);
    const shown = costliest.map((habit) => {
      const row = rows.get(habit.name) ?? habitRow(habit, query.get("seats") ?? "");
      rows.set(habit.name, row);
      row.update(habit.cost);
      return row.element;
    });
    const names = costliest.map(({ name }) => name);
    redraw(list, names, () => shown);
    list.hidden = !shown.length;
    fill(notes, ...footnotes(view));
    fill(losses, ...lossesCards(view));
  }

  /** @param {number} done @param {number} hands */
  function advance(done, hands) {
    Object.assign(bar, { max: hands, value: done });
    setText(count, `Reviewed ${chips(done)} of ${counted(hands, "hand")}, the latest first`);
  }

  async function reviewAll() {
    for (let asked = ""; !stop.aborted;) {
      /** @type {HabitsView} */
      const view = await callCoach("GET", `habits?${query}`);
      if (stop.aborted) return;
      draw(view);
      if (!view.to_review.length) return asked && setText(said, "Every hand is reviewed.");
      // Such as when another tab keeps changing what is assumed of the rivals.
      if (asked === JSON.stringify(view.to_review)) throw new Error("The reviews were not kept.");
      asked = JSON.stringify(view.to_review);
      for (const [index, { session, number }] of view.to_review.entries()) {
        if (stop.aborted) return;
        advance(view.losses.total.hands + index, view.hands);
        await reviews.review(handPath(session, number));
      }
    }
  }

  async function work() {
    [progress.hidden, trouble.hidden] = [false, true];
    try {
      await reviewAll();
    } catch (error) {
      trouble.hidden = false;
      problem.textContent = messageOf(error);
    }
    progress.hidden = true;
  }

  work();
  return { card, losses };
}

/** @param {HabitCost} habit @param {string} seats */
function habitRow({ name, title, sentence }, seats) {
  const [cost, sample] = [h("p.cost"), smallPrint()];
  const drill = { href: drillUrl(name, { seats }), "aria-label": `Drill it: ${title}` };
  return {
    element: h(
      "li",
      h("h3", title),
      paragraph(sentence),
      h("div", cost, sample),
      h("a.button.primary", drill, "Drill it"),
    ),
    /** @param {Cost} figures */
    update(figures) {
      const doubt = figures.meaningful ? "" : ": too few to be sure";
      fill(cost, "Costs ", per100(figures), " BB per 100\u00a0hands");
      const times = counted(figures.mistakes, "time");
      setText(sample, `${times} in ${counted(figures.hands, "hand")}${doubt}.`);
    },
  };
}

/** @param {HabitsView} view */
function footnotes({ losses: { total, habits }, to_review, hands, people }) {
  if (!hands) return [paragraph("There are no hands here to review.")];
  if (!total.hands) return [];
  const sample = `${to_review.length ? "your latest " : ""}${counted(total.hands, "hand")}`;
  const found = habits.length
    ? ["All your mistakes cost ", per100(total), ` big blinds (BB) per 100 hands, over ${sample}.`]
    : [`The coach found no mistake in ${sample}.`];
  return [
    smallPrint(
      ...found,
      total.ci95 === null && " That is too few hands to tell a habit from a slip.",
      people &&
        ` The style assumed of people is “${STYLES[people]}”; change it in a session’s review.`,
    ),
  ];
}
