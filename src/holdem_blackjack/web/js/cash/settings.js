// A cash game's settings, for a new game and for one in play.

import { smallPrint } from "../lib/dom.js";
import { api } from "../net/api.js";
import { chosenName, signIn } from "../net/identity.js";
import { houseRuleFields, tableFields } from "../room/settings-fields.js";
import { openDialog } from "../ui/dialog.js";
import {
  checkbox,
  checkField,
  columns,
  field,
  collapsible,
  form,
  named,
  nameInput,
  numberInput,
  readInputs,
  submitButton,
} from "../ui/form.js";

const FOLLOW_BIG_BLIND = /** @type {const} */ ([
  "small_blind",
  "ante",
  "buy_in",
  "min_buy_in",
  "max_buy_in",
]);

/** The fields for a cash game's settings: the few that matter, and the rest folded away.
 * @param {FlatCashSettings} settings @param {Defaults} defaults */
function settingsFields(settings, defaults) {
  const table = tableFields(settings, defaults);
  const houseRules = houseRuleFields(settings);
  const numbers = named({
    big_blind: numberInput(settings.big_blind, 1),
    small_blind: numberInput(settings.small_blind, 0),
    ante: numberInput(settings.ante, 0),
    buy_in: numberInput(settings.buy_in, 1),
    min_buy_in: numberInput(settings.min_buy_in, 1),
    max_buy_in: numberInput(settings.max_buy_in, 1),
  });
  const switches = { wait_for_big_blind: checkbox(settings.wait_for_big_blind) };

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

  const fields = [
    columns(
      field("Big blind", numbers.big_blind),
      field("Small blind", numbers.small_blind),
      field("Ante", numbers.ante),
    ),
    columns(field("Buy-in", numbers.buy_in), houseRules.seats, table.clock),
    collapsible(
      "More options",
      table.name,
      columns(field("Least buy-in", numbers.min_buy_in), field("Most buy-in", numbers.max_buy_in)),
      columns(table.timeBank, table.pace),
      checkField("Newcomers wait for the big blind", switches.wait_for_big_blind),
    ),
    houseRules.section,
  ];

  const read = () => ({
    ...readInputs({ ...numbers, ...switches }),
    ...table.read(),
    ...houseRules.read(),
  });
  return { fields, read };
}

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

/** @param {RoomClient} client @param {Defaults} defaults */
export function openSettings(client, defaults) {
  const { room } = client.view;
  const settings = /** @type {FlatCashSettings} */ (room.next_settings ?? room.settings);
  const { fields, read } = settingsFields(settings, defaults);
  const hint = smallPrint("Changes wait for the hand to end.");
  const dialog = openDialog(
    "Settings",
    form([hint, ...fields], [submitButton("Save")], async () => {
      await client.request({ type: "configure", settings: read() });
      dialog.close();
    }),
  );
}
