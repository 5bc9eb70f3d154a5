// The tutorial's first and last screens, which lie over the table.

import { h } from "../../lib/dom.js";
import { homeUrl } from "../../net/api.js";
import { button } from "../../ui/buttons.js";
import { cardRow } from "../../ui/cards.js";
import { form, submitButton } from "../../ui/form.js";
import { stressed } from "./caption.js";

/** @import { Child } from "../../lib/dom.js" */

/** @param {...Child} content */
const cover = (...content) =>
  h("section", { class: "cover cloth" }, h("div", { class: "stack" }, ...content));

/** @param {Tutorial} tutorial @param {() => void} begin */
export function openingCover({ welcome, card_values, ranking }, begin) {
  const ranks = ranking.map(({ cards, name, meaning }) =>
    h("li", {}, cardRow(cards), h("p", {}, h("b", {}, name), " ", h("small", {}, meaning))),
  );
  return cover(
    h("p", { class: "lead" }, ...stressed(welcome)),
    h("p", {}, card_values),
    h("div", { class: "ranking" }, h("h2", {}, "From best to worst"), h("ol", {}, ...ranks)),
    button("Deal me in", begin, { look: "primary" }),
  );
}

/** @param {Tutorial} tutorial @param {() => Promise<unknown>} play */
export const closingCover = ({ farewell }, play) =>
  cover(
    cardRow("?? As Jh"),
    h("p", { class: "lead" }, ...stressed(farewell)),
    form([], [submitButton("Play the beginners")], play),
    h("a", { class: "button quiet", href: homeUrl }, "Not now"),
  );
