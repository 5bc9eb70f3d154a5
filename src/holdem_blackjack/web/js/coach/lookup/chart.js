import { dataRow, dataTable } from "../../ui/data-table.js";
import { h, paragraph } from "../../lib/dom.js";
import { button } from "../../ui/buttons.js";
import { PRODUCT } from "../../ui/page.js";
import { callCoach } from "../api.js";
/** @param {HTMLElement} main */
export async function showChart(main) {
  /** @type {PrintedChart} */
  const { scope, sections, cost } = await callCoach("GET", "chart");
  const heading = h("div", h("h2", `${PRODUCT} for two players`), paragraph(scope));
  main.append(
    h(
      "article.printout",
      h(
        "header",
        heading,
        button("Print", () => print(), { variant: "primary" }),
      ),
      ...sections.map(section),
      h("footer", h("b", "What it costs. "), cost),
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
    h("h3", title),
    paragraph(intro),
    rows.length > 0 && dataTable(columns, marked.map(dataRow), { class: "chart-table" }),
    notes.length > 0 && h("ul", ...notes.map((note) => h("li", note))),
  );
}
