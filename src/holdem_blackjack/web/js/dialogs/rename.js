import { h } from "../lib/dom.js";
import { api } from "../net/api.js";
import { chosenName } from "../net/identity.js";
import { openDialog } from "../ui/dialog.js";
import { field, form, nameInput, submitButton } from "../ui/form.js";

/** @param {Me} me @param {Defaults} defaults @param {(name: string) => void} onRenamed */
export function openRename(me, defaults, onRenamed) {
  const name = nameInput(chosenName(me), defaults.limits.name);
  const hint = h("p", { class: "hint" }, "Games that you enter from now on will use it.");
  openDialog(
    "Change your name",
    form([field("Your name", name), hint], [submitButton("Save")], async () => {
      onRenamed((await api.rename(name.value.trim())).name);
    }),
  );
}
