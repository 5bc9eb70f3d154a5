// News for a player at a table: a new level, a break, or a move to another table.

import { h } from "../../lib/dom.js";
import { tabNumber } from "../../lib/preferences.js";
import { chime } from "../../table/sounds.js";
import { iconButton } from "../../ui/buttons.js";
import { toast } from "../../ui/toast.js";
import { stakes } from "../words.js";

const LINGER_MS = 5000;

/** Marks the start, each level and each break, for the eye, the ear and a screen reader.
 * @param {(text: string) => void} say */
export function announcer(say) {
  /** @type {TournamentView | undefined} */
  let last;

  /** @param {TournamentView} view */
  function update(view) {
    const news = last && newsSince(last, view);
    last = view;
    if (!news) return;
    toast(news, "none");
    say(news);
    chime();
  }

  return { update };
}

/** @param {TournamentView} before @param {TournamentView} view */
function newsSince(before, view) {
  const [then, now] = [before.tournament, view.tournament];
  if (view.room.status === "lobby" || view.room.status === "ended") return "";
  if (before.room.status === "lobby") return "The tournament has started.";
  const news = [
    now.on_break && !then.on_break && "Time for a break.",
    now.level.number !== then.level.number && `Level ${now.level.number}: ${stakes(now.level)}.`,
  ];
  return news.filter(Boolean).join(" ");
}

/**
 * Says that you were moved, until you have touched the page and so have seen it. It compares
 * views, because the event is lost on anyone who was reconnecting or reloading.
 * @param {string} room @param {AbortSignal} leaving
 */
export function mountMoveNotice(room, leaving) {
  const text = h("p", { role: "status" });
  const dismiss = iconButton("close", "Dismiss", hide);
  const element = h("div.move-notice", text, dismiss);
  const known = tabNumber(`table.${room}`);
  let table = known.read();
  let lingering = 0;

  function hide() {
    text.textContent = "";
    dismiss.hidden = true;
    known.write(table);
  }

  /** @param {TournamentView} view */
  function update(view) {
    const { entry, seat } = view.you;
    const now = entry?.state === "playing" ? view.table : null;
    const before = table;
    table = now;
    if (now === before) return;
    if (now === null || before === null) hide();
    else {
      const where = view.tournament.final_table ? "the final table" : `table ${now}`;
      text.textContent = `You were moved to ${where}${seat === null ? "" : `, seat ${seat + 1}`}.`;
      dismiss.hidden = false;
      clearTimeout(lingering);
      lingering = 0;
      chime();
    }
  }

  const hideSoon = () => (lingering ||= setTimeout(hide, LINGER_MS));
  for (const gesture of ["pointerdown", "keydown"])
    addEventListener(gesture, hideSoon, { signal: leaving });
  hide();
  return { element, update };
}
