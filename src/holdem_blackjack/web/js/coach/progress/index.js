// The progress screen: my statistics, my drills and my data.

import { fill, h, paragraph, smallPrint } from "../../lib/dom.js";
import { chips, counted, dotted, messageOf } from "../../lib/format.js";
import { api, coachUrl, homeUrl } from "../../net/api.js";
import { button, buttonRow, linkButton } from "../../ui/buttons.js";
import { cardRow } from "../../ui/cards.js";
import { field, select } from "../../ui/form.js";
import { callCoach, abortRequests } from "../api.js";
import { emptyCard, titledCard } from "../cards.js";
import { TOPICS } from "../drills/themes.js";
import { bigBlinds } from "../format.js";
import { table } from "./figures.js";
import { habitsCard } from "./habits.js";
import { myDataCard } from "./my-data.js";
import { positionsCard } from "./positions.js";
import { winningsCard } from "./winnings.js";

const ALL_MY_PLAY = "";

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
  const chooser = sessions.length > 0 && sessionChooser(sessions);
  main.classList.add("my-progress");
  fill(
    main,
    h("header", h("h1", "My progress"), chooser && field("Hands from", chooser)),
    figures,
    drillsCard(progress),
    myDataCard(isGuest),
  );
  if (!chooser) return fill(figures, welcome());

  let latest = 0;
  const load = async () => {
    const request = ++latest;
    abortRequests();
    figures.setAttribute("aria-busy", "true");
    if (!figures.firstChild) fill(figures, notice("status", "Adding up your hands…"));
    const query = chooser.value && `?${new URLSearchParams({ session: chooser.value })}`;
    history.replaceState(history.state, "", coachUrl(`progress${query}`));
    const cards = await callCoach("GET", `stats${query}`).then(statsCards, (error) => [
      notice("alert", messageOf(error), button("Try again", load)),
    ]);
    if (request !== latest) return;
    fill(figures, ...cards);
    figures.removeAttribute("aria-busy");
  };
  chooser.addEventListener("change", load);
  await load();
}

/** @param {SessionView[]} sessions */
function sessionChooser(sessions) {
  /** @type {[string, string][]} */
  const options = sessions.map(({ id, kind, name, hands, updated_at }) => {
    const day = new Date(updated_at * 1000).toLocaleDateString("en-US", { dateStyle: "medium" });
    return [id, dotted(name, counted(hands, "hand"), kind === "upload" ? "upload" : day)];
  });
  if (sessions.some(({ kind }) => kind !== "upload"))
    options.unshift([ALL_MY_PLAY, "All my games"]);
  return select(options, new URLSearchParams(location.search).get("session") ?? ALL_MY_PLAY);
}

/** @param {PlayerStats} stats */
function statsCards(stats) {
  if (!stats.hands) return [notice("status", "None of these hands was played to its end.")];
  const notes = [
    stats.cut_at && `These are your latest ${chips(stats.cut_at)} hands.`,
    stats.left_out && `Left out: ${counted(stats.left_out, "unfinished hand")}.`,
  ];
  return [
    winningsCard(stats, notes.filter(Boolean).join(" ")),
    habitsCard(stats),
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
      "Play a few, and this page shows what you won, how much of that was luck, and where your " +
        "habits differ from the expert’s.",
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
