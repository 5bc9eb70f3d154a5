// What the host of a tournament is asked before a step that cannot be undone.

import { counted } from "../../lib/format.js";
import { isHouseBot } from "../../ui/bot-level.js";
import { stakes } from "../words.js";

const NAMED_NO_SHOWS = 12;
const NEVER_ENTERED = "no place, no prize, and the buy-in leaves the pool";

/** @param {string} label @param {ClientMessage} command @returns {Question["answers"]} */
const orNot = (label, command) => [
  { label: "Not now" },
  { label, variant: "danger", commands: [command] },
];

/** @param {TournamentView} view */
export const levelFacts = ({ tournament }) => ({
  level: tournament.level.number,
  on_break: tournament.on_break,
});

/** @param {TournamentView} view @returns {Question | null} */
export function nextLevel(view) {
  const { level, next_level: next, on_break } = view.tournament;
  if (view.room.status === "ended" || on_break || level.break_after) return null;
  const closes = view.tournament.entry_open && next.number > view.room.settings.late_entry;
  return {
    title: `Go to level ${next.number}?`,
    detail: `Blinds become ${stakes(next)}${closes ? ", and entry closes" : ""}. There is no way back.`,
    expect: levelFacts(view),
    answers: orNot("Go on", { type: "next_level" }),
  };
}

/** @param {StandingView[]} noShows @returns {Question | null} */
export function removeNoShows(noShows) {
  if (!noShows.length) return null;
  const more = noShows.length - NAMED_NO_SHOWS;
  const names = noShows.slice(0, NAMED_NO_SHOWS).map(({ name }) => name);
  const who = names.join(", ") + (more > 0 ? ` and ${more} more` : "");
  return {
    title: `Remove ${counted(noShows.length, "no-show")}?`,
    detail: `Away, and yet to take a turn: ${who}. It is as if they had not entered: ${NEVER_ENTERED}.`,
    expect: { no_shows: noShows.map(({ member }) => member).sort() },
    answers: orNot("Remove", { type: "remove_no_shows" }),
  };
}

/** @param {StandingView | undefined} entry @returns {Question | null} */
export function withdraw(entry) {
  if (entry?.state !== "playing") return null;
  const { name, member, no_show, bot } = entry;
  const after = no_show
    ? `They have not turned up, so it is as if they had not entered: ${NEVER_ENTERED}.`
    : "They can stay and watch, and enter again only if you let them.";
  return {
    title: `Withdraw ${name}?`,
    detail: `Their chips leave play once their hand ends. ${isHouseBot(bot) ? "" : after}`,
    expect: { no_show },
    answers: [
      { label: "Cancel" },
      { label: "Withdraw", variant: "danger", commands: [{ type: "withdraw", member }] },
    ],
  };
}

/** @param {TournamentView} view @returns {Question | null} */
export function cancel({ room }) {
  if (room.status !== "lobby") return null;
  return {
    title: "Cancel the tournament?",
    detail: "Nobody plays, and its link stops taking entries.",
    expect: { started: false },
    answers: orNot("Cancel it", { type: "end" }),
  };
}

/** When the payouts are for more players than have come, or than are left once no-shows are gone.
 * @param {TournamentView} view @returns {Question | null} */
export function refit({ room, tournament }) {
  if (!tournament.refit) return null;
  const { entries } = tournament;
  const { paid, payouts } = tournament.refit;
  const busts = entries - paid + 1;
  const when = busts === 1 ? "at the first bust" : `after ${busts} busts`;
  const closing = room.settings.late_entry ? ` Entry would close ${when}.` : "";
  const usual = payouts.length > 1 ? `they pay ${payouts.join("/")}%` : "the winner takes all";
  /** @type {ClientMessage} */
  const start = { type: "start" };
  /** @type {ClientMessage} */
  const reset = { type: "configure", settings: { payouts: null } };
  return {
    title: `Pay ${paid} places among ${entries} players?`,
    detail: `The payouts were set for a larger field.${closing} Refitted, they follow the number of entries: with ${entries}, ${usual}.`,
    expect: { entries },
    answers:
      room.status === "lobby"
        ? [
            { label: "Keep and start", commands: [start] },
            { label: "Refit and start", variant: "primary", commands: [reset, start] },
          ]
        : [{ label: "Not now" }, { label: "Refit", variant: "primary", commands: [reset] }],
  };
}
