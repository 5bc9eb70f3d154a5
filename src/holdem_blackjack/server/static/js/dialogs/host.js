import { h, redraw } from "../lib/dom.js";
import { chips, dotted } from "../lib/format.js";
import { isHouseBot } from "../ui/bot-level.js";
import { menuItem, menuSwitch } from "../ui/buttons.js";
import { ask, openDialog } from "../ui/dialog.js";
import { form, submitButton } from "../ui/form.js";
import { icon } from "../ui/icons.js";
import { openAddBot } from "./add-bot.js";
import { openPlayer } from "./player.js";
import { settingsFields } from "./settings-fields.js";

/** @import { RoomClient } from "../net/room-client.js" */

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
        confirmEnd(client, dialog.close),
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

/** @param {RoomClient} client @param {() => void} then */
function confirmEnd(client, then) {
  /** @param {boolean} now */
  const end = (now) => () => client.send({ type: "end", now }) && then();
  const detail = "Everyone is cashed out, and the ledger is final.";
  const { hand } = client.view;
  if (hand && hand.phase !== "over") {
    ask(
      "End the game?",
      `${detail} Ending now calls off this hand and refunds it.`,
      { label: "End now", look: "danger", run: end(true) },
      { label: "After this hand", look: "primary", run: end(false) },
    );
  } else {
    ask(
      "End the game?",
      detail,
      { label: "Play on" },
      { label: "End now", look: "danger", run: end(false) },
    );
  }
}
