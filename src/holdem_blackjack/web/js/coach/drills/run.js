// A run of drills: a spot, its verdict, and the next.

import { fill, h, paragraph, smallPrint } from "../../lib/dom.js";
import { capitalised, dotted, suitsAsText } from "../../lib/format.js";
import { ApiError, coachUrl } from "../../net/api.js";
import { primary } from "../../table/actions/idle.js";
import { icon } from "../../ui/icons.js";
import { scroller } from "../../ui/scroller.js";
import { toastError } from "../../ui/toast.js";
import { callAsGuest, withLoadingNotice } from "../api.js";
import { emptyCard } from "../cards.js";
import { bigBlinds } from "../format.js";
import { setTitle } from "../navigation.js";
import { mountPracticeTable } from "../practice-table.js";
import { gradeMark, gradeWord, isMistake, labelOf, verdictPanel } from "../verdict.js";
import { tableQuery, tableRequest } from "./table-choice.js";
import { drillUrl, TOPICS } from "./themes.js";

/** @import { Showing } from "../practice-table.js" */
/** @import { Table } from "./table-choice.js" */
/** @import { Topic } from "./themes.js" */

const MARKS_SHOWN = 10;

const SOURCES = {
  new: "",
  own: "A mistake from one of your hands",
  missed: "You missed this one before",
};

/**
 * @param {HTMLElement} main @param {{theme?: Topic, habit?: HabitName}} subject
 * @param {Table} where @param {AbortSignal} leaving
 */
export async function showRun(main, subject, where, leaving) {
  const request = { ...subject, ...tableRequest(where) };
  /** Null once no mistake is left to practise. @returns {Promise<DrillView | null>} */
  const fetchDrill = () =>
    withLoadingNotice(callAsGuest("POST", "drills", request)).catch((error) => {
      if (error instanceof ApiError && error.code === "no_mistakes") return null;
      throw error;
    });
  const first = await fetchDrill();
  if (leaving.aborted) return;
  const title = first?.habit ?? TOPICS[subject.theme ?? "mixed"].title;
  setTitle(main, title);
  if (!first) return showNoMistakes(main, where, null);

  const table = mountPracticeTable(leaving);
  const score = mountScore();
  const notes = scroller("The hand so far, and the verdict");
  notes.classList.add("drill-notes");
  const back = subject.habit
    ? { href: coachUrl("progress"), "aria-label": "My progress" }
    : { href: coachUrl("drills"), "aria-label": "All drills" };
  const bar = h(
    "div.practice-bar",
    h("a.icon-button", back, icon("back")),
    h("div", h("h1", title), score.words),
    score.marks,
  );

  /** @param {DrillView} drill @param {Showing} how */
  function showSpot({ replay }, how) {
    if (!leaving.aborted) table.show(replay, replay.frames.length - 1, how);
  }

  /** @param {DrillView} drill */
  function pose(drill, { animate = true } = {}) {
    main.classList.remove("answered");
    fill(notes, story(drill.replay), sourceNote(drill));
    showSpot(drill, { animate, ask: (action) => answer(drill, action) });
    notes.scrollTo(0, notes.scrollHeight);
  }

  /** @param {DrillView} drill @param {string} action */
  async function answer(drill, action) {
    /** @type {DrillResult} */
    let result;
    try {
      result = await withLoadingNotice(callAsGuest("POST", `drills/${drill.id}`, { action }));
    } catch (error) {
      toastError(error);
      const isGone = error instanceof ApiError && error.status === 404;
      if (isGone)
        return offerNext(drill, ["This spot has expired", "Go on to the next."], fetchDrill());
      return pose(drill, { animate: false });
    }
    const { verdict, progress } = result;
    score.add(verdict);
    main.classList.add("answered");
    fill(notes, verdictPanel(verdict), story(drill.replay));
    notes.scrollTo(0, 0);
    const words = summary(verdict);
    table.announce(`${words.join(". ")} ${verdict.why}`);
    const isCleared = subject.theme === "mistakes" && progress.mistakes === 0;
    offerNext(drill, words, isCleared ? Promise.resolve(null) : fetchDrill());
  }

  /** The next spot is found while the verdict is being read.
   * @param {DrillView} drill @param {[string, string]} say @param {Promise<DrillView | null>} coming */
  function offerNext(drill, say, coming) {
    const settled = coming.catch(() => undefined);
    async function next() {
      showSpot(drill, { say, specs: [null, null, { label: "Dealing…", variant: "raise" }] });
      try {
        const early = await settled;
        const following = early === undefined ? await fetchDrill() : early;
        if (following) pose(following);
        else showNoMistakes(main, where, score.words);
      } catch (error) {
        toastError(error);
        offerNext(drill, say, coming);
      }
    }
    showSpot(drill, { say, specs: [null, null, primary("Next", next, "n")] });
  }

  main.classList.add("fills", "room", "practice", "drill");
  fill(main, bar, table.table, notes, table.actionBar);
  pose(first);
}

/** @param {VerdictView} verdict @returns {[headline: string, detail: string]} */
function summary(verdict) {
  const played = labelOf(verdict, verdict.played);
  const lost = `${bigBlinds(verdict.loss_bb)} big blinds lost`;
  return [
    gradeWord(verdict.grade),
    `${played}: ${isMistake(verdict.grade) ? lost : "no mistake"}.`,
  ];
}

/** @param {HTMLElement} main @param {Table} where @param {HTMLElement | null} score */
function showNoMistakes(main, where, score) {
  const more = { href: drillUrl("mixed", where) };
  const why =
    "Drills that you miss, and mistakes that a review finds in your hands, come back here.";
  main.className = "";
  fill(
    main,
    emptyCard(
      h("h1", score ? "All put right" : "No mistakes to practise", tableQuery(where) && " here"),
      score,
      paragraph(why),
      h("a.button.primary", more, "Try mixed drills"),
    ),
  );
  main.focus();
}

/** The running score of one run. */
function mountScore() {
  const words = h("p.score", "Lose as little as you can.");
  const marks = h("p.score-marks");
  /** @type {VerdictView[]} */
  const verdicts = [];

  /** @param {VerdictView} verdict */
  function add(verdict) {
    verdicts.push(verdict);
    const mistakes = verdicts.filter(({ grade }) => isMistake(grade));
    const right = verdicts.length - mistakes.length;
    const lost = mistakes.reduce((sum, { loss_bb }) => sum + loss_bb, 0);
    fill(words, `${right} of ${verdicts.length} right · ${bigBlinds(lost)} big blinds lost`);
    fill(marks, ...verdicts.slice(-MARKS_SHOWN).map(({ grade }) => gradeMark(grade)));
  }

  return { words, marks, add };
}

/** Says if the spot has come back, and who is in it. @param {DrillView} drill */
const sourceNote = ({ source, setting }) =>
  h("div", SOURCES[source] && h("p.drill-source", SOURCES[source]), setting && smallPrint(setting));

/** The hand so far, a paragraph to a round. @param {Replay} replay */
function story({ frames, stakes, house_rules }) {
  const rounds = [smallPrint(dotted(capitalised(stakes), ...house_rules), ". ")];
  for (const event of frames.flatMap(({ events }) => events)) {
    if (event.type !== "narration") continue;
    if (event.kind === "heading") rounds.push(paragraph(h("b", `${event.text}. `)));
    else rounds.at(-1)?.append(`${suitsAsText(event.text)} `);
  }
  return h("div.story", ...rounds);
}
