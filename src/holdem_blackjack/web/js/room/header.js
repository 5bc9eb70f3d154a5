import { openInvite } from "../dialogs/links.js";
import { openMenu } from "../dialogs/menu.js";
import { openRules } from "../dialogs/rules.js";
import { h, redraw, setText } from "../lib/dom.js";
import { homeUrl } from "../net/api.js";
import { iconButton } from "../ui/buttons.js";
import { houseRules } from "../ui/house-rules.js";

/** @import { RoomClient } from "../net/room-client.js" */
/** @import { Panel } from "../panel/panel.js" */
/** @import { Game } from "./game.js" */
/** @import { Hints } from "./hints.js" */

/** @param {RoomClient} client @param {Game} game @param {Panel} panel @param {Hints} hints */
export function mountHeader(client, game, panel, hints) {
  const name = h("h1", {}, "Card room");
  const subtitle = h("span");
  const extras = h("span", { class: "if-room" });
  const facts = h("p", {}, subtitle, extras);
  const invite = iconButton("invite", "Invite friends", () => openInvite(client.id));
  const host = iconButton("crown", "Host controls", game.openHostControls);
  const showRules = () => openRules(client.view.room);
  const ownRules = h("button", {
    type: "button",
    class: "own-rules",
    hidden: true,
    onclick: showRules,
  });
  const chat = panel.toggleChat;
  invite.classList.add("if-room");
  chat.classList.add("if-undocked");

  const tools = h(
    "div",
    { class: "tools", hidden: true },
    invite,
    host,
    iconButton("help", "Rules", showRules),
    chat,
    iconButton("menu", "Menu", () => openMenu(client, game, panel, hints)),
  );
  const logo = h("img", { src: "static/icon.svg", alt: "Home", width: 30, height: 30 });
  const element = h(
    "div",
    { class: "header" },
    h("a", { class: "icon-button", href: homeUrl }, logo),
    h("div", { class: "title" }, name, facts),
    tools,
    ownRules,
  );

  /** @param {View} view */
  function update(view) {
    const { room, you, hand } = view;
    tools.hidden = false;
    host.hidden = !you.is_host || room.status === "ended";
    ownRules.hidden = !room.house_rules.length;
    redraw(ownRules, room.house_rules, () => [houseRules(room.house_rules)]);
    setText(name, room.settings.name);
    setText(subtitle, game.subtitle(view));
    setText(extras, (hand ? ` · hand ${hand.number}` : "") + (room.locked ? " · locked" : ""));
  }

  return { element, update };
}
