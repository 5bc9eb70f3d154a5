import { readAmount, readMinutes } from "../../lib/amounts.js";
import { h, setText } from "../../lib/dom.js";
import { chips } from "../../lib/format.js";
import { numberInput } from "../../ui/form.js";

/** @param {Partial<NumberedLevel>} level @returns {FlatTournamentSettings["levels_by"]} */
export const unitOf = ({ hands }) => (hands ? "hands" : "minutes");

/** @type {typeof readAmount} */
const readShortMinutes = (name, text, limits) =>
  readMinutes(name, text, { ...limits, short: true });

/** A stake that is half of another, rounded down, until the host gives it a value of its own.
 * @param {() => number} whole @param {number | undefined} given */
function halfOf(whole, given) {
  const half = () => Math.floor(whole() / 2);
  const input = Object.assign(numberInput(given ?? "", 0), { required: false });
  let follows = given === undefined || given === half();
  input.addEventListener("input", () => (follows = !input.value));
  return {
    input,
    value: () => (follows ? half() : input.valueAsNumber),
    follow() {
      if (!follows || Number.isNaN(half())) return;
      // A cell that was just emptied is about to be typed in.
      input.placeholder = chips(half());
      if (input !== document.activeElement) input.valueAsNumber = half();
    },
  };
}

/** @param {Partial<NumberedLevel>} level */
export function levelRow(level) {
  let unit = unitOf(level);
  let number = 0;
  const big = numberInput(level.big_blind || "", 1);
  const small = halfOf(() => big.valueAsNumber, level.small_blind);
  const ante = halfOf(small.value, level.ante);
  const length = numberInput(level[unit] || "", 1, undefined, (...typed) =>
    (unit === "hands" ? readAmount : readShortMinutes)(...typed),
  );
  const pause = numberInput(level.break_after || "", 0, undefined, readShortMinutes);
  Object.assign(pause, { required: false, placeholder: "–" });
  const [label, unitLabel] = [h("b"), h("small.unit")];
  const cells = [small.input, big, ante.input, h("div", length, unitLabel), pause];
  const element = h("div.edit-row", label, ...cells);

  /** @param {number} position */
  function renumber(position) {
    number = position;
    setText(label, `${number}`);
    setText(unitLabel, unit === "hands" ? unit : "min");
    const stakes = { "small blind": small.input, "big blind": big, ante: ante.input };
    for (const [name, input] of Object.entries({ ...stakes, [unit]: length, "break after": pause }))
      input.setAttribute("aria-label", `Level ${number} ${name}`);
  }

  const follow = () => (small.follow(), ante.follow());
  for (const type of ["input", "focusout"]) element.addEventListener(type, follow);
  follow();
  return {
    element,
    renumber,
    unit: () => unit,
    /** @param {FlatTournamentSettings["levels_by"]} wanted */
    measureIn(wanted) {
      unit = wanted;
      renumber(number);
    },
    /** @returns {Partial<NumberedLevel>} */
    read: () => ({
      small_blind: small.value(),
      big_blind: big.valueAsNumber,
      ante: ante.value(),
      [unit]: length.valueAsNumber,
      break_after: pause.valueAsNumber || 0,
    }),
  };
}

/** A guess at the next level: twice the stakes, in the same proportions.
 * @param {Partial<NumberedLevel>} level @returns {Partial<NumberedLevel>} */
export function doubled({ small_blind = NaN, big_blind = NaN, ante = NaN, minutes, hands }) {
  /** Left out, it follows the stake that it is half of. @param {number} own @param {number} whole */
  const twice = (own, whole) =>
    Number.isNaN(own) || own === Math.floor(whole / 2) ? undefined : 2 * own;
  const stakes = { small_blind: twice(small_blind, big_blind), ante: twice(ante, small_blind) };
  return { ...stakes, big_blind: 2 * big_blind, minutes, hands };
}
