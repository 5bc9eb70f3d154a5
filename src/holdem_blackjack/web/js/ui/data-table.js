import { h } from "../lib/dom.js";

/** @import { Child } from "../lib/dom.js" */

/** A table of figures. @param {string[]} headings @param {HTMLElement} body a `tbody` */
export const sheet = (headings, body) =>
  h(
    "table",
    { class: "sheet" },
    h("thead", {}, h("tr", {}, ...headings.map((text) => h("th", { scope: "col" }, text)))),
    body,
  );

/** @param {Child} heading @param {...Child} cells */
export const sheetRow = (heading, ...cells) =>
  h("tr", {}, h("th", { scope: "row" }, heading), ...cells.map((cell) => h("td", {}, cell)));

/** Labelled numbers, side by side. @param {string[][]} pairs each a label and a value */
export const figures = (pairs) =>
  pairs.map(([label, value]) => h("div", {}, h("dt", {}, label), h("dd", {}, value)));
