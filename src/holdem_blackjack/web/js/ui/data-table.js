import { h } from "../lib/dom.js";

/** @param {Child[]} headings @param {HTMLElement[]} rows @param {Record<string, unknown>} [attributes] */
export const dataTable = (headings, rows, attributes = { class: "data-table" }) =>
  h(
    "table",
    attributes,
    h("thead", h("tr", ...headings.map((text) => h("th", { scope: "col" }, text)))),
    h("tbody", ...rows),
  );

/** The first cell is the row's heading. @param {Child[]} cells */
export const dataRow = ([heading, ...cells]) =>
  h("tr", h("th", { scope: "row" }, heading), ...cells.map((cell) => h("td", cell)));

/** Labelled numbers, for a `dl`. @param {string[][]} pairs each a label and a value */
export const figures = (pairs) =>
  pairs.map(([label, value]) => h("div", h("dt", label), h("dd", value)));
