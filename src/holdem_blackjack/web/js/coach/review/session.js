// The review of one session.

import { figures } from "../../ui/data-table.js";
import { fill, h, redraw, smallPrint } from "../../lib/dom.js";
import { chips, counted, messageOf } from "../../lib/format.js";
import { ApiError, coachUrl } from "../../net/api.js";
import { botTitle } from "../../ui/bot-level.js";
import { button } from "../../ui/buttons.js";
import { field, problemLine, select } from "../../ui/form.js";
import { bigBlinds } from "../format.js";
import { go, setTitle } from "../navigation.js";
import { STYLES } from "../rivals.js";
import { isMistake, labelOf } from "../verdict.js";
import { addOlderHands, handPath, reviews } from "./api.js";
import { mountHandList } from "./hand-list.js";
import { costliest, mistakeRow } from "./mistakes.js";
import { sessionFacts } from "./sessions.js";

const PROBLEMS_UNFOLDED = 3;

// With a second request waiting, the coach never idles while the page draws.
const AT_ONCE = 2;
const REDRAW_MS = 300;

/** @param {HTMLElement} main @param {string} id @param {AbortSignal} leaving */
export async function showSession(main, id, leaving) {
  const session = await reviews.session(id);

  const count = h("span");
  const bar = h("progress", { "aria-label": "Hands reviewed" });
  const progress = h("div.session-progress", count, bar);
  const problem = problemLine();
  const resume = button("Carry on", () => work(), { variant: "primary" });
  const trouble = h("div", problem, resume);
  const leftOut = h("div.warning.session-problems");
  const summary = h("dl.coach-card.session-figures");
  const mistakes = h("div.stack");
  const hands = mountHandList(session, () => work(() => addOlderHands(session)));
  const said = h("p.sr-only", { role: "status" });
  let busy = false;

  function draw() {
    const worst = costliest(session);
    const settled = !busy && trouble.hidden;
    progress.hidden = !busy;
    leftOut.hidden = !session.problems.length;
    redraw(leftOut, session.problems.length, () => problemList(session.problems));
    fill(summary, ...totals(session.list));
    redraw(mistakes, [worst, worst.length || settled], () => [
      h("h2", "Costliest mistakes"),
      worst.length
        ? h("ol.mistakes", ...worst.map((mistake) => mistakeRow(id, mistake)))
        : h("p.coach-card", ...(settled ? praise(session) : ["None so far."])),
    ]);
    hands.update();
  }

  /** Review every hand that has yet to be. @param {() => Promise<void>} [first] */
  async function work(first) {
    if (busy) return;
    busy = trouble.hidden = true;
    try {
      if (first) await first();
      const waiting = session.list.filter((hand) => !hand.review);
      const advance = (/** @type {number} */ done) => {
        bar.max = session.list.length;
        bar.value = bar.max - waiting.length + done;
        count.textContent = `Reviewed ${chips(bar.value)} of ${counted(bar.max, "hand")}`;
        draw();
      };
      if (waiting.length) {
        advance(0);
        await reviewHands(session, waiting, advance, leaving);
        said.textContent = "The review is finished.";
      }
    } catch (error) {
      trouble.hidden = false;
      problem.textContent = messageOf(error);
    }
    busy = false;
    draw();
  }

  /** @param {Promise<unknown>} change Something that every verdict depends on */
  async function reviewAfresh(change) {
    try {
      await change;
    } catch (error) {
      trouble.hidden = false;
      problem.textContent = messageOf(error);
      return;
    }
    if (!leaving.aborted) await go(location.href);
  }

  const statistics = h("a", { href: coachUrl(`progress?session=${id}`) }, "Statistics");
  const facts = smallPrint(`${sessionFacts(session)} · `, statistics);
  setTitle(main, session.name);
  fill(
    main,
    h(
      "header.session-heading",
      h("div", h("h1", session.name), facts),
      playerChoice(session, (player) => reviewAfresh(reviews.choosePlayer(id, player))),
      styleChoice(session, (people) => reviewAfresh(reviews.assume(people))),
    ),
    basisOf(session),
    leftOut,
    trouble,
    h("div.session-totals", summary, progress),
    mistakes,
    hands.element,
    said,
  );
  work();
}

