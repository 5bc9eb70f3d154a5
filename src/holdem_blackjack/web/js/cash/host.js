// The host's controls for a cash game and for each of its players.

import { h, redraw, setText, smallPrint } from "../lib/dom.js";
import { chips, dotted } from "../lib/format.js";
import { confirm } from "../room/confirm.js";
import { moderation, openAddBot } from "../room/moderation.js";
import { isHouseBot } from "../ui/bot-level.js";
import { menuItem, menuList, menuSwitch } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { field, form, numberInput, submitButton } from "../ui/form.js";
import { icon } from "../ui/icons.js";
import { openSettings } from "./settings.js";

/** @param {RoomClient} client @param {Defaults} defaults */
export function openHostControls(client, defaults) {
  const game = menuList();
  const players = menuList();
  const dialog = openDialog("Host controls", game, h("h3", {}, "Players"), players);
  /** @param {ClientMessage} command */
  const sendAndClose = (command) => () => client.send(command) && dialog.close();

  /** @param {GameView} view */
  function update({ room, you, seats, people }) {
    if (!you.is_host || room.status === "ended") return dialog.close();
    const { status, locked, ending } = room;
    const waiting = room.next_settings !== null;
    const seatIsFree = seats.includes(null);
    redraw(game, [status, locked, ending, waiting, seatIsFree], () => [
      status === "running"
        ? menuItem("pause", "Pause", sendAndClose({ type: "pause" }))
        : menuItem(
            "play",
            status === "lobby" ? "Start game" : "Resume",
            sendAndClose({ type: "start" }),
          ),
      menuItem("settings", waiting ? "Settings (a change is waiting)" : "Settings", () =>
        openSettings(client, defaults),
      ),
      seatIsFree && menuItem("bot", "Add a bot", () => openAddBot(client, defaults)),
      menuSwitch("lock", "Lock the room", locked, () =>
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
        h(
          "button",
          { type: "button", class: "menu-item", onclick: () => openPlayer(client, member) },
          h("span", {}, h("bdi", {}, name), h("small", {}, ` ${about}`)),
          icon("next"),
        ),
      ),
    );
  }

  dialog.onClose(client.subscribe(update));
}

/** @param {Person} person @param {boolean} isYou */
function describe({ removed, seat, stack, bot, connected, muted }, isYou) {
  if (removed) return "Removed";
  const where = seat === null ? "Not seated" : `${chips(stack ?? 0)} chips`;
  return dotted(
    where,
    isYou && "you",
    bot && "bot",
    !isHouseBot(bot) && !connected && "away",
    muted && "muted",
  );
}

/** @param {GameView} view @returns {Question | null} */
function endQuestion({ room, hand }) {
  if (room.status === "ended") return null;
  const live = hand && hand.phase !== "over" ? hand.number : null;
  const final = "Everyone is cashed out, and the ledger is final.";
  return {
    title: "End the game?",
    detail: live ? `${final} Ending now calls off hand ${live} and refunds it.` : final,
    expect: { hand: live },
    answers: live
      ? [
          { label: "End now", variant: "danger", commands: [{ type: "end", now: true }] },
          { label: "After this hand", variant: "primary", commands: [{ type: "end" }] },
        ]
      : [
          { label: "Play on" },
          { label: "End now", variant: "danger", commands: [{ type: "end", now: true }] },
        ],
  };
}

/** What the host can do about one player. @param {RoomClient} client @param {string} member */
function openPlayer(client, member) {
  const find = () => client.view.people.find((person) => person.member === member);
  const menu = menuList();
  const dialog = openDialog(find()?.name ?? "Player", menu);

  const isStandIn = () => client.view.room.absent_host !== null;

  /** @param {Person} person @param {boolean} isYou */
  const choices = (person, isYou) => [
    person.seat !== null &&
      !person.removed &&
      person.member !== client.view.room.absent_host &&
      !(isYou && isStandIn()) &&
      menuItem("chips", "Correct the stack", () => openCorrection(client, person)),
    ...moderation(client, person, "Their chips are cashed out", dialog.close),
    person.member === client.view.room.absent_host &&
      smallPrint("This is the host whom you are standing in for."),
    isYou &&
      person.seat !== null &&
      isStandIn() &&
      smallPrint("A stand-in cannot correct their own stack."),
    person.removed && isStandIn() && smallPrint("Only the host can let them back in."),
    isYou && person.seat === null && smallPrint("You are the host, and are watching."),
  ];

  dialog.onClose(
    client.subscribe(({ you }) => {
      const person = find();
      if (!person || !you.is_host) dialog.close();
      else redraw(menu, person, () => choices(person, member === you.member));
    }),
  );
}

/** @param {RoomClient} client @param {Person} person */
function openCorrection(client, { member, name }) {
  const amount = numberInput("", 1);
  amount.autofocus = true;
  const takeOff = submitButton("Take off", "");
  const hint = smallPrint();
  const fields = [field("Chips", amount), hint];
  const dialog = openDialog(
    "Correct the stack",
    form(fields, [submitButton("Add"), takeOff], async (pressed) => {
      const change = amount.valueAsNumber * (pressed === takeOff ? -1 : 1);
      await client.request({ type: "adjust_stack", member, chips: change });
      dialog.close();
    }),
  );
  dialog.onClose(
    client.subscribe(({ people }) => {
      const stack = chips(people.find((person) => person.member === member)?.stack ?? 0);
      setText(hint, `${name} had ${stack} after the last hand. Everyone is told of the change.`);
    }),
  );
}
