import { h, redraw } from "../lib/dom.js";
import { chips, dotted } from "../lib/format.js";
import { isHouseBot } from "../ui/bot-level.js";
import { menuItem, menuSwitch } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { form, submitButton } from "../ui/form.js";
import { icon } from "../ui/icons.js";
import { openAddBot } from "./add-bot.js";
import { confirm } from "./confirm.js";
import { openPlayer } from "./player.js";
import { settingsFields } from "./settings-fields.js";

/** @import { RoomClient } from "../net/room-client.js" */
/** @import { Question } from "./confirm.js" */

/** @param {RoomClient} client @param {Defaults} defaults */
export function openHostControls(client, defaults) {
  const game = h("div", { class: "menu" });
  const players = h("div", { class: "menu" });
  const dialog = openDialog("Host controls", game, h("h3", {}, "Players"), players);
  /** @param {Command} command */
  const sendAndClose = (command) => () => client.send(command) && dialog.close();

  /** @param {View} view */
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
  const where = seat === null ? "Not seated" : `${chips(stack)} chips`;
  return dotted(
    where,
    isYou && "you",
    bot && "bot",
    !isHouseBot(bot) && !connected && "away",
    muted && "muted",
  );
}

/** @param {RoomClient} client @param {Defaults} defaults */
function openSettings(client, defaults) {
  const { room } = client.view;
  const { fields, read } = settingsFields(room.next_settings ?? room.settings, defaults);
  const hint = h("p", { class: "hint" }, "Changes wait for the hand to end.");
  const dialog = openDialog(
    "Settings",
    form([hint, ...fields], [submitButton("Save")], async () => {
      await client.request({ type: "configure", settings: read() });
      dialog.close();
    }),
  );
}

/** @param {View} view @returns {Question | null} */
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
          { label: "End now", look: "danger", commands: [{ type: "end", now: true }] },
          { label: "After this hand", look: "primary", commands: [{ type: "end" }] },
        ]
      : [
          { label: "Play on" },
          { label: "End now", look: "danger", commands: [{ type: "end", now: true }] },
        ],
  };
}
