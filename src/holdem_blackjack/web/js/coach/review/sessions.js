// The list of my sessions.

import { fill, h, paragraph } from "../../lib/dom.js";
import { ago, counted, dotted } from "../../lib/format.js";
import { api, coachUrl } from "../../net/api.js";
import { botLevel } from "../../ui/bot-level.js";
import { button, iconButton, linkButton } from "../../ui/buttons.js";
import { cardRow } from "../../ui/cards.js";
import { ask } from "../../ui/dialog.js";
import { form, submitButton } from "../../ui/form.js";
import { toast, toastError } from "../../ui/toast.js";
import { router } from "../navigation.js";
import { reviews, sessionUrl } from "./api.js";
import { uploadCard } from "./upload.js";

const LATEST = 6;
const KINDS = { cash: "Cash game", tournament: "Tournament", upload: "Upload" };

/** @param {SessionView} session */
export const sessionFacts = ({ kind, hands, updated_at }) =>
  dotted(KINDS[kind], counted(hands, "hand"), ago(updated_at));

/** @param {HTMLElement} main @param {AbortSignal} leaving */
export async function showSessions(main, leaving) {
  const [me, { limits }] = await Promise.all([api.me(), reviews.progress()]);
  let { sessions } = me.name === null ? { sessions: [] } : await reviews.sessions();
  let most = LATEST;
  const list = h("div.stack", { tabindex: -1 });

  function draw() {
    const rows = sessions.slice(0, most).map((session) => row(session, () => forget(session)));
    fill(
      list,
      rows.length ? h("ul.sessions", ...rows) : welcome(),
      sessions.length > most && button("Earlier sessions", showAll),
    );
  }

  function showAll() {
    most = Infinity;
    draw();
    list.querySelectorAll("a")[LATEST].focus();
  }

  /** @param {SessionView} session */
  async function forget(session) {
    try {
      await reviews.forget(session.id);
    } catch (error) {
      return toastError(error);
    }
    sessions = sessions.filter((other) => other !== session);
    draw();
    list.focus();
    toast("Session deleted.");
  }

  draw();
  fill(
    main,
    h("h1", "My sessions"),
    h("div.sessions-and-upload", list, uploadCard(limits, leaving)),
  );
}

/** @param {SessionView} session @param {() => unknown} run Deletes it */
function row(session, run) {
  const detail =
    `“${session.name}” leaves your reviews, drills and statistics, and links that you shared ` +
    "from it stop working. " +
    (session.kind === "upload" ? "" : "If nobody else entered the game, it is deleted too. ") +
    "This cannot be undone.";
  const confirm = () =>
    ask(
      "Delete this session?",
      detail,
      { label: "Keep" },
      { label: "Delete", variant: "danger", run },
    );
  return h(
    "li.coach-card",
    h(
      "a",
      { href: sessionUrl(session.id) },
      h("b", session.name),
      h("small", sessionFacts(session)),
    ),
    iconButton("trash", `Delete ${session.name}`, confirm),
  );
}

function welcome() {
  const learn = linkButton("Learn the game", coachUrl("learn"));
  const play = () => router.playBots(botLevel.value);
  const promise =
    "Every game that you play appears here. The coach finds the decisions that cost you most, " +
    "lets you try them again, and tells you why.";
  return h(
    "div.coach-card.coach-empty.sessions-welcome",
    cardRow("As 6h"),
    h("h2", "Play a few hands, then come back"),
    paragraph(promise),
    form([], [submitButton("Play now"), learn], play),
  );
}
