// The race: the leaders' totals, and yours, after each game. It fits any width, with its text unscaled.

import { scale, ticks } from "../../lib/axes.js";
import { h, setText, svg } from "../../lib/dom.js";
import { chips, counted } from "../../lib/format.js";
import { figure, TABLES } from "./words.js";

/** @param {RoomKind} kind @param {SeasonTable} table */
export function raceChart(kind, { standings, race_games, games }) {
  const played = [0, ...race_games];
  const runners = standings.flatMap(({ name, race }) =>
    race ? [{ name, totals: [0, ...race], reading: h("b") }] : [],
  );
  const values = runners.flatMap(({ totals }) => totals);
  const [low, high] = [Math.min(...values), Math.max(...values, 1)];
  const [x, y] = [scale(0, games), scale(high, low)];

  const across = ticks(low, high).flatMap((value) => [
    svg("line", { class: value ? "grid" : "zero", x2: "100%", y1: y(value), y2: y(value) }),
    svg("text", { x: -6, y: y(value), dy: "0.35em", "text-anchor": "end" }, figure(kind, value)),
  ]);
  const along = ticks(0, games).map((game) =>
    svg("text", { x: x(game), y: "100%", dy: "1.7em", "text-anchor": "middle" }, chips(game)),
  );
  const lines = runners.map(({ totals }, index) => {
    const points = totals.map((total, step) => `${played[step]},${high - total}`).join(" ");
    return svg("polyline", { class: `runner-${index}`, points });
  });
  const stretched = { viewBox: `0 0 ${games} ${high - low}`, preserveAspectRatio: "none" };
  const cursor = svg("line", { class: "cursor", y2: "100%" });
  const label = `${TABLES[kind].unit} over ${counted(games, "game")}. The totals follow.`;
  const plot = svg(
    "svg",
    { role: "img", "aria-label": label },
    ...across,
    ...along,
    cursor,
    svg("svg", stretched, ...lines.reverse()),
  );
  const legend = runners.map(({ name, reading }, index) => {
    const sample = svg("line", { class: `runner-${index}`, x2: "100%", y1: "50%", y2: "50%" });
    return h("li.inline", svg("svg", { "aria-hidden": "true" }, sample), h("bdi", name), reading);
  });
  const caption = h("p.hint");

  /** @param {number} step */
  function show(step) {
    for (const end of ["x1", "x2"]) cursor.setAttribute(end, x(played[step]));
    setText(caption, `${TABLES[kind].unit} after ${counted(played[step], "game")}`);
    for (const { totals, reading } of runners) setText(reading, figure(kind, totals[step]));
  }
  /** @param {PointerEvent} event */
  function follow({ clientX }) {
    const { left, width } = plot.getBoundingClientRect();
    const step = Math.round(((clientX - left) / width) * race_games.length);
    show(Math.max(1, Math.min(step, race_games.length)));
  }
  /** A lifted finger leaves its reading behind. @param {PointerEvent} event */
  const onpointerleave = (event) => event.pointerType === "mouse" && show(race_games.length);
  show(race_games.length);
  const listeners = { onpointerdown: follow, onpointermove: follow, onpointerleave };
  return h("figure.race", h("div", listeners, plot), h("figcaption", caption, h("ul", ...legend)));
}
