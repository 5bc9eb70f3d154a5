import { openHostControls } from "../dialogs/host.js";
import { openInvite } from "../dialogs/links.js";
import { openMenu } from "../dialogs/menu.js";
import { openRules } from "../dialogs/rules.js";
import { h, setText } from "../lib/dom.js";
import { capitalised } from "../lib/format.js";
import { homeUrl } from "../net/api.js";
import { iconButton } from "../ui/buttons.js";

/** @import { RoomClient } from "../net/room-client.js" */
/** @import { Panel } from "../panel/panel.js" */

/** @param {RoomClient} client @param {Defaults} defaults @param {Panel} panel */
export function mountHeader(client, defaults, panel) {
  const name = h("h1", {}, "Card room");
  const stakes = h("span");
  const extras = h("span", { class: "if-room" });
  const facts = h("p", {}, stakes, extras);
  const invite = iconButton("invite", "Invite friends", () => openInvite(client.id));
  const host = iconButton("crown", "Host controls", () => openHostControls(client, defaults));
  const chat = panel.toggleChat;
  invite.classList.add("if-room");
  chat.classList.add("if-undocked");

  const tools = h(
    "div",
    { class: "tools", hidden: true },
    invite,
    host,
    iconButton("help", "Rules", () => openRules(client.view.room)),
    chat,
    iconButton("menu", "Menu", () => openMenu(client, panel)),
  );
  const logo = h("img", { src: "static/icon.svg", alt: "Home", width: 30, height: 30 });
  const element = h(
    "div",
    { class: "header" },
    h("a", { class: "icon-button", href: homeUrl }, logo),
    h("div", { class: "title" }, name, facts),
    tools,
  );

  /** @param {View} view */
  function update({ room, you, hand }) {
    tools.hidden = false;
    host.hidden = !you.is_host || room.status === "ended";
    setText(name, room.settings.name);
    setText(stakes, capitalised(room.stakes));
    setText(extras, (hand ? ` · hand ${hand.number}` : "") + (room.locked ? " · locked" : ""));
  }

  return { element, update };
}
