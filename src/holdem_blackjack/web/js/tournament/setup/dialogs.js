import { tableFields } from "../../dialogs/common-fields.js";
import { h } from "../../lib/dom.js";
import { messageOf } from "../../lib/format.js";
import { api } from "../../net/api.js";
import { chosenName, signIn } from "../../net/identity.js";
import { enterRoom } from "../../pages/room.js";
import { openDialog } from "../../ui/dialog.js";
import {
  checkbox,
  checkField,
  columns,
  field,
  form,
  nameInput,
  submitButton,
} from "../../ui/form.js";
import { toast } from "../../ui/toast.js";
import { tournamentApi } from "../api.js";
import { setupForm } from "./form.js";

/** @import { RoomClient } from "../../net/room-client.js" */

const USUAL_MINUTES = 60;

/** @param {Me} me @param {Defaults} defaults */
export function openNewTournament(me, defaults) {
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
      await enterRoom({ id, kind: "tournament" }, defaults, { invite: true });
    },
  });
  openDialog("Host a tournament", setup).element.classList.add("setup");
}

/** Everything before the start; after it, the little that can still change.
 * @param {RoomClient<TournamentView>} client @param {Defaults} defaults */
export async function openSettings(client, defaults) {
  /** @param {object} settings */
  async function submit(settings) {
    await client.request({ type: "configure", settings });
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
      return toast(messageOf(error), "alert");
    }
  } else {
    const { name, clock, timeBank, pace, read } = tableFields(settings, defaults);
    const hint = h("p", { class: "hint" }, "The rest was fixed at the start.");
    content = form([name, columns(clock, pace), timeBank, hint], [submitButton("Save")], () =>
      submit(read()),
    );
  }
  const dialog = openDialog("Settings", content);
  dialog.element.classList.add("setup");
}
