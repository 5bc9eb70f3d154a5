// The fields of a game's settings, with those that cash games and tournaments share.

import { readSeconds } from "../lib/amounts.js";
import { h } from "../lib/dom.js";
import { capitalised } from "../lib/format.js";
import { checkbox, checkField, collapsible, columns, field, numberInput, select } from "./form.js";

/** @import { Option } from "./form.js" */
/** @typedef {keyof FlatCashSettings | keyof FlatTournamentSettings} Key */

const CLOCKS = [15, 20, 30, 45, 60, 120];
const PACES = ["relaxed", "normal", "fast"];
const SEATS = [2, 3, 4, 5, 6, 7, 8, 9];

/** The usual choices, and the present one if it is not among them.
 * @param {number[]} usual @param {number | null} present @param {(value: number) => string} label
 * @returns {Option[]} */
export const optionsWith = (usual, present, label) =>
  [...new Set([...usual, present ?? usual[0]])].sort((a, b) => a - b).map((n) => [n, label(n)]);

/** Makes a field for each setting that is asked for, and reads all of those back. */
export class SettingsFields {
  /** Each field's input or list, by its key. @type {Record<string, any>} */
  controls = {};
  /** @type {Record<string, () => unknown>} */
  #readers = {};

  /** @param {Record<string, any>} settings */
  constructor(settings) {
    this.settings = settings;
  }

  /** @returns {Record<string, any>} */
  read = () =>
    Object.fromEntries(Object.entries(this.#readers).map(([key, read]) => [key, read()]));

  /** The control is named after its key, so that an error about it can give its label.
   * @param {Key} key @param {HTMLInputElement | HTMLSelectElement} control @param {() => unknown} read */
  bind(key, control, read) {
    [control.name, this.controls[key], this.#readers[key]] = [key, control, read];
  }

  /** @param {Key} key @param {string} label @param {number} min @param {typeof readSeconds} [reader] */
  number(key, label, min, reader) {
    const input = numberInput(this.settings[key] ?? "", min, undefined, reader);
    this.bind(key, input, () => (input.value ? input.valueAsNumber : null));
    return field(label, input);
  }

  /** @param {Key} key @param {string} label */
  check(key, label) {
    const box = checkbox(this.settings[key]);
    this.bind(key, box, () => box.checked);
    return checkField(label, box);
  }

  /** @param {Key} key @param {string} label @param {Option[]} options */
  choice(key, label, options) {
    const list = select(options, this.settings[key]);
    this.bind(key, list, () => options[list.selectedIndex][0]);
    return field(label, list);
  }

  /** @param {Defaults} defaults */
  name({ limits }) {
    const input = h("input", { value: this.settings.name, maxlength: limits.room_name });
    this.#readers.name = () => input.value.trim() || undefined;
    return field("Name of the game", input);
  }

  seats = () => this.choice("seats", "Seats", optionsWith(SEATS, null, String));

  clock() {
    const clocks = optionsWith(CLOCKS, this.settings.clock, (seconds) => `${seconds} sec`);
    return this.choice("clock", "Turn clock", [...clocks, [null, "No clock"]]);
  }

  timeBank = () => this.number("time_bank", "Time bank, in seconds", 0, readSeconds);

  pace() {
    /** @type {Option[]} */
    const paces = [...new Set([...PACES, this.settings.pace])].map((p) => [p, capitalised(p)]);
    return this.choice("pace", "Pace", paces);
  }

  houseRules() {
    const [least, most] = [0, 1].map((end) => numberInput(this.settings.spread[end], 1));
    most.min = String(this.settings.spread[0]);
    least.addEventListener("input", () => (most.min = String(least.valueAsNumber || 1)));
    this.#readers.spread = () => [least.valueAsNumber, most.valueAsNumber];
    return collapsible(
      "House rules",
      columns(
        this.number("decks", "Decks", 1),
        this.number("max_raises", "Raises a round", 0),
        this.number("charlie", "Charlie cards", 1),
      ),
      columns(field("Round 3 least, in BB", least), field("Round 3 most, in BB", most)),
      this.check("raise_at_least_last", "A round 3 raise must match the last"),
      this.check("button_posts_small_blind", "With two players, the button posts the small blind"),
    );
  }
}
