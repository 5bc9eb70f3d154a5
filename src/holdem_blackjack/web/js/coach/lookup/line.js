// The explorer's line of play, in which each step leads back to the turn at which it was taken.

import { h, smallPrint } from "../../lib/dom.js";
import { capitalised } from "../../lib/format.js";
import { button } from "../../ui/buttons.js";

/** @param {ExplorerPage} position
 * @param {{back(): unknown, goTo(at: number): unknown, restart(): unknown}} moves */
export function lineOfPlay({ steps, at, seats }, { back, goTo, restart }) {
  /** @param {number} index @param {string} name @param {...(Node | string)} content */
  function crumb(index, name, ...content) {
    const current = index === at && "step";
    const onclick = () => goTo(index);
    const attributes = { type: "button", "aria-label": name, "aria-current": current, onclick };
    return h("button", attributes, ...content);
  }
  const crumbs = steps.map(({ phase, player, label }, index) => {
    const seat = seats[player].short_name;
    return h(
      "li",
      phase !== steps[index - 1]?.phase && h("b", capitalised(phase)),
      crumb(index, `${seat} ${label}, ${phase}`, h("small", seat), " ", label),
    );
  });
  const list = h(
    "ol",
    ...crumbs,
    h("li", crumb(steps.length, "Latest turn", "Latest")),
    h("li", button("Start again", restart, { variant: "quiet" })),
  );
  const undo = button("Back", back, { symbol: "back" });
  undo.disabled = at === 0;
  if (at > 0) undo.dataset.key = "back";
  const hint = smallPrint("Choose actions below to walk through a hand.");
  const attributes = { "aria-label": "Line of play" };
  return h("nav.explorer-line", attributes, undo, h("div.crumbs", steps.length ? list : hint));
}

/** On a phone the line is one row, which scrolls. @param {HTMLElement} line */
export function centreCurrentStep(line) {
  const crumbs = /** @type {HTMLElement} */ (line.querySelector(".crumbs"));
  const step = crumbs.querySelector("[aria-current]")?.getBoundingClientRect();
  const row = crumbs.getBoundingClientRect();
  // Right of the middle, since the steps that led here matter more than those that follow.
  if (step) crumbs.scrollLeft += step.right - row.right + row.width / 8;
}
