import { canStandIn } from "../dock/idle.js";
import { h, redraw } from "../lib/dom.js";
import { shortcuts, sound } from "../lib/preferences.js";
import { homeUrl } from "../net/api.js";
import { reviewLink } from "../room/review-link.js";
import { menuItem, menuSwitch } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { openDeviceLink, openInvite } from "./links.js";

/** @import { RoomClient } from "../net/room-client.js" */
/** @import { Panel } from "../panel/panel.js" */
/** @import { Game } from "../room/game.js" */
/** @import { Hints } from "../room/hints.js" */
/** @import { IconName } from "../ui/icons.js" */

/** @param {RoomClient} client @param {Game} game @param {Panel} panel @param {Hints} hints */
export function openMenu(client, game, panel, hints) {
  /** @param {IconName} symbol @param {string} label @param {() => unknown} run */
  const item = (symbol, label, run) => menuItem(symbol, label, () => (dialog.close(), run()));
  const own = game.menu(client.view, item);
  const preferences = h("div", { class: "menu" });
  /** @type {() => boolean} */
  const drawPreferences = () =>
    redraw(preferences, [sound.on, shortcuts.on, hints.isOn()], () => [
      menuSwitch("bulb", "Hints against bots", hints.isOn(), () =>
        hints.switchOver().then(drawPreferences),
      ),
      menuSwitch("sound", "Sound", sound.on, () => (sound.toggle(), drawPreferences())),
      menuSwitch(
        "keys",
        "Keyboard shortcuts",
        shortcuts.on,
        () => (shortcuts.toggle(), drawPreferences()),
      ),
    ]);
  drawPreferences();
  hints.load().then(drawPreferences);
  const dialog = openDialog(
    "Menu",
    h(
      "div",
      { class: "menu" },
      item("invite", "Invite friends", () => openInvite(client.id)),
      ...own.first,
      item("log", "Hand log", () => panel.open("Hands")),
      game.hasPlayed(client.view) && reviewLink(client.id, "menu-item"),
      item("device", "Continue on another device", () => openDeviceLink(client.id)),
    ),
    preferences,
    h(
      "div",
      { class: "menu" },
      canStandIn(client) &&
        item("crown", "Stand in as host", () => client.send({ type: "stand_in" })),
      ...own.last,
      h("a", { class: "menu-item", href: homeUrl }, icon("home"), "Home"),
    ),
  );
}
