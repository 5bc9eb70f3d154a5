// The explorer's breadcrumb.

import { h } from "../../lib/dom.js";
import { capitalised } from "../../lib/format.js";
import { button } from "../../ui/buttons.js";

export const SEATS = ["Small blind", "Big blind"];
const SHORT_SEATS = ["SB", "BB"];

/** Each step leads back to the turn at which it was taken.
 * @param {Explored} position @param {(at: number) => unknown} goTo @param {() => unknown} restart */
export function lineOfPlay({ steps, at }, goTo, restart) {
  if (!steps.length) {
    return [h("p", { class: "hint" }, "Choose actions below to walk through a hand.")];
  }
  /** @param {number} index @param {string} name @param {...(Node | string)} content */
  function crumb(index, name, ...content) {
    const current = index === at && "step";
    const onclick = () => goTo(index);
    const attributes = { type: "button", "aria-label": name, "aria-current": current, onclick };
    return h("button", attributes, ...content);
  }
  const crumbs = steps.map(({ phase, player, choice: { label } }, index) => {
    const seat = SHORT_SEATS[player];
    return h(
      "li",
      {},
      phase !== steps[index - 1]?.phase && h("b", {}, capitalised(phase)),
      crumb(index, `${seat} ${label}, ${phase}`, h("small", {}, seat), " ", label),
    );
  });
  return [
    h(
      "ol",
      {},
      ...crumbs,
      h("li", {}, crumb(steps.length, "Latest turn", "Latest")),
      h("li", {}, button("Start again", restart, { look: "quiet" })),
    ),
  ];
}

/** On a phone the line is one row, which scrolls. @param {HTMLElement} line */
export function centreCurrentStep(line) {
  const step = line.querySelector("[aria-current]")?.getBoundingClientRect();
  const row = line.getBoundingClientRect();
  if (step) line.scrollLeft += step.x + step.width / 2 - (row.x + row.width / 2);
}
