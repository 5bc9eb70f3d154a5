// What a host can do about who is in a room, in any kind of game.

import { botTitle, isHouseBot } from "../ui/bot-level.js";
import { described, menuItem, menuList, menuRow, menuSwitch } from "../ui/buttons.js";
import { ask, openDialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { openSeatLink } from "../ui/links.js";

const HANDING_OVER = "You give up the host’s controls.";

/**
 * The menu rows that a host has for anyone, in any kind of game.
 * @param {RoomClient} client @param {Person} person
 * @param {string} loss What removal costs them, as the start of a sentence
 * @param {() => void} done
 * @param {Record<string, unknown>} [expect] The facts that `loss` rests on
 */
export function moderation(client, person, loss, done, expect) {
  const { member, name, bot, connected, muted, removed } = person;
  const { room, you } = client.view;
  const isStandIn = room.absent_host !== null;
  /** @param {"readmit" | "remove" | "make_host"} type @param {object} [more] */
  const send = (type, more) => () => client.send({ type, member, ...more }) && done();
  if (removed) return isStandIn ? [] : [menuItem("invite", "Let back in", send("readmit"))];
  if (member === you.member || member === room.absent_host) return [];
  if (isHouseBot(bot)) return [menuItem("leave", "Remove", send("remove", { expect }))];
  /** @param {string} title @param {string} detail @param {string} label @param {() => unknown} run */
  const asking = (title, detail, label, run) => () =>
    ask(title, detail, { label: "Cancel" }, { label, variant: "danger", run });
  const handOver = asking(`Make ${name} the host?`, HANDING_OVER, "Hand over", send("make_host"));
  const barring = `${loss}, and they cannot return until you let them.`;
  const remove = asking(`Remove ${name}?`, barring, "Remove", send("remove", { expect }));
  return [
    menuSwitch("chat", "Mute in chat", muted, () =>
      client.send({ type: "mute", member, muted: !muted }),
    ),
    !connected &&
      !isStandIn &&
      menuItem("device", "Link back to the seat", () => openSeatLink(client.id, person)),
    !isStandIn && menuItem("crown", "Make host", handOver),
    menuItem("leave", "Remove", remove),
  ];
}

/** @param {RoomClient} client @param {Defaults} defaults @param {number} [seat] */
export function openAddBot(client, defaults, seat) {
  /** @param {string} bot */
  const add = (bot) => () => (dialog.close(), client.send({ type: "add_bot", bot, seat }));
  const choices = defaults.bots.map(({ name, about }) =>
    menuRow(add(name), icon("bot"), described(botTitle(name), about)),
  );
  const dialog = openDialog("Add a bot", menuList(...choices));
}
