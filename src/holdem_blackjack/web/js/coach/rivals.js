// The styles that the coach can assume of a rival who is not a shipped bot.

import { fill, h } from "../lib/dom.js";
import { inAddress, keepInAddress } from "./navigation.js";

/** @type {Record<string, string>} */
export const STYLES = {
  expert: "Expert",
  "never bluffs": "Never bluffs",
  "calls too much": "Calls too much",
  "bluffs too much": "Bluffs too much",
};

/**
 * Offers the styles for a hand's people, if it has any. The choice is kept only in the address.
 * @param {Replay} replay
 * @param {string | null} saved What the viewer's reviews assume; null if the hand is not theirs
 * @param {() => unknown} onChange
 */
export function mountAssumption({ frames, seat }, saved, onChange) {
  const people = frames[0].seats.filter(({ bot }, index) => index !== seat && !bot);
  const usual = saved ?? "expert";
  const asked = people.length ? Object.keys(STYLES).find((s) => s === inAddress("people")) : null;
  let style = asked ?? usual;

  const caption = h("p.hint");
  const buttons = Object.keys(STYLES).map((value) =>
    h("button", { type: "button", value, onclick: () => choose(value) }, STYLES[value]),
  );
  const element = h(
    "div.assumption",
    { hidden: !people.length },
    caption,
    h("div", { role: "group", "aria-label": "Assumed style" }, ...buttons),
  );

  /** @param {string} value */
  function choose(value) {
    if (value === style) return;
    style = value;
    keepInAddress("people", style === usual ? null : style);
    draw();
    onChange();
  }

  function draw() {
    for (const each of buttons) each.setAttribute("aria-pressed", String(each.value === style));
    const whom = people.length === 1 ? h("bdi", people[0].name) : "the other people";
    if (saved && style !== saved)
      fill(caption, `Not saved: your reviews assume “${STYLES[saved]}”.`);
    else fill(caption, "What the coach assumes about ", whom, ":");
  }

  draw();
  return { element, style: () => style, isUsual: () => style === usual };
}
