// Winnings over time. Places are percentages, so the chart fits any width with its text unscaled.

import { scale, ticks } from "../../lib/axes.js";
import { h, setText, svg } from "../../lib/dom.js";
import { chips, counted, dotted, signed } from "../../lib/format.js";
import { decoration, total } from "./figures.js";

const START = { hand: 0, net_bb: 0, adjusted_bb: 0 };

/** For a legend. @param {"net" | "adjusted"} series */
export const lineSample = (series) =>
  decoration("sample", svg("line", { class: series, x2: "100%", y1: "50%", y2: "50%" }));

/** @param {CurvePoint[]} curve */
export function winningsChart(curve) {
  const points = [START, ...curve];
  const last = points[points.length - 1];
  const values = points.flatMap((point) => [point.net_bb, point.adjusted_bb]);
  const [low, high] = [Math.min(...values), Math.max(...values, 1)];
  const [x, y] = [scale(0, last.hand), scale(high, low)];

  const across = ticks(low, high).flatMap((value) => [
    svg("line", { class: value ? "grid" : "zero", x2: "100%", y1: y(value), y2: y(value) }),
    svg("text", { x: -6, y: y(value), dy: "0.35em", "text-anchor": "end" }, signed(value)),
  ]);
  const along = ticks(0, last.hand).map((hand) =>
    svg("text", { x: x(hand), y: "100%", dy: "1.7em", "text-anchor": "middle" }, chips(hand)),
  );
  const line = (/** @type {"net" | "adjusted"} */ series) => {
    const corners = points.map((point) => `${point.hand},${high - point[`${series}_bb`]}`);
    return svg("polyline", { class: series, points: corners.join(" ") });
  };
  const stretched = { viewBox: `0 0 ${last.hand} ${high - low}`, preserveAspectRatio: "none" };
  const cursor = svg("line", { class: "cursor", y2: "100%", visibility: "hidden" });
  const label =
    `Over ${counted(last.hand, "hand")}, winnings end at ${total(last.net_bb)} big blinds ` +
    `and luck-adjusted winnings at ${total(last.adjusted_bb)}. A table follows.`;
  const plot = svg(
    "svg",
    { role: "img", "aria-label": label },
    ...across,
    ...along,
    cursor,
    svg("svg", stretched, line("net"), line("adjusted")),
  );

  const caption = h("figcaption.hint");
  const rest = () => {
    cursor.setAttribute("visibility", "hidden");
    setText(caption, "Big blinds, by hands played");
  };
  /** @param {PointerEvent} event */
  const follow = ({ clientX }) => {
    const { left, width } = plot.getBoundingClientRect();
    const index = Math.round(((clientX - left) / width) * curve.length);
    const { hand, net_bb, adjusted_bb } = points[Math.max(1, Math.min(index, curve.length))];
    for (const end of ["x1", "x2"]) cursor.setAttribute(end, x(hand));
    cursor.removeAttribute("visibility");
    const figures = [`won ${total(net_bb)}`, `adjusted ${total(adjusted_bb)}`];
    setText(caption, dotted(`Hand ${chips(hand)}`, ...figures));
  };
  /** A lifted finger leaves its reading behind. @param {PointerEvent} event */
  const onpointerleave = (event) => event.pointerType === "mouse" && rest();
  rest();
  const listeners = { onpointerdown: follow, onpointermove: follow, onpointerleave };
  return h("figure.chart", listeners, plot, caption);
}
