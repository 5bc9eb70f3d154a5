// A cash game's settings, for a new game and for one in play.

import { smallPrint } from "../lib/dom.js";
import { api } from "../net/api.js";
import { chosenName, signIn } from "../net/identity.js";
import { SettingsFields } from "../ui/settings-fields.js";
import { collapsible, columns, field, nameInput, openForm, submitButton } from "../ui/form.js";

/** @type {("small_blind" | "ante" | "buy_in" | "min_buy_in" | "max_buy_in")[]} */
const FOLLOW_BIG_BLIND = ["small_blind", "ante", "buy_in", "min_buy_in", "max_buy_in"];

/** The fields for a cash game's settings: the few that matter, and the rest folded away.
 * @param {FlatCashSettings} settings @param {Defaults} defaults */
export function cashFields(settings, defaults) {
  const make = new SettingsFields(settings);
  const fields = [
    columns(
      make.number("big_blind", "Big blind", 1),
      make.number("small_blind", "Small blind", 0),
      make.number("ante", "Ante", 0),
    ),
    columns(make.number("buy_in", "Buy-in", 1), make.seats(), make.clock()),
    collapsible(
      "More options",
      make.name(defaults),
      columns(
        make.number("min_buy_in", "Least buy-in", 1),
        make.number("max_buy_in", "Most buy-in", 1),
      ),
      columns(make.timeBank(), make.pace()),
      make.check("wait_for_big_blind", "Newcomers wait for the big blind"),
    ),
    make.houseRules(),
  ];
  const numbers = make.controls;

  // Amounts keep their proportion to the big blind until the host types one of their own.
  const following = new Set(FOLLOW_BIG_BLIND);
  function follow() {
    for (const key of following) {
      let amount = (settings[key] * numbers.big_blind.valueAsNumber) / settings.big_blind;
      // The range is folded away, so it makes room for the buy-in rather than refuse it.
      const buyIn = numbers.buy_in.valueAsNumber || amount;
      if (key === "min_buy_in") amount = Math.min(amount, buyIn);
      if (key === "max_buy_in") amount = Math.max(amount, buyIn);
      if (amount >= 0) numbers[key].valueAsNumber = Math.floor(amount);
    }
  }
  for (const key of following) numbers[key].addEventListener("input", () => following.delete(key));
  for (const input of [numbers.big_blind, numbers.buy_in]) input.addEventListener("input", follow);
  return { fields, read: make.read };
}

/** @param {Me} me @param {Defaults} defaults @param {(id: string) => void} onCreated */
export function openNewGame(me, defaults, onCreated) {
  const name = nameInput(chosenName(me), defaults.limits.name);
  const { fields, read } = cashFields({ ...defaults.settings, name: "" }, defaults);
  const parts = [field("Your name", name), ...fields];
  openForm("Host a game", parts, [submitButton("Create game")], async () => {
    await signIn(name.value.trim());
    onCreated((await api.createRoom({ ...read(), sit: true })).id);
  });
}

/** @param {RoomClient} client @param {Defaults} defaults */
export function openSettings(client, defaults) {
  const { room } = client.view;
  const settings = /** @type {FlatCashSettings} */ (room.next_settings ?? room.settings);
  const { fields, read } = cashFields(settings, defaults);
  const hint = smallPrint("Changes wait for the hand to end.");
  openForm("Settings", [hint, ...fields], [submitButton("Save")], () =>
    client.request({ type: "configure", settings: read() }),
  );
}
