// Looking things up: the explorer, the odds and the chart.

import { fill, h } from "../../lib/dom.js";
import { coachUrl } from "../../net/api.js";
import { setTitle } from "../navigation.js";
import { showChart } from "./chart.js";
import { showExplorer } from "./explorer.js";
import { showOdds } from "./odds.js";

const SCREENS = [
  {
    at: "explorer",
    query: "?seats=6",
    tab: "Explorer",
    title: "Strategy explorer",
    draw: showExplorer,
  },
  { at: "odds", tab: "Odds", title: "Odds", draw: showOdds },
  { at: "chart", query: "?seats=6", tab: "Chart", title: "Strategy chart", draw: showChart },
];

/** @param {HTMLElement} main @param {string[]} rest @param {AbortSignal} leaving */
export async function show(main, rest, leaving) {
  const screen = SCREENS.find(({ at }) => at === rest[0]) ?? SCREENS[0];
  const links = SCREENS.map(({ at, query = "", tab }) =>
    h("a", { href: coachUrl(at) + query, "aria-current": at === screen.at && "page" }, tab),
  );
  setTitle(main, screen.title);
  main.classList.add("lookup");
  fill(
    main,
    h("header.lookup-head", h("h1", screen.title), h("nav", { "aria-label": "Look up" }, ...links)),
  );
  await screen.draw(main, leaving);
}
