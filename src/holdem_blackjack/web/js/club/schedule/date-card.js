// One date of a scheduled game: when it is, who is coming, and the way in.

import { h, paragraph, smallPrint } from "../../lib/dom.js";
import { dotted, timeOfDay } from "../../lib/format.js";
import { HELD } from "../../tournament/words.js";
import { button, buttonRow, iconButton, linkButton, menuList } from "../../ui/buttons.js";
import { openMenu } from "../../ui/dialog.js";
import { toastError } from "../../ui/toast.js";
import { confirmChange } from "../confirm.js";
import { openNewRealGame, realGameUrl } from "../real-cards/setup.js";
import { openCalendar } from "./calendar.js";
import { entranceOf, openAndEnter, pathOf } from "./client.js";
import { openEditSchedule, openMove } from "./form.js";
import { dayWords, formatted, howSoon, liveWords, planWords, weekdayAndTime } from "./words.js";

/** @import { ScheduleClient } from "./client.js" */

/** @type {[Attendance, label: string, heading: string][]} */
const ANSWERS = [
  ["yes", "I’m in", "Coming"],
  ["maybe", "Maybe", "Maybe"],
  ["no", "I’m out", "Not coming"],
];
/** @type {Record<RoomKind, string>} */
const REAL_CARDS = { tournament: "Run the clock", cash: "Keep the ledger" };
const NAMES_SHOWN = 12;

/** All that `dateCard` draws from, for `redraw`.
 * @param {ScheduleClient} client @param {DateView[]} dates @param {number} now */
export const inputsOf = ({ club, view, realGames }, dates, now) => [
  [dates, dates.map(({ at }) => [howSoon(at, now), at > now]), view?.schedules, realGames],
  [club.view.members, club.view.is_organiser],
];

/** @param {ScheduleClient} client @param {DateView} date @param {number} now
 * @param {boolean} [isBrief] For a long list */
export function dateCard(client, date, now, isBrief = false) {
  const [plan, { at, cancelled, held, room }] = [client.planOf(date), date];
  const title = `${plan.name}, ${dayWords(at)}`;
  const head = h(
    "div.date-head.inline",
    h(
      "time.date-tile",
      { datetime: new Date(1000 * at).toISOString() },
      h("small", formatted(at, { month: "short" })),
      h("b", formatted(at, { day: "numeric" })),
    ),
    h(
      "div",
      h("h3", h("bdi", plan.name)),
      paragraph(
        dotted(
          weekdayAndTime(at),
          cancelled ? "cancelled" : howSoon(at, now).replaceAll(" ", "\u00a0"),
        ),
      ),
      smallPrint(dotted(planWords(plan, date), plan.place)),
    ),
    client.club.view.is_organiser &&
      iconButton("settings", `Change ${title}`, () => openChanges(client, date)),
  );
  const parts = cancelled
    ? []
    : [
        held && h("p.warning", `${HELD[held]} It waits for an organiser.`),
        ...(isBrief && !date.open && !room ? [] : entrance(client, date)),
        at > now && (room?.status ?? "lobby") === "lobby" && replyButtons(client, date, title),
        ...replyLists(client.club.view.members, date),
      ];
  return h("li.date-card.stack", { "data-cancelled": cancelled }, head, ...parts);
}

/** @param {LiveGame} game @param {string} [look] The label for going in without playing */
export function roomButtons({ id, kind, status, playing, can_join }, look = "Watch") {
  if (playing) return buttonRow(linkButton("Back to the game", entranceOf(id, false), "primary"));
  const join = kind === "cash" ? "Take a seat" : status === "lobby" ? "Register" : "Enter late";
  return buttonRow(
    can_join && linkButton(join, entranceOf(id, true), "primary"),
    linkButton(look, entranceOf(id, false)),
  );
}

/** @param {ScheduleClient} client @param {DateView} date @returns {Child[]} */
function entrance(client, date) {
  const [plan, { room, open, held }] = [client.planOf(date), date];
  if (plan.real_cards) {
    const [{ club }, game] = [client, client.realGameOf(date)];
    if (game) return [smallPrint(game.about), realGameButton(club, game)];
    const begin = () => setUpDate(client, date);
    const mayBegin = open && club.view.is_organiser;
    return [mayBegin && button(REAL_CARDS[plan.kind], begin, { variant: "primary" })];
  }
  const fewest = `${plan.fewest_players} or more have registered`;
  const start =
    plan.starts_itself && !held && (room?.status ?? "lobby") === "lobby"
      ? `It starts itself at ${timeOfDay(date.at)} if ${fewest}.`
      : "";
  const look = held && client.club.view.is_organiser ? "Go and start it" : undefined;
  if (room) return [smallPrint(`${liveWords(room)}. ${start}`), roomButtons(room, look)];
  if (!open) return [start && smallPrint(`Registration opens an hour before. ${start}`)];
  const label = plan.kind === "cash" ? "Take a seat" : "Register";
  const join = () => enterDate(client, date, true);
  return [start && smallPrint(start), button(label, join, { variant: "primary" })];
}

