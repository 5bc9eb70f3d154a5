import { h } from "../lib/dom.js";

const WHITE = "#e4dfd0";
/** Card-room colours, dearest first. @type {[number, string][]} */
const DENOMINATIONS = [
  [1000, "#dea62c"], // Gold
  [500, "#7b46bd"], // Purple
  [100, "#23272e"], // Black
  [25, "#2a6fcb"], // Blue
  [5, "#cc333b"], // Red
  [1, WHITE],
];

/** The colours of the dearest few chips that make up an amount.
 * @param {number} amount @param {number} most */
export function chipColours(amount, most) {
  const colours = [];
  for (const [value, colour] of DENOMINATIONS) {
    for (; amount >= value && colours.length < most; amount -= value) colours.push(colour);
  }
  return colours;
}

/** @param {string} colour */
export function chip(colour) {
  const element = h("span.chip");
  element.style.setProperty("--chip-colour", colour);
  element.style.setProperty("--spots", colour === WHITE ? "#3a6ea8" : "#f6f2e8");
  return element;
}

/** @param {number} amount @param {number} most */
export const chipPile = (amount, most) =>
  h("span.pile", ...chipColours(amount, most).reverse().map(chip));

/** A pot, as a column for each colour. @param {number} amount */
export function potChips(amount) {
  const colours = chipColours(amount, 14);
  const columns = [...new Set(colours)].slice(0, 4).map((colour) => {
    const column = colours.filter((other) => other === colour).slice(0, 6);
    return h("span.column", ...column.map(chip));
  });
  return h("span.pot-chips", ...columns);
}
