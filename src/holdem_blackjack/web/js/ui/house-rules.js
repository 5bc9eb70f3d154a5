import { h } from "../lib/dom.js";

/** How a game differs from the standard one, or nothing if it does not.
 * @param {string[]} phrases A room's `house_rules` */
export const houseRules = (phrases) =>
  phrases.length > 0 &&
  h("span", { class: "house-rules" }, h("b", {}, "House rules: "), `${phrases.join(", ")}.`);
