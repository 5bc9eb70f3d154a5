// The dialogs that set up a game with real cards, and change its settings and players.

import { h, smallPrint } from "../../lib/dom.js";
import { call } from "../../net/api.js";
import { setupForm } from "../../tournament/setup/form.js";
import { openDialog } from "../../ui/dialog.js";
import { columns, field, form, nameInput, openForm, submitButton } from "../../ui/form.js";
import { SettingsFields } from "../../ui/settings-fields.js";
import { toastError } from "../../ui/toast.js";
import { playerPicker } from "./player-picker.js";

/** @import { RealGameClient } from "./client.js" */

/** @param {ClubClient} club @param {string} id */
export const realGameUrl = (club, id) => club.pageUrl(`real/${id}`);

const newId = () =>
  [...crypto.getRandomValues(new Uint8Array(12))].map((n) => (n % 36).toString(36)).join("");

let isLoading = false;

/** Starts from the club's usual settings. A second tap while they load opens nothing.
 * @param {ClubClient} club @param {RoomKind} kind
 * @param {{id?: string, name?: string, coming?: string[]}} [date] If it is a scheduled game */
export async function openNewRealGame(club, kind, { id = newId(), name = "", coming = [] } = {}) {
  if (isLoading) return;
  isLoading = true;
  /** @type {UsualSettings} */
  const usual = await club.get("usual").catch(toastError);
  isLoading = false;
  if (!usual) return;
  const picker = playerPicker(club, kind, { ticked: coming });

  /** @param {object} settings */
  async function create(settings) {
    const body = { ...picker.read(), settings: { ...settings, kind } };
    await call("PUT", `clubs/${club.id}/real-games/${id}`, body);
    dialog.close();
    location.assign(realGameUrl(club, id));
  }

  const dialog = kind === "cash" ? cashDialog() : tournamentDialog();

  function cashDialog() {
    const { fields, read } = cashFields({ ...usual.cash, name }, club.defaults);
    const parts = [picker.element, ...fields];
    const content = form(parts, [submitButton("Open the ledger")], () => create(read()));
    return openDialog("Cash game with real cards", content);
  }

  function tournamentDialog() {
    const { levels } = usual.tournament;
    const own = { name, levels: levels?.some(({ hands }) => hands) ? null : levels };
    const content = setupForm({ ...usual.tournament, ...own }, club.defaults, {
      lead: picker.element,
      people: picker.count,
      isRealCards: true,
      label: "Draw the seats",
      submit: create,
    });
    const opened = openDialog("Tournament with real cards", content);
    opened.element.classList.add("setup");
    return opened;
  }
}

/** @param {FlatCashSettings} settings @param {Defaults} defaults */
function cashFields(settings, defaults) {
  const make = new SettingsFields(settings);
  const fields = [
    columns(make.number("big_blind", "Big blind", 1), make.number("buy_in", "Usual buy-in", 1)),
    smallPrint("The season counts what each player wins in big blinds."),
    make.name(defaults),
  ];
  return { fields, read: make.read };
}

/** @param {RealGameClient} game */
export function openSettings(game) {
  const { view, club } = game;
  /** @param {object} settings */
  const save = (settings) => game.act({ type: "configure", settings });
  if (view.kind === "cash") {
    const { fields, read } = cashFields(view.settings, club.defaults);
    return openForm("Settings", fields, [submitButton("Save")], () => save(read()));
  }
  const { settings, levels } = view.plan;
  // Once the clock runs, the levels that were generated stay as they are.
  const shown = view.status === "lobby" ? settings : { ...settings, levels };
  const content = setupForm(shown, club.defaults, {
    people: () => view.players.length,
    isRealCards: true,
    label: "Save",
    submit: (changed) => save(changed).then(dialog.close),
  });
  const dialog = openDialog("Settings", content);
  dialog.element.classList.add("setup");
}

/** @param {RealGameClient} game */
export function openAddPlayers(game) {
  const picker = playerPicker(game.club, game.view.kind, { entered: game.view.players });
  openForm("Add players", [picker.element], [submitButton("Add")], () =>
    game.act({ type: "add_players", ...picker.read() }),
  );
}

/** @param {RealGameClient} game @param {RealPlayerView} player */
export function openRename(game, { number, name }) {
  const { members } = game.club.view;
  const input = nameInput(name, game.club.defaults.limits.name);
  const list = h("datalist", { id: "members" }, ...members.map((m) => h("option", m.name)));
  input.setAttribute("list", list.id);
  const fields = [
    field("Name", input),
    list,
    smallPrint("A member’s name makes them that member."),
  ];
  openForm("Change the name", fields, [submitButton("Save")], () =>
    game.act({ type: "rename", player: number, name: input.value }),
  );
}
