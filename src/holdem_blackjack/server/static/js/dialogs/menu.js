import { h, redraw } from "../lib/dom.js";
import { shortcuts, sound } from "../lib/preferences.js";
import { homeUrl } from "../net/api.js";
import { menuItem, menuSwitch } from "../ui/buttons.js";
import { ask, openDialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { openBuyIn } from "./buy-in.js";
import { openDeviceLink, openInvite } from "./links.js";

/** @import { RoomClient } from "../net/room-client.js" */
/** @import { Panel } from "../panel/panel.js" */
/** @import { IconName } from "../ui/icons.js" */

/** @param {RoomClient} client @param {Panel} panel */
export function openMenu(client, panel) {
  const { you, room } = client.view;
  const seated = you.seat !== null && room.status !== "ended";
  /** @param {IconName} symbol @param {string} label @param {() => unknown} run */
  const item = (symbol, label, run) => menuItem(symbol, label, () => (dialog.close(), run()));
  const preferences = h("div", { class: "menu" });
  /** @type {() => boolean} */
  const drawPreferences = () =>
    redraw(preferences, [sound.on, shortcuts.on], () => [
      menuSwitch("sound", "Sound", sound.on, () => (sound.toggle(), drawPreferences())),
      menuSwitch(
        "keys",
        "Keyboard shortcuts",
        shortcuts.on,
        () => (shortcuts.toggle(), drawPreferences()),
      ),
    ]);
  drawPreferences();
  const leave = () =>
    ask(
      "Leave your seat?",
      "Your chips are cashed out, and a hand that you are in is folded. You can stay and watch.",
      { label: "Stay" },
      { label: "Leave", look: "danger", run: () => client.send({ type: "leave" }) },
    );
  const dialog = openDialog(
    "Menu",
    h(
      "div",
      { class: "menu" },
      item("invite", "Invite friends", () => openInvite(client.id)),
      seated && you.buy_in && item("chips", "Add chips", () => openBuyIn(client)),
      item("log", "Hand log", () => panel.open("Hands")),
      item("ledger", "Ledger", () => panel.open("Ledger")),
      item("device", "Continue on another device", () => openDeviceLink(client.id)),
    ),
    preferences,
    h(
      "div",
      { class: "menu" },
      you.can_stand_in &&
        item("crown", "Stand in as host", () => client.send({ type: "stand_in" })),
      seated && !you.leaving && item("leave", "Leave your seat", leave),
      h("a", { class: "menu-item", href: homeUrl }, icon("home"), "Home"),
    ),
  );
}
