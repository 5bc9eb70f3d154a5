// The progress screen: what to work on, my statistics, my drills and my data.

import { fill, h, paragraph, smallPrint } from "../../lib/dom.js";
import { chips, counted, messageOf } from "../../lib/format.js";
import { api, coachUrl, homeUrl } from "../../net/api.js";
import { button, buttonRow, linkButton } from "../../ui/buttons.js";
import { cardRow } from "../../ui/cards.js";
import { callCoach, abortRequests } from "../api.js";
import { emptyCard, titledCard } from "../cards.js";
import { TOPICS } from "../drills/themes.js";
import { bigBlinds } from "../format.js";
import { table } from "./figures.js";
import { mountFilters } from "./filters.js";
import { mountHabits } from "./habits.js";
import { myDataCard } from "./my-data.js";
import { positionsCard } from "./positions.js";
import { ratesCard } from "./rates.js";
import { winningsCard } from "./winnings.js";

/** @param {HTMLElement} main @param {string[]} _rest @param {AbortSignal} leaving */
export async function show(main, _rest, leaving) {
  const me = await api.me();
  const isGuest = me.name !== null;
  /** @type {[ProgressView, {sessions: SessionView[]}]} */
  const [progress, { sessions }] = await Promise.all([
    callCoach("GET", "me"),
    isGuest ? callCoach("GET", "sessions") : { sessions: [] },
  ]);
  if (leaving.aborted) return;

  const figures = h("div.statistics");
  const filters = sessions.length > 0 && mountFilters(sessions, load);
  main.classList.add("my-progress");
  fill(
    main,
    h("header", h("h1", "My progress"), filters && filters.element),
    figures,
    drillsCard(progress),
    myDataCard(isGuest),
  );

  let loading = new AbortController();
  leaving.addEventListener("abort", () => loading.abort());

  async function load() {
    if (!filters) return fill(figures, welcome());
    loading.abort();
    abortRequests();
    const stop = (loading = new AbortController()).signal;
    const query = filters.query();
    history.replaceState(history.state, "", coachUrl(`progress?${query}`).replace(/\?$/, ""));
    const habits = mountHabits(query, stop);
    const results = h("div.results", notice("status", "Adding up your hands…"));
    fill(figures, habits.card, habits.losses, results);
    try {
      /** @type {PlayerStats} */
      const stats = await callCoach("GET", `stats?${query}`);
      if (stop.aborted) return;
      if (stats.hands) fill(results, ...statsCards(stats));
      else fill(figures, notice("status", "No finished hand of yours matches these choices."));
    } catch (error) {
      fill(results, notice("alert", messageOf(error), button("Try again", load)));
    }
  }

  await load();
}

/** @param {PlayerStats} stats */
function statsCards(stats) {
  const notes = [
    stats.cut_at && `These are from your latest ${chips(stats.cut_at)} hands.`,
    stats.left_out && `Left out: ${counted(stats.left_out, "unfinished hand")}.`,
    stats.copies && `Left out: ${counted(stats.copies, "hand")} already counted.`,
  ];
  return [
    winningsCard(stats, notes.filter(Boolean).join(" ")),
    ratesCard(stats),
    positionsCard(stats),
  ];
}

/** @param {string} role @param {string} text @param {HTMLElement} [remedy] */
const notice = (role, text, remedy) => emptyCard(h("p", { role }, text), remedy);

const welcome = () =>
  emptyCard(
    cardRow("As Jh"),
    h("h2", "It starts with one hand"),
    paragraph(
      "Play a few, and this page shows which habits cost you the most, what you won, and how " +
        "much of that was luck.",
    ),
    buttonRow(
      linkButton("Play a game", homeUrl, "primary"),
      linkButton("Upload hands", coachUrl()),
    ),
  );

/** @param {ProgressView} progress */
function drillsCard({ drills, mistakes }) {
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
  return titledCard(
    "",
    "Drills",
    rows.length > 0 && table("Drills", ["Theme", "Right", "Lost", "Lately"], rows),
    smallPrint(about),
    mistakes > 0 && paragraph(waiting),
    linkButton("Practise", coachUrl("drills")),
  );
}
