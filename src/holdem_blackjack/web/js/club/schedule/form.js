// The forms that schedule a game, and move one of its dates.

import { fill, h, setText, smallPrint } from "../../lib/dom.js";
import { isoDay } from "../../lib/format.js";
import { described, menuItem, menuList, menuRow } from "../../ui/buttons.js";
import {
  checkbox,
  checkField,
  collapsible,
  columns,
  field,
  numberInput,
  openForm,
  select,
  submitButton,
} from "../../ui/form.js";
import { icon } from "../../ui/icons.js";
import { toastError } from "../../ui/toast.js";
import { announceEdit } from "../../tournament/setup/row-editor.js";
import { pathOf } from "./client.js";
import { openSettingsForm } from "./usual.js";
import { KINDS, ownZone, repeatsFrom, zoneWords } from "./words.js";

/** @import { ScheduleClient } from "./client.js" */

const LONGEST_PLACE = 100;

/** @type {[kind: RoomKind, hasRealCards: boolean, label: string][]} */
const GAMES = [
  ["tournament", false, "A tournament, online"],
  ["cash", false, "A cash game, online"],
  ["tournament", true, "A tournament, with real cards"],
  ["cash", true, "A cash game, with real cards"],
];

/** @param {string} name @param {"date" | "time"} type @param {string} value */
function picker(name, type, value, required = true) {
  const input = h("input", { name, type, value, required, class: value ? "" : "blank" });
  input.addEventListener("input", () => input.classList.toggle("blank", !input.value));
  return input;
}

/** @param {string} zone */
const zoneNote = (zone) => `This is ${zoneWords(zone)} time. Each member sees it in their own.`;

/** This evening, or tomorrow's once that is near. @returns {SchedulePlan} */
function newPlan() {
  const date = new Date();
  if (date.getHours() >= 19) date.setDate(date.getDate() + 1);
  return {
    ...{ kind: "tournament", real_cards: false, name: "", place: "", settings: null },
    ...{ day: isoDay(date), time: "20:00", zone: ownZone(), repeat: "weekly", until: null },
    ...{ starts_itself: false, fewest_players: 2 },
  };
}

/** @param {ScheduleClient} client */
export const openNewSchedule = (client) =>
  openPlanForm(client.club, "Schedule a game", newPlan(), (plan) => client.send("POST", "", plan));

/** It is shown from its next date, since its first may be long past.
 * @param {ScheduleClient} client @param {ScheduleView} plan */
export function openEditSchedule(client, plan) {
  const days = client.view?.dates.filter((date) => date.schedule === plan.id).map((d) => d.day);
  const day = days?.filter((each) => each >= plan.day).sort()[0] ?? plan.day;
  const title = plan.repeat === "once" ? "Edit the game" : "Edit every date";
  openPlanForm(client.club, title, { ...plan, day }, (new_) => client.send("PUT", plan.id, new_));
}

/** @param {ScheduleClient} client @param {DateView} date */
export function openMove(client, date) {
  const [oldDay, oldTime] = date.local.split("T");
  const [day, time] = [picker("day", "date", oldDay), picker("time", "time", oldTime)];
  const fields = [
    columns(field("Date", day), field("Time", time)),
    smallPrint(zoneNote(client.planOf(date).zone), " On another day, members reply afresh."),
  ];
  openForm("Move this date", fields, [submitButton("Move")], () =>
    client.send("PUT", pathOf(date), { day: day.value, time: time.value }),
  );
}

/** @param {ClubClient} club @param {string} title @param {SchedulePlan} plan
 * @param {(plan: SchedulePlan) => Promise<unknown>} save */
