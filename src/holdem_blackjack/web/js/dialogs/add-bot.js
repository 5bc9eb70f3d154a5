import { h } from "../lib/dom.js";
import { botTitle } from "../ui/bot-level.js";
import { openDialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";

/** @import { RoomClient } from "../net/room-client.js" */

/** @param {RoomClient} client @param {Defaults} defaults @param {number} [seat] */
export function openAddBot(client, defaults, seat) {
  const choices = defaults.bots.map(({ name, about }) => {
    const onclick = () => {
      dialog.close();
      client.send({ type: "add_bot", bot: name, seat });
    };
    const words = h("span", {}, botTitle(name), h("small", {}, ` ${about}`));
    return h("button", { type: "button", class: "menu-item", onclick }, icon("bot"), words);
  });
  const dialog = openDialog("Add a bot", h("div", { class: "menu" }, ...choices));
}