/** @param {SessionDetail} session @param {(player: string) => unknown} choose */
function playerChoice({ player, players }, choose) {
  if (player === null) return null;
  if (players.length < 2) return smallPrint("As played by ", h("bdi", player));
  const choice = select(
    players.map((name) => [name, name]),
    player,
  );
  choice.addEventListener("change", () => choose(choice.value));
  return field("Whose play to review", choice);
}

/** What the verdicts rest on, besides the style assumed of people. @param {SessionDetail} session */
function basisOf({ bots, kind }) {
  const titles = new Intl.ListFormat("en-GB").format(bots.flatMap((b) => (b ? botTitle(b) : [])));
  const sentences = [
    titles && `Judged against how ${titles} bots really play.`,
    kind === "tournament" &&
      "Near the prizes, values allow for them; before that they count chips.",
  ].filter(Boolean);
  return sentences.length > 0 && smallPrint(sentences.join(" "));
}

/** @param {SessionDetail} session @param {(people: string) => unknown} choose */
function styleChoice({ bots, people }, choose) {
  if (!bots.includes(null)) return null;
  const choice = select(Object.entries(STYLES), people);
  choice.addEventListener("change", () => choose(choice.value));
  return field("How other people play, in all my reviews", choice);
}

/** @param {string[]} problems */
function problemList(problems) {
  const items = problems.map((problem) => h("li", problem));
  const folded = items.splice(PROBLEMS_UNFOLDED);
  return [
    h("b", "Not everything could be reviewed"),
    h("ul", ...items),
    folded.length > 0 &&
      h("details", h("summary", `${chips(folded.length)} more`), h("ul", ...folded)),
  ];
}

/** @param {ListedHand[]} hands */
function totals(hands) {
  const done = hands.flatMap((hand) => hand.review ?? []);
  const sum = (/** @type {(review: (typeof done)[number]) => number} */ part) =>
    done.reduce((total, review) => total + part(review), 0);
  const net = hands.reduce((total, hand) => total + (hand.net_bb ?? 0), 0);
  const lost = sum((review) => review.loss_bb);
  return figures([
    ["Result", `${bigBlinds(net, { signed: true, digits: 1 })} BB`],
    ["Decisions", chips(sum((review) => review.decisions))],
    ["Mistakes", chips(sum((review) => review.mistakes.length))],
    ["They cost", `${bigBlinds(lost, { digits: 1 })} BB`],
  ]);
}

/** @param {SessionDetail} session */
function praise({ list }) {
  if (!list.some((hand) => hand.review?.decisions)) return ["There are no decisions to judge yet."];
  const drills = h("a", { href: coachUrl("drills") }, "Try some drills");
  return ["The coach found nothing to fault. ", drills, " for harder spots."];
}

/**
 * Fills in each hand's `review`, the latest first. A hand that the coach refuses is added to the
 * session's `problems`; trouble that would recur with the next hand is thrown.
 * @param {SessionDetail} session @param {ListedHand[]} hands
 * @param {(done: number) => void} onProgress @param {AbortSignal} stop
 */
async function reviewHands(session, hands, onProgress, stop) {
  const waiting = [...hands];
  let done = 0;
  let reportedAt = -Infinity;

  async function worker() {
    for (let hand; !stop.aborted && (hand = waiting.pop());) {
      try {
        hand.review = listed(await reviews.review(handPath(session.id, hand.number)));
      } catch (error) {
        if (!(error instanceof ApiError && [400, 500].includes(error.status))) {
          waiting.length = 0;
          throw error;
        }
        session.problems.push(`Hand ${hand.number}: ${messageOf(error)}`);
      }
      done += 1;
      if (performance.now() - reportedAt < REDRAW_MS) continue;
      reportedAt = performance.now();
      onProgress(done);
    }
  }

  for (const turns of await Promise.allSettled(Array.from({ length: AT_ONCE }, worker))) {
    if (turns.status === "rejected") throw turns.reason;
  }
}

/** @param {HandReview} review @returns {ListedHand["review"]} */
function listed({ decisions, loss_bb }) {
  const mistakes = decisions
    .filter((verdict) => isMistake(verdict.grade))
    .map((verdict) => ({ ...verdict, played: labelOf(verdict, verdict.played) }));
  return { decisions: decisions.length, loss_bb, mistakes };
}
