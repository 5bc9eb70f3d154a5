import { h } from "../lib/dom.js";
import { capitalised } from "../lib/format.js";
import { checkField, field, numberInput, select } from "../ui/form.js";

const CLOCKS = [15, 20, 30, 45, 60, 120];
const PACES = ["relaxed", "normal", "fast"];
const FOLLOW_BIG_BLIND = /** @type {const} */ ([
  "small_blind",
  "ante",
  "buy_in",
  "min_buy_in",
  "max_buy_in",
]);

/** The fields for a game's settings: the few that matter, and the rest folded away.
 * @param {Settings} settings @param {Defaults} defaults */
export function settingsFields(settings, defaults) {
  const name = h("input", { value: settings.name, maxlength: defaults.limits.room_name });
  const numbers = {
    big_blind: numberInput(settings.big_blind, 1),
    small_blind: numberInput(settings.small_blind, 0),
    ante: numberInput(settings.ante, 0),
    buy_in: numberInput(settings.buy_in, 1),
    min_buy_in: numberInput(settings.min_buy_in, 1),
    max_buy_in: numberInput(settings.max_buy_in, 1),
    time_bank: numberInput(settings.time_bank, 0),
    decks: numberInput(settings.decks, 1),
    max_raises: numberInput(settings.max_raises, 0),
    charlie: numberInput(settings.charlie, 1),
  };
  const spread = settings.spread.map((end) => numberInput(end, 1));
  /** @param {boolean} checked */
  const box = (checked) => h("input", { type: "checkbox", checked });
  const switches = {
    wait_for_big_blind: box(settings.wait_for_big_blind),
    raise_at_least_last: box(settings.raise_at_least_last),
    button_posts_small_blind: box(settings.button_posts_small_blind),
  };
  const seats = select(
    [2, 3, 4, 5, 6, 7, 8, 9].map((count) => [count, `${count}`]),
    settings.seats,
  );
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

  // Amounts keep their proportion to the big blind until the host types one of their own.
  const following = new Set(FOLLOW_BIG_BLIND);
  function follow() {
    for (const key of following) {
      let amount = (settings[key] * numbers.big_blind.valueAsNumber) / settings.big_blind;
      // The range is folded away, so it makes room for the buy-in rather than refuse it.
      const buyIn = numbers.buy_in.valueAsNumber || amount;
      if (key === "min_buy_in") amount = Math.min(amount, buyIn);
      if (key === "max_buy_in") amount = Math.max(amount, buyIn);
      if (amount >= 0) numbers[key].value = String(Math.floor(amount));
    }
  }
  for (const key of following) numbers[key].addEventListener("input", () => following.delete(key));
  for (const input of [numbers.big_blind, numbers.buy_in]) input.addEventListener("input", follow);

  /** @param {...HTMLElement} fields */
  const columns = (...fields) => h("div", { class: "columns" }, ...fields);
  /** @param {string} title @param {...HTMLElement} content */
  const folded = (title, ...content) =>
    h("details", {}, h("summary", {}, title), h("div", { class: "stack" }, ...content));

  const fields = [
    columns(
      field("Big blind", numbers.big_blind),
      field("Small blind", numbers.small_blind),
      field("Ante", numbers.ante),
    ),
    columns(field("Buy-in", numbers.buy_in), field("Seats", seats), field("Turn clock", clock)),
    folded(
      "More options",
      field("Name of the game", name),
      columns(field("Least buy-in", numbers.min_buy_in), field("Most buy-in", numbers.max_buy_in)),
      columns(field("Time bank, in seconds", numbers.time_bank), field("Pace", pace)),
      checkField("Newcomers wait for the big blind", switches.wait_for_big_blind),
    ),
    folded(
      "House rules",
      columns(
        field("Decks", numbers.decks),
        field("Raises a round", numbers.max_raises),
        field("Charlie cards", numbers.charlie),
      ),
      columns(field("Round 3 least, in BB", spread[0]), field("Round 3 most, in BB", spread[1])),
      checkField("A round 3 raise must match the last", switches.raise_at_least_last),
      checkField(
        "With two players, the button posts the small blind",
        switches.button_posts_small_blind,
      ),
    ),
  ];

  const read = () => ({
    ...Object.fromEntries(
      Object.entries(numbers).map(([key, input]) => [key, input.valueAsNumber]),
    ),
    ...Object.fromEntries(Object.entries(switches).map(([key, input]) => [key, input.checked])),
    name: name.value.trim() || undefined,
    seats: Number(seats.value),
    clock: clock.value ? Number(clock.value) : null,
    pace: pace.value,
    spread: spread.map((input) => input.valueAsNumber),
  });

  return { fields, read };
}