function openPlanForm(club, title, plan, save) {
  const game = select(
    GAMES.map(([, , label], index) => [index, label]),
    GAMES.findIndex(([kind, real]) => kind === plan.kind && real === plan.real_cards),
  );
  const name = h("input", { value: plan.name, maxlength: club.defaults.limits.room_name });
  const place = h("input", { value: plan.place, maxlength: LONGEST_PLACE });
  const [day, time] = [picker("day", "date", plan.day), picker("time", "time", plan.time)];
  const until = picker("until", "date", plan.until ?? "", false);
  const repeat = select(repeatsFrom(plan.day), plan.repeat);
  const zones = new Set([
    plan.zone,
    ownZone(),
    "UTC",
    ...(Intl.supportedValuesOf?.("timeZone") ?? []),
  ]);
  const zone = select(
    [...zones].sort().map((each) => [each, zoneWords(each)]),
    plan.zone,
  );
  const startsItself = checkbox(plan.starts_itself);
  const fewest = Object.assign(numberInput(plan.fewest_players, 2), { name: "fewest_players" });
  const settings = ownSettings(club, plan, name);

  const note = smallPrint();
  const [placeField, untilField] = [field("Where", place), field("Until, if it ends", until)];
  const startsField = checkField("Start on time, without an organiser", startsItself);
  const fewestField = h(
    "div.stack",
    field("Fewest players", fewest),
    smallPrint("With fewer registered, it waits for an organiser."),
  );

  /** @returns {SchedulePlan} */
  function read() {
    const [kind, real_cards] = GAMES[game.selectedIndex];
    const starts_itself = kind === "tournament" && !real_cards && startsItself.checked;
    return {
      ...{ kind, real_cards, name: name.value, place: real_cards ? place.value : "" },
      ...{ day: day.value, time: time.value, zone: zone.value, until: until.value || null },
      repeat: /** @type {Repeat} */ (repeat.value),
      starts_itself,
      fewest_players: starts_itself ? fewest.valueAsNumber : 2,
      settings: real_cards ? null : settings.of(kind),
    };
  }

  function follow() {
    const now = read();
    name.placeholder = KINDS[now.kind];
    placeField.hidden = !now.real_cards;
    untilField.hidden = until.disabled = now.repeat === "once";
    startsField.hidden = now.kind !== "tournament" || now.real_cards;
    fewestField.hidden = fewest.disabled = !now.starts_itself;
    settings.show(now.real_cards ? null : now.kind);
    setText(note, zoneNote(now.zone));
  }

  day.addEventListener("input", () => {
    if (!day.value) return;
    const options = repeatsFrom(day.value);
    const isKept = options.some(([value]) => value === repeat.value);
    const monthly = options.find(([value]) => value.startsWith("monthly"))?.[0] ?? "once";
    const chosen = isKept ? repeat.value : monthly;
    fill(repeat, ...select(options, null).children);
    repeat.value = chosen;
  });
  const fields = h(
    "div.stack",
    { oninput: follow },
    field("Game", game),
    field("Name", name),
    placeField,
    columns(field("Date", day), field("Time", time)),
    note,
    field("Repeats", repeat),
    untilField,
    startsField,
    fewestField,
    collapsible("Time zone and settings", field("Time zone", zone), settings.element),
  );
  follow();
  openForm(title, [fields], [submitButton("Save")], () => save(read()));
}

/** The choice between the club's usual settings and the game's own.
 * @param {ClubClient} club @param {SchedulePlan} plan @param {HTMLInputElement} name */
function ownSettings(club, plan, name) {
  /** @type {Partial<Record<RoomKind, Record<string, any> | null>>} */
  const own = { [plan.kind]: plan.settings };
  let kind = plan.kind;
  let isOpening = false;
  const about = h("span");
  const reset = menuItem("back", "Use the usual settings", () => choose(null));
  const element = menuList(
    menuRow(() => isOpening || edit().catch(toastError), icon("settings"), about),
    reset,
  );

  /** @param {Record<string, any> | null} settings */
  async function choose(settings) {
    own[kind] = settings;
    if (settings?.name) name.value = settings.name;
    announceEdit(element);
  }

  async function edit() {
    isOpening = true;
    const usual = await club.get("usual").finally(() => (isOpening = false));
    const settings = { ...usual[kind], ...own[kind], name: name.value };
    openSettingsForm(club, "This game’s settings", settings, choose);
  }

  return {
    element,
    /** @param {RoomKind} wanted */
    of: (wanted) => own[wanted] ?? null,
    /** @param {RoomKind | null} shown */
    show(shown) {
      [element.hidden, kind] = [!shown, shown ?? kind];
      reset.hidden = !own[kind];
      fill(about, described("Settings", own[kind] ? "This game’s own" : "The club’s usual ones"));
    },
  };
}
