// The buttons and keys that move through a replay.

import { fill, h } from "../../lib/dom.js";
import { iconButton } from "../../ui/buttons.js";
import { listenForShortcuts } from "../../ui/shortcuts.js";
import { gradeMark, gradeWord } from "../verdict.js";

/** @param {Replay} replay @param {(frame: number) => void} goTo @param {AbortSignal} leaving */
export function mountSteps({ frames }, goTo, leaving) {
  const last = frames.length - 1;
  let current = 0;
  const steps = /** @type {const} */ ([
    ["home", "skip", "Start of the hand", () => goTo(0)],
    ["arrowleft", "back", "Step back", () => goTo(current - 1)],
    ["arrowright", "next", "Step forward", () => goTo(current + 1)],
    ["end", "skip", "End of the hand", () => goTo(last)],
  ]);
  listenForShortcuts((pressed) => {
    const step = steps.find(([key]) => key === pressed);
    step?.[3]();
    return Boolean(step);
  }, leaving);

  const buttons = steps.map(([, symbol, label, run]) => iconButton(symbol, label, run));
  const place = h("span.replay-place");
  const jumps = frames
    .slice(0, last)
    .flatMap(({ decision }, frame) => (decision ? [{ frame, action: decision.id }] : []))
    .map(({ frame, action }, order) => {
      const name = `Decision ${order + 1}`;
      const attributes = { type: "button", "aria-label": name, onclick: () => goTo(frame) };
      return { action, name, button: h("button", attributes, gradeMark("forced")) };
    });
  const element = h(
    "div.replay-steps",
    { role: "group", "aria-label": "Steps" },
    h("div.replay-jumps", ...jumps.map(({ button }) => button)),
    ...buttons.slice(0, 2),
    place,
    ...buttons.slice(2),
  );

  /** @param {number} frame @param {DecisionView["id"]} [action] The decision that is being judged */
  function mark(frame, action) {
    current = frame;
    place.textContent = `${frame + 1} / ${last + 1}`;
    // Not `disabled`, which would drop the focus.
    buttons.forEach((button, order) => {
      button.setAttribute("aria-disabled", String(frame === (order < 2 ? 0 : last)));
    });
    for (const jump of jumps) {
      jump.button.setAttribute("aria-current", String(jump.action === action));
    }
  }

  /** @param {VerdictView[]} verdicts */
  function showGrades(verdicts) {
    for (const { action, name, button } of jumps) {
      const grade = verdicts.find((verdict) => verdict.action === action)?.grade;
      button.title = grade ? `${name}: ${gradeWord(grade)}` : name;
      button.setAttribute("aria-label", button.title);
      fill(button, gradeMark(grade ?? "forced"));
    }
  }

  return { element, mark, showGrades };
}
