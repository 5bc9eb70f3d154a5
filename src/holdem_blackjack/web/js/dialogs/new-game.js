import { api } from "../net/api.js";
import { chosenName, signIn } from "../net/identity.js";
import { openDialog } from "../ui/dialog.js";
import { field, form, nameInput, submitButton } from "../ui/form.js";
import { settingsFields } from "./settings-fields.js";

/** @param {Me} me @param {Defaults} defaults @param {(id: string) => void} onCreated */
export function openNewGame(me, defaults, onCreated) {
  const name = nameInput(chosenName(me), defaults.limits.name);
  const { fields, read } = settingsFields({ ...defaults.settings, name: "" }, defaults);
  openDialog(
    "Host a game",
    form([field("Your name", name), ...fields], [submitButton("Create game")], async () => {
      await signIn(name.value.trim());
      onCreated((await api.createRoom({ ...read(), sit: true })).id);
    }),
  );
}
