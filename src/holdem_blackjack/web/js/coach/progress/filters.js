// Which hands the progress screen draws on. The choice is kept in the address.

import { h } from "../../lib/dom.js";
import { counted, dotted } from "../../lib/format.js";
import { field, select } from "../../ui/form.js";
import { SEATS } from "../drills/table-choice.js";

/** @import { Option } from "../../ui/form.js" */

/** @type {Option[]} */
const RIVALS = [
  ["", "Anyone"],
  ["bots", "Bots only"],
  ["people", "People"],
];

/** @type {Option[]} */
const PERIODS = [
  ["", "All time"],
  ["1", "24 hours"],
  ["7", "7 days"],
  ["30", "30 days"],
];

/** @param {SessionView[]} sessions @param {() => void} onChange */
export function mountFilters(sessions, onChange) {
  const address = new URLSearchParams(location.search);
  /** @type {[key: string, label: string, options: Option[]][]} */
  const filters = [
    ["session", "Hands from", sessionOptions(sessions)],
    ["seats", "Players", [["", "Any"], ...SEATS.map((n) => /** @type {Option} */ ([n, n]))]],
    ["opponents", "Against", RIVALS],
    ["days", "Period", PERIODS],
  ];
  const controls = filters.map(([key, , options]) => select(options, address.get(key) ?? ""));
  const fields = filters.map(([, label], index) => field(label, controls[index]));
  const chosen = () => filters.map(([key], index) => [key, controls[index].value]);
  return {
    element: h("div.filters", { onchange: onChange }, ...fields),
    query: () => new URLSearchParams(chosen().filter(([, value]) => value)),
  };
}

/** @param {SessionView[]} sessions */
function sessionOptions(sessions) {
  /** @type {Option[]} */
  const options = sessions.map(({ id, kind, name, hands, updated_at }) => {
    const day = new Date(updated_at * 1000).toLocaleDateString("en-US", { dateStyle: "medium" });
    return [id, dotted(name, counted(hands, "hand"), kind === "upload" ? "upload" : day)];
  });
  const uploads = sessions.filter(({ kind }) => kind === "upload").length;
  const hasGames = uploads < sessions.length;
  if (uploads) options.unshift(["all", hasGames ? "All my games and uploads" : "All my uploads"]);
  if (hasGames) options.unshift(["", "All my games"]);
  return options;
}
