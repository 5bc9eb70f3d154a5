// Where and when mistakes cost the most: by round, by position and over time.

import { scale } from "../../lib/axes.js";
import { h, paragraph, smallPrint, svg } from "../../lib/dom.js";
import { chips, counted } from "../../lib/format.js";
import { collapsible } from "../../ui/form.js";
import { titledCard } from "../cards.js";
import { bigBlinds } from "../format.js";
import { decoration, per100, table } from "./figures.js";

const LOST = "Lost per 100 hands";

/** @type {Record<Change, string>} */
const CHANGES = {
  better: "You lost less in the second half of these hands than in the first.",
  worse: "You lost more in the second half of these hands than in the first.",
  unclear: "No clear change: the two halves of these hands differ by no more than chance.",
};

/** @param {HabitsView} view */
export function lossesCards({ losses, dates, greyed_while }) {
  if (!losses.total.mistakes) return [];
  return [
    titledCard(
      "",
      "Where you lose value",
      costsTable("Round", losses.rounds, "mistakes"),
      costsTable("Position", losses.positions, "hands"),
      smallPrint(`In big blinds. A cost is grey while ${greyed_while}.`),
    ),
    titledCard("trend", "Value lost over time", ...trend(losses, dates)),
  ];
}

/** @param {string} by @param {NamedCost[]} parts @param {"mistakes" | "hands"} sample */
function costsTable(by, parts, sample) {
  const x = scale(0, Math.max(1, ...parts.map(({ cost }) => cost.bb_per_100)));
  const rows = parts.map(({ name, cost }) => {
    const bar = { class: barClass(cost), x2: x(cost.bb_per_100), y1: "50%", y2: "50%" };
    return [
      name,
      chips(cost[sample]),
      h("div", per100(cost), decoration("swing", svg("line", bar))),
    ];
  });
  const headings = [by, sample === "hands" ? "Hands" : "Mistakes", LOST];
  return table(`Value lost by ${by.toLowerCase()}`, headings, rows);
}

/** @param {Cost} cost */
const barClass = ({ meaningful }) => (meaningful ? "bar down" : "bar");

/** @param {Losses} losses @param {number[]} dates */
function trend({ trend: periods, change }, dates) {
  if (!change) return [paragraph("There are too few hands yet to show a trend.")];
  let done = 0;
  const rows = periods.map((cost, index) => [
    `${chips(done + 1)} to ${chips((done += cost.hands))}`,
    day(dates[index]),
    per100(cost),
  ]);
  const about =
    `Big blinds lost per 100 hands, so lower is better. Each bar is about ` +
    `${counted(periods[0].hands, "hand")}, and its line is a 95% interval.`;
  return [
    paragraph(CHANGES[change]),
    trendChart(periods),
    h("p.trend-ends.hint", h("span", "Oldest"), h("span", "Latest")),
    smallPrint(about),
    collapsible(
      "The bars as a table",
      table("Value lost over time", ["Hands", "Until", LOST], rows),
    ),
  ];
}

/** @param {Cost[]} periods */
function trendChart(periods) {
  const top = Math.max(1, ...periods.map(({ bb_per_100, ci95 }) => bb_per_100 + (ci95 ?? 0)));
  const [x, y] = [scale(0, periods.length), scale(top, 0)];
  const shapes = periods.flatMap((cost, index) => {
    const [middle, lost, margin] = [x(index + 0.5), cost.bb_per_100, cost.ci95 ?? 0];
    const upright = (/** @type {string} */ name, low = 0, high = 0) =>
      svg("line", { class: name, x1: middle, x2: middle, y1: y(low), y2: y(high) });
    const label = { x: middle, y: "100%", dy: "1.4em", "text-anchor": "middle" };
    return [
      upright(barClass(cost), 0, lost),
      upright("margin", Math.max(lost - margin, 0), lost + margin),
      svg("text", label, bigBlinds(lost, { digits: 0 })),
    ];
  });
  const floor = svg("line", { class: "zero", x2: "100%", y1: "100%", y2: "100%" });
  return decoration("trend-chart", ...shapes, floor);
}

/** @param {number} unixSeconds */
const day = (unixSeconds) =>
  new Date(unixSeconds * 1000).toLocaleDateString("en-US", { dateStyle: "medium" });
