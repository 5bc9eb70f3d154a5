import { dataRow, dataTable } from "../../ui/data-table.js";
import { h, paragraph } from "../../lib/dom.js";
import { coachUrl } from "../../net/api.js";
import { button } from "../../ui/buttons.js";
import { PRODUCT } from "../../ui/page.js";
import { callCoach } from "../api.js";

/** @type {Record<string, string>} */
const PLAYERS = { 6: "six players", 2: "two players" };

/** @param {HTMLElement} main */
export async function showChart(main) {
  /** @type {PrintedChart} */
  const { seats, scope, sections, cost } = await callCoach("GET", `chart${location.search}`);
  const other = seats === 2 ? 6 : 2;
  const heading = h("h2", `${PRODUCT} for ${PLAYERS[seats]}`);
  const printing = button("Print", () => print(), { variant: "primary" });
  const href = `${coachUrl("chart")}?seats=${other}`;
  main.append(
    h("div.chart-tools", h("a.button", { href }, `Chart for ${PLAYERS[other]}`), printing),
    h(
      "article.printout",
      { "data-seats": seats },
      h("header", heading, paragraph(scope)),
      ...sections.map(section),
      h("footer", h("b", "What it costs. "), cost),
    ),
  );
}

/** @param {ChartSection} part */
const section = ({ title, intro, tables, notes }) =>
  h(
    "section",
    h("h3", title),
    paragraph(intro),
    h("div.chart-tables", ...tables.map(table)),
    notes.length > 0 && h("ul", ...notes.map((note) => h("li", note))),
  );

/** @param {ChartTable} part */
function table({ caption, columns, rows }) {
  const marked = rows.map(([label, ...cells]) => [
    label,
    ...cells.map((text) => h("span", { "data-says": text }, text)),
  ]);
  const element = dataTable(columns, marked.map(dataRow), { class: "chart-table" });
  if (caption) element.prepend(h("caption", caption));
  return element;
}
