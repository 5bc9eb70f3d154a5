import { h } from "../lib/dom.js";

/** Card-room colours, dearest first. @type {[number, string][]} */
const DENOMINATIONS = [
  [1000, "gold"],
  [500, "purple"],
  [100, "black"],
  [25, "blue"],
  [5, "red"],
  [1, "white"],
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
export const chip = (colour) => h("span", { class: `chip ${colour}` });

/** @param {number} amount @param {number} most */
export const chipPile = (amount, most) =>
  h("span", { class: "pile" }, ...chipColours(amount, most).reverse().map(chip));

/** A pot, as a column for each colour. @param {number} amount */
export function potChips(amount) {
  const colours = chipColours(amount, 14);
  const columns = [...new Set(colours)].slice(0, 4).map((colour) => {
    const column = colours.filter((other) => other === colour).slice(0, 6);
    return h("span", { class: "column" }, ...column.map(chip));
  });
  return h("span", { class: "pot-chips" }, ...columns);
}
