// The dialogs that create a tournament or change its settings.

import { h, smallPrint } from "../../lib/dom.js";
import { api } from "../../net/api.js";
import { chosenName, signIn } from "../../net/identity.js";
import { SettingsFields } from "../../ui/settings-fields.js";
import { botLevel, botTitle } from "../../ui/bot-level.js";
import { described, menuList } from "../../ui/buttons.js";
import { openDialog } from "../../ui/dialog.js";
import { checkbox, checkField, field, form, nameInput, submitButton } from "../../ui/form.js";
import { icon } from "../../ui/icons.js";
import { toastError } from "../../ui/toast.js";
import { tournamentApi } from "../api.js";
import { setupForm } from "./form.js";

const USUAL_MINUTES = 60;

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

/** @param {Me} me @param {Defaults} defaults @param {(id: string) => Promise<void>} onCreated */
export function openNewTournament(me, defaults, onCreated) {
  const name = nameInput(chosenName(me), defaults.limits.name);
  const plays = checkbox(true);
  const setup = setupForm({ ...defaults.tournament, name: "", minutes: USUAL_MINUTES }, defaults, {
    lead: field("Your name", name),
    entryOption: checkField("I am playing too", plays),
    people: () => Number(plays.checked),
    label: "Create tournament",
    async submit(settings) {
      await signIn(name.value.trim());
      const { id } = await api.createRoom({ ...settings, sit: plays.checked });
      await onCreated(id);
    },
  });
  openDialog("Host a tournament", setup).element.classList.add("setup");
}

/** Everything before the start; after it, the little that can still change.
 * @param {RoomClient<TournamentView>} client @param {Defaults} defaults */
export async function openSettings(client, defaults) {
  /** @param {object} settings */
  async function submit(settings) {
    await client.request({ type: "configure", settings: { ...settings } });
    dialog.close();
  }
  const { status, settings } = client.view.room;
  let content;
  if (status === "lobby") {
    try {
      const lobby = await tournamentApi.lobby(client.id);
      const people = () => client.view.tournament.people_left;
      content = setupForm(lobby.settings, defaults, { people, label: "Save", submit });
    } catch (error) {
      return toastError(error);
    }
  } else {
    const make = new SettingsFields(settings);
    const hint = smallPrint("The rest was fixed at the start.");
    const fields = [
      make.name(defaults),
      h("div.columns", make.clock(), make.pace()),
      make.timeBank(),
      hint,
    ];
    content = form(fields, [submitButton("Save")], () => submit(make.read()));
  }
  const dialog = openDialog("Settings", content);
  dialog.element.classList.add("setup");
}

/** @param {string} name of the tournament @param {(id: string) => Promise<void>} onCreated */
export function openPractice(name, onCreated) {
  const choices = FIELDS.map(([players, title, about]) =>
    h(
      "button.menu-item",
      { value: players },
      icon("trophy"),
      described(title, about),
      icon("next"),
    ),
  );
  const level = botTitle(botLevel.value).toLowerCase();
  const about = `You against ${level} bots, with rising stakes, until one has all the chips. There is no clock.`;
  const content = form([smallPrint(about), menuList(...choices)], [], async (pressed) => {
    await signIn();
    const players = Number(pressed?.getAttribute("value"));
    const settings = { ...AGAINST_BOTS, name, players, fill_with: botLevel.value };
    await onCreated((await api.createRoom(settings)).id);
  });
  openDialog("Play a tournament", content);
}
