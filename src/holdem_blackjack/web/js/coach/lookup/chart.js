import { h } from "../../lib/dom.js";
import { button } from "../../ui/buttons.js";
import { PRODUCT } from "../../ui/page.js";
import { askCoach } from "../api.js";
import { labelledTable } from "./bands.js";

/** @param {HTMLElement} main */
export async function showChart(main) {
  /** @type {PrintedChart} */
  const { scope, sections, cost } = await askCoach("GET", "chart");
  const heading = h("div", {}, h("h2", {}, `${PRODUCT} for two players`), h("p", {}, scope));
  main.append(
    h(
      "article",
      { class: "sheet-of-paper" },
      h(
        "header",
        {},
        heading,
        button("Print", () => print(), { look: "primary" }),
      ),
      ...sections.map(section),
      h("footer", {}, h("b", {}, "What it costs. "), cost),
    ),
  );
}

/** @param {ChartSection} part */
function section({ title, intro, columns, rows, notes }) {
  const marked = rows.map(([label, ...cells]) => [
    label,
    ...cells.map((text) => h("span", { "data-says": text }, text)),
  ]);
  return h(
    "section",
    {},
    h("h3", {}, title),
    h("p", {}, intro),
    rows.length > 0 && labelledTable("chart-table", columns, marked),
    notes.length > 0 && h("ul", {}, ...notes.map((note) => h("li", {}, note))),
  );
}
