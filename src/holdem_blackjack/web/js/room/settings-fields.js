// The settings that cash games and tournaments share.

import { readSeconds } from "../lib/amounts.js";
import { h } from "../lib/dom.js";
import { capitalised } from "../lib/format.js";
import {
  checkbox,
  checkField,
  columns,
  field,
  collapsible,
  named,
  numberInput,
  readInputs,
  select,
} from "../ui/form.js";

const CLOCKS = [15, 20, 30, 45, 60, 120];
const PACES = ["relaxed", "normal", "fast"];
const SEATS = [2, 3, 4, 5, 6, 7, 8, 9];

/** The name and the timing, which any game can change at any point.
 * @param {CommonSettings} settings @param {Defaults} defaults */
export function tableFields(settings, defaults) {
  const name = h("input", { value: settings.name, maxlength: defaults.limits.room_name });
  const timeBank = numberInput(settings.time_bank, 0, undefined, readSeconds);
  /** @type {[number, string][]} */
  const clocks = [...new Set([...CLOCKS, settings.clock ?? CLOCKS[0]])]
    .sort((a, b) => a - b)
    .map((seconds) => [seconds, `${seconds} sec`]);
  const clock = select([...clocks, ["", "No clock"]], settings.clock ?? "");
  const paces = [...new Set([...PACES, settings.pace])];
  const pace = select(
    paces.map((word) => [word, capitalised(word)]),
    settings.pace,
  );
  named({ clock, pace, time_bank: timeBank });
  return {
    name: field("Name of the game", name),
    clock: field("Turn clock", clock),
    timeBank: field("Time bank, in seconds", timeBank),
    pace: field("Pace", pace),
    read: () => ({
      name: name.value.trim() || undefined,
      clock: clock.value ? Number(clock.value) : null,
      time_bank: timeBank.valueAsNumber,
      pace: pace.value,
    }),
  };
}

/** The number of seats, and the house rules folded away. @param {CommonSettings} settings */
export function houseRuleFields(settings) {
  const seats = select(
    SEATS.map((count) => [count, `${count}`]),
    settings.seats,
  );
  const inputs = {
    decks: numberInput(settings.decks, 1),
    max_raises: numberInput(settings.max_raises, 0),
    charlie: numberInput(settings.charlie, 1),
    raise_at_least_last: checkbox(settings.raise_at_least_last),
    button_posts_small_blind: checkbox(settings.button_posts_small_blind),
  };
  const spread = settings.spread.map((end) => numberInput(end, 1));
  spread[1].min = String(settings.spread[0]);
  spread[0].addEventListener("input", () => (spread[1].min = String(spread[0].valueAsNumber || 1)));
  named({ ...inputs, seats });
  return {
    seats: field("Seats", seats),
    section: collapsible(
      "House rules",
      columns(
        field("Decks", inputs.decks),
        field("Raises a round", inputs.max_raises),
        field("Charlie cards", inputs.charlie),
      ),
      columns(field("Round 3 least, in BB", spread[0]), field("Round 3 most, in BB", spread[1])),
      checkField("A round 3 raise must match the last", inputs.raise_at_least_last),
      checkField(
        "With two players, the button posts the small blind",
        inputs.button_posts_small_blind,
      ),
    ),
    read: () => ({
      ...readInputs(inputs),
      seats: Number(seats.value),
      spread: spread.map((input) => input.valueAsNumber),
    }),
  };
}
