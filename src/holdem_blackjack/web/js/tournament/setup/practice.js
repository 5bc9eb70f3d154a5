import { h } from "../../lib/dom.js";
import { api } from "../../net/api.js";
import { signIn } from "../../net/identity.js";
import { botLevel, botTitle } from "../../ui/bot-level.js";
import { openDialog } from "../../ui/dialog.js";
import { form } from "../../ui/form.js";
import { icon } from "../../ui/icons.js";
import { enterTournament } from "../room.js";

// Levels go by hands and there is no clock, so the player can take their time.
const AGAINST_BOTS = {
  kind: "tournament",
  preset: "turbo",
  levels_by: "hands",
  clock: null,
  sit: true,
  start: true,
};

/** @type {[players: number, title: string, about: string][]} */
const FIELDS = [
  [6, "6 players", "One table: a sit-and-go"],
  [18, "18 players", "Three tables, down to a final one"],
  [54, "54 players", "Nine tables: a long climb"],
];

/** @param {string} name of the tournament @param {Defaults} defaults */
export function openPractice(name, defaults) {
  const choices = FIELDS.map(([players, title, about]) =>
    h(
      "button",
      { class: "menu-item", value: players },
      icon("trophy"),
      h("span", {}, title, h("small", {}, ` ${about}`)),
      icon("next"),
    ),
  );
  const fields = [
    h(
      "p",
      { class: "hint" },
      `You against ${botTitle(botLevel.value).toLowerCase()} bots, with rising stakes, until one has all the chips. There is no clock.`,
    ),
    h("div", { class: "menu" }, ...choices),
  ];
  openDialog(
    "Play a tournament",
    form(fields, [], async (pressed) => {
      await signIn();
      const players = Number(pressed?.getAttribute("value"));
      const settings = { ...AGAINST_BOTS, name, players, fill_with: botLevel.value };
      enterTournament((await api.createRoom(settings)).id, defaults);
    }),
  );
}