/** @param {ClubClient} club @param {RealGameSummary} game */
export const realGameButton = (club, { id, kind }) =>
  club.view.is_organiser
    ? linkButton(REAL_CARDS[kind], realGameUrl(club, id), "primary")
    : linkButton("Follow the game", realGameUrl(club, id));

/** Its game with real cards, with those who said that they are coming.
 * @param {ScheduleClient} client @param {DateView} date */
export function setUpDate(client, date) {
  const [{ kind, name }, { real_game, replies }] = [client.planOf(date), date];
  const coming = Object.keys(replies).filter((member) => replies[member] === "yes");
  return openNewRealGame(client.club, kind, { id: real_game ?? undefined, name, coming });
}

/** @param {ScheduleClient} client @param {DateView} date @param {boolean} sit */
const enterDate = ({ club }, date, sit) =>
  openAndEnter(club, `schedules/${pathOf(date)}/room`, {}, sit);

/** @param {ScheduleClient} client @param {DateView} date @param {string} title */
function replyButtons(client, date, title) {
  const own = date.replies[client.club.view.me.id];
  const buttons = ANSWERS.map(([answer, label]) => {
    const send = () => client.send("PUT", `${pathOf(date)}/reply`, { answer }).catch(toastError);
    const element = button(label, send);
    element.ariaPressed = String(answer === own);
    return element;
  });
  return h(
    "div.row.replies",
    { role: "group", "aria-label": `Are you coming to ${title}?` },
    ...buttons,
  );
}

/** @param {ClubMemberView[]} members @param {DateView} date */
function replyLists(members, { replies }) {
  const lines = ANSWERS.map(([answer, , heading]) => {
    const names = members.filter(({ id }) => replies[id] === answer).map(({ name }) => name);
    const count = h("b", `${heading}: ${names.length}`);
    const listed = names.flatMap((name, index) => [index > 0 && ", ", h("bdi", name)]);
    if (names.length <= NAMES_SHOWN) return names.length > 0 && smallPrint(count, " · ", ...listed);
    return h("details", h("summary.hint", count), smallPrint(...listed));
  });
  return lines.some(Boolean) ? [h("div.who-is-coming", ...lines)] : [];
}

/** @param {ScheduleClient} client @param {DateView} date */
function openChanges(client, date) {
  const [plan, { cancelled, room }, day] = [client.planOf(date), date, dayWords(date.at)];
  const [repeats, hasBegun] = [plan.repeat !== "once", room && room.status !== "lobby"];
  /** @param {boolean} isOff */
  const mark = (isOff) => client.send("PUT", `${pathOf(date)}/cancelled`, { cancelled: isOff });
  const closes = room ? " Its room closes." : "";
  const cancel = () =>
    confirmChange(
      `Cancel the game of ${day}?`,
      `Members see it as cancelled.${closes}`,
      "Cancel the game",
      () => mark(true),
      "danger",
      "Keep it",
    );
  const remove = () =>
    confirmChange(
      `Remove ${plan.name} from the schedule?`,
      "Its dates and replies are deleted. Results stay, and a game under way goes on.",
      "Remove",
      () => client.send("DELETE", plan.id),
      "danger",
      "Keep it",
    );
  const isToCome = !cancelled && !hasBegun;
  openMenu(`${plan.name}, ${day}`, (item) => [
    menuList(
      isToCome &&
        !room &&
        !plan.real_cards &&
        item("play", "Open its room now", () => enterDate(client, date, false)),
      isToCome && repeats && item("calendar", "Move this date", () => openMove(client, date)),
      isToCome && item("close", repeats ? "Cancel this date" : "Cancel the game", cancel),
      cancelled && item("plus", "Put it back on", () => mark(false).catch(toastError)),
      !cancelled && item("download", "Add to calendar", () => openCalendar(client.club, date)),
    ),
    menuList(
      item("settings", repeats ? "Edit every date" : "Edit the game", () =>
        openEditSchedule(client, plan),
      ),
      item("trash", repeats ? "Cancel every date" : "Remove from the schedule", remove),
    ),
    room && smallPrint("Its room is open, so change its name or settings there."),
  ]);
}
