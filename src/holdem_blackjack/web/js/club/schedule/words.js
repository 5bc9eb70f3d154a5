// Dates and games in words. A moment is always given in the viewer's own zone.

import { chips, counted, dotted, duration } from "../../lib/format.js";
import { timeSpan } from "../../tournament/words.js";

/** @type {Record<RoomKind, string>} */
export const KINDS = { tournament: "Tournament", cash: "Cash game" };

const NTH = ["first", "second", "third", "fourth"];
const DAY_MS = 86_400_000;

export const ownZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone || "UTC";

/** @param {string} zone */
export const zoneWords = (zone) => zone.replaceAll("_", " ");

/** @param {number} at @param {Intl.DateTimeFormatOptions} options */
export const formatted = (at, options) => new Date(1000 * at).toLocaleString([], options);

/** Such as "Friday, 19:30 GMT". @param {number} at */
export const weekdayAndTime = (at) =>
  `${formatted(at, { weekday: "long" })}, ${formatted(at, { hour: "numeric", minute: "2-digit", timeZoneName: "short" })}`;

/** Such as "8 January". @param {number} at */
export const dayWords = (at) => formatted(at, { day: "numeric", month: "long" });

/** What the day, the month and the weekday leave unsaid. @param {number} at @param {number} now */
export function howSoon(at, now) {
  if (at <= now) return now - at < 120 ? "now" : `${duration(now - at)} ago`;
  if (at - now < 6 * 3600) return `in ${at - now < 120 ? "a minute" : duration(at - now)}`;
  /** @param {number} moment */
  const midnight = (moment) => new Date(1000 * moment).setHours(0, 0, 0, 0);
  const days = Math.round((midnight(at) - midnight(now)) / DAY_MS);
  return ["today", "tomorrow"][days] ?? (days > 300 ? formatted(at, { year: "numeric" }) : "");
}

/** The ways in which a game on that day can repeat.
 * @param {string} day such as "2027-01-08" @returns {[Repeat, string][]} */
export function repeatsFrom(day) {
  const date = new Date(`${day}T00:00Z`);
  const isKnown = !Number.isNaN(date.getTime());
  const weekday = isKnown && date.toLocaleDateString("en", { weekday: "long", timeZone: "UTC" });
  const nth = NTH[Math.floor((date.getUTCDate() - 1) / 7)];
  const isLast = new Date(date.getTime() + 7 * DAY_MS).getUTCMonth() !== date.getUTCMonth();
  /** @type {[Repeat, string | false | undefined][]} */
  const all = [
    ["once", "Only once"],
    ["weekly", `Every ${weekday || "week"}`],
    ["every_2_weeks", `Every other ${weekday || "week"}`],
    ["monthly", nth && `The ${nth} ${weekday} of each month`],
    ["monthly_last", isKnown && isLast && `The last ${weekday} of each month`],
    ["daily", "Every day"],
  ];
  return /** @type {[Repeat, string][]} */ (all.filter(([, words]) => words));
}

/** With no weekday, which may be another in the viewer's zone. @type {Record<Repeat, string>} */
const REPEATS = {
  once: "",
  daily: "daily",
  weekly: "weekly",
  every_2_weeks: "every two weeks",
  monthly: "monthly",
  monthly_last: "monthly",
};

/** @param {ScheduleView} plan @param {DateView} date */
export const planWords = ({ kind, real_cards, repeat, starts_itself }, { moved }) =>
  dotted(
    `${KINDS[kind]} ${real_cards ? "with real cards" : "online"}`,
    REPEATS[repeat],
    starts_itself && "starts itself",
    moved && "moved",
  );

/** @param {LiveGame} game */
export function liveWords({ kind, status, players, stale }) {
  const stage = stale ? "Not finished" : { lobby: "Not started", paused: "Paused" }[String(status)];
  const who = kind === "cash" ? "seated" : status === "lobby" ? "registered" : "left";
  return dotted(stage ?? "Under way", `${chips(players)} ${who}`);
}

/** @param {FlatCashSettings | FlatTournamentSettings} settings */
export function settingsWords(settings) {
  if (settings.kind === "cash") {
    const { small_blind, big_blind, buy_in, seats } = settings;
    const blinds = `Blinds ${chips(small_blind)}/${chips(big_blind)}`;
    return dotted(blinds, `buy-in ${chips(buy_in)}`, counted(seats, "seat"));
  }
  const { players, stack, levels, minutes, preset } = settings;
  const length = minutes ? `about ${timeSpan(minutes)}` : preset;
  return dotted(
    `Up to ${counted(players, "player")}`,
    counted(stack, "chip"),
    levels ? counted(levels.length, "level") : length,
  );
}
