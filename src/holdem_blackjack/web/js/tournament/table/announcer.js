import { chime } from "../../room/sounds.js";
import { toast } from "../../ui/toast.js";
import { stakes } from "../words.js";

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
