// The bar at the top of a room, and its menu.

import { h, redraw, setText } from "../lib/dom.js";
import { shortcuts, sound, wakeVideo } from "../lib/preferences.js";
import { needsWakeVideo } from "../lib/wake-lock.js";
import { openKeyAndDevices } from "../me/devices.js";
import { clubUrl, homeUrl } from "../net/api.js";
import { canStandIn, standInLabel } from "../table/actions/idle.js";
import { iconButton, menuList, menuSwitch } from "../ui/buttons.js";
import { openMenu } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { openDeviceLink, openInvite } from "../ui/links.js";
import { houseRules, openRules } from "../ui/rules.js";
import { reviewLink } from "./review-link.js";

/** The page of the room's club, for one of its members. @param {GameView} view */
export const ownClubUrl = ({ room, you }) =>
  room.club && you.club_role ? clubUrl(room.club) : null;

/** @param {RoomClient} client @param {Game} game @param {Panel} panel @param {Hints} hints
 * @param {Tips} tips */
export function mountHeader(client, game, panel, hints, tips) {
  const name = h("h1", "Card room");
  const subtitle = h("span");
  const extras = h("span.if-wide");
  const facts = h("p", subtitle, extras);
  const invite = iconButton("invite", "Invite friends", () => openInvite(client.id));
  const host = iconButton("crown", "Host controls", game.openHostControls);
  const showRules = () => openRules(client.view.room);
  const ownRules = h("button.own-rules", { type: "button", hidden: true, onclick: showRules });
  const chat = panel.toggleChat;
  invite.classList.add("if-wide");
  chat.classList.add("if-undocked");

  const tools = h(
    "div.tools",
    { hidden: true },
    invite,
    host,
    iconButton("help", "Rules", showRules),
    chat,
    iconButton("menu", "Menu", () => openRoomMenu(client, game, panel, hints, tips)),
  );
  const logo = h("img", { src: "static/icon.svg", alt: "Home", width: 30, height: 30 });
  const exit = h("a.icon-button", { href: homeUrl }, logo);
  const element = h("div.header.inline", exit, h("div.title", name, facts), tools, ownRules);

  /** @param {GameView} view */
  function update(view) {
    const { room, you, hand } = view;
    tools.hidden = false;
    const club = ownClubUrl(view);
    exit.href = club ?? homeUrl;
    exit.ariaLabel = club && "Back to the club";
    redraw(exit, club, () => [club ? icon("back") : logo]);
    host.hidden = !you.is_host || room.status === "ended";
    ownRules.hidden = !room.house_rules.length;
    redraw(ownRules, room.house_rules, () => [houseRules(room.house_rules)]);
    setText(name, room.settings.name);
    setText(subtitle, game.subtitle(view));
    const lock = room.club ? " · members only" : " · locked";
    setText(extras, (hand ? ` · hand ${hand.number}` : "") + (room.locked ? lock : ""));
  }

  return { element, update };
}

/** @param {RoomClient} client @param {Game} game @param {Panel} panel @param {Hints} hints
 * @param {Tips} tips */
function openRoomMenu(client, game, panel, hints, tips) {
  const club = ownClubUrl(client.view);
  const preferences = menuList();
  /** @param {IconName} symbol @param {string} label @param {{isOn(): boolean, toggle(): unknown}} setting */
  const switchFor = (symbol, label, { isOn, toggle }) =>
    menuSwitch(symbol, label, isOn(), async () => (await toggle(), drawPreferences()));
  function drawPreferences() {
    const settings = [hints.preference, tips.preference, sound, wakeVideo, shortcuts];
    const states = settings.map(({ isOn }) => isOn());
    redraw(preferences, states, () => [
      switchFor("bulb", "Hints against bots", hints.preference),
      switchFor("review", "Tips after hands against bots", tips.preference),
      switchFor("sound", "Sound", sound),
      needsWakeVideo() && switchFor("screen", "Keep the screen on", wakeVideo),
      switchFor("keys", "Keyboard shortcuts", shortcuts),
    ]);
  }
  drawPreferences();
  hints.load().then(drawPreferences);
  openMenu("Menu", (item) => {
    const own = game.menu(client.view, item);
    return [
      menuList(
        item("invite", "Invite friends", () => openInvite(client.id)),
        ...own.first,
        item("log", "Hand log", () => panel.open("Hands")),
        game.hasPlayed(client.view) && reviewLink(client.id, "menu-item"),
        item("device", "Continue on another device", () => openDeviceLink(client.id)),
        item("key", "My key and devices", openKeyAndDevices),
      ),
      preferences,
      menuList(
        canStandIn(client) &&
          item("crown", standInLabel(client), () => client.send({ type: "stand_in" })),
        ...own.last,
        club && h("a.menu-item", { href: club }, icon("back"), "Back to the club"),
        h("a.menu-item", { href: homeUrl }, icon("home"), "Home"),
      ),
    ];
  });
}
