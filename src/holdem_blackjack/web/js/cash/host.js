// The host's controls for a cash game and for each of its players.

import { h, redraw, setText, smallPrint } from "../lib/dom.js";
import { chips, dotted } from "../lib/format.js";
import { confirm } from "../room/confirm.js";
import { moderation, openAddBot } from "../room/moderation.js";
import { isHouseBot } from "../ui/bot-level.js";
import { described, menuItem, menuList, menuRow, menuSwitch } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { field, numberInput, openForm, submitButton } from "../ui/form.js";
import { icon } from "../ui/icons.js";
import { openSettings } from "./settings.js";
import { isHeldForOthers } from "./waiting-list.js";

/** @param {RoomClient} client @param {Defaults} defaults */
export function openHostControls(client, defaults) {
  const game = menuList();
  const players = menuList();
  const dialog = openDialog("Host controls", game, h("h3", "Players"), players);
  /** @param {ClientMessage} command */
  const sendAndClose = (command) => () => client.send(command) && dialog.close();

  /** @param {GameView} view */
  function update(view) {
    const { room, you, seats, people } = view;
    if (!you.is_host || room.status === "ended") return dialog.close();
    const { status, locked, ending } = room;
    const waiting = room.next_settings !== null;
    const seatIsFree = seats.includes(null) && !isHeldForOthers(view);
    redraw(game, [status, locked, ending, waiting, seatIsFree], () => [
      status === "running" && menuItem("pause", "Pause", sendAndClose({ type: "pause" })),
      status === "lobby" && menuItem("play", "Start game", sendAndClose({ type: "start" })),
      status === "paused" && menuItem("play", "Resume", sendAndClose({ type: "start" })),
      menuItem("settings", waiting ? "Settings (a change is waiting)" : "Settings", () =>
        openSettings(client, defaults),
      ),
      seatIsFree && menuItem("bot", "Add a bot", () => openAddBot(client, defaults)),
      menuSwitch("lock", room.club ? "Club members only" : "Lock the room", locked, () =>
        client.send({ type: "lock", locked: !locked }),
      ),
      ending &&
        menuItem("play", "Play on after this hand", sendAndClose({ type: "end", cancel: true })),
      menuItem("flag", ending ? "End the game now" : "End the game", () =>
        confirm(client, endQuestion, dialog.close),
      ),
    ]);
    const rows = people
      .filter((person) => !isHouseBot(person.bot) || person.seat !== null)
      .map((person) => ({ ...person, about: describe(person, person.member === you.member) }));
    redraw(players, rows, () =>
      rows.map(({ member, name, about }) =>
        menuRow(() => openPlayer(client, member), described(h("bdi", name), about), icon("next")),
      ),
    );
  }

  dialog.onClose(client.subscribe(update));
}

/** @param {Person} person @param {boolean} isYou */
function describe({ removed, seat, stack, bot, connected, muted }, isYou) {
  if (removed) return "Removed";
  const where = seat === null ? "Not seated" : `${chips(stack ?? 0)} chips`;
  const isAway = !isHouseBot(bot) && !connected;
  return dotted(where, isYou && "you", bot && "bot", isAway && "away", muted && "muted");
}

/** @param {GameView} view @returns {Question | null} */
function endQuestion({ room, hand }) {
  if (room.status === "ended") return null;
  const live = hand && hand.phase !== "over" ? hand.number : null;
  const final = "Everyone is cashed out, and the ledger is final.";
  /** @type {Question["answers"]} */
  const [now, later] = [
    { label: "End now", variant: "danger", commands: [{ type: "end", now: true }] },
    { label: "After this hand", variant: "primary", commands: [{ type: "end" }] },
  ];
  return {
    title: "End the game?",
    detail: live ? `${final} Ending now calls off hand ${live} and refunds it.` : final,
    expect: { hand: live },
    answers: live ? [now, later] : [{ label: "Play on" }, now],
  };
}

/** What the host can do about one player. @param {RoomClient} client @param {string} member */
function openPlayer(client, member) {
  const find = () => client.view.people.find((person) => person.member === member);
  const menu = menuList();
  const dialog = openDialog(find()?.name ?? "Player", menu);

  /** @param {GameView} view */
  function update({ you, room, seats, waiting_list = [] }) {
    const person = find();
    if (!person || !you.is_host) return dialog.close();
    const [isYou, isSeated] = [member === you.member, person.seat !== null];
    const [isStandIn, isOwner] = [room.absent_host !== null, member === room.absent_host];
    const mayCorrect = isSeated && !person.removed && !isOwner && !(isYou && isStandIn);
    const isWaiting = waiting_list.some((place) => place.member === member);
    const state = seats[person.seat ?? -1]?.state;
    const isIdle = !person.bot && (state === "sitting_out" || state === "out_of_chips");
    const withdraw = () => client.send({ type: "withdraw", member }) && dialog.close();
    redraw(menu, [person, isWaiting, isIdle], () => [
      isIdle && !isOwner && menuItem("leave", "Cash out and free the seat", withdraw),
      isWaiting && !isOwner && menuItem("leave", "Take off the waiting list", withdraw),
      mayCorrect && menuItem("chips", "Correct the stack", () => openCorrection(client, person)),
      ...moderation(client, person, "Their chips are cashed out", dialog.close),
      isOwner && smallPrint("This is the host whom you are standing in for."),
      isYou && isSeated && isStandIn && smallPrint("A stand-in cannot correct their own stack."),
      person.removed && isStandIn && smallPrint("Only the host can let them back in."),
      isYou && !isSeated && smallPrint("You are the host, and are watching."),
    ]);
  }

  dialog.onClose(client.subscribe(update));
}

/** @param {RoomClient} client @param {Person} person */
function openCorrection(client, { member, name }) {
  const amount = numberInput("", 1);
  amount.autofocus = true;
  const takeOff = submitButton("Take off", "");
  const hint = smallPrint();
  const fields = [field("Chips", amount), hint];
  const buttons = [submitButton("Add"), takeOff];
  const dialog = openForm("Correct the stack", fields, buttons, (pressed) => {
    const change = amount.valueAsNumber * (pressed === takeOff ? -1 : 1);
    return client.request({ type: "adjust_stack", member, chips: change });
  });
  dialog.onClose(
    client.subscribe(({ people }) => {
      const stack = chips(people.find((person) => person.member === member)?.stack ?? 0);
      setText(hint, `${name} had ${stack} after the last hand. Everyone is told of the change.`);
    }),
  );
}
