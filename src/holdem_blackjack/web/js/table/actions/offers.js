// What the three big buttons offer in each situation.

import { capitalised, chips } from "../../lib/format.js";
import { ask } from "../../ui/dialog.js";
import { situation } from "./preselection.js";

/** @import { Preselection } from "./preselection.js" */

/**
 * @typedef {object} ButtonSpec
 * @property {string} label
 * @property {string} [detail] The second line: an amount
 * @property {string} variant
 * @property {string} [keys] Each letter presses it; the first is shown
 * @property {boolean} [pressed] Only on a button that stays down
 * @property {() => void} [run] Missing if the button only keeps its place
 *
 * @typedef {{key: string, specs: (ButtonSpec | null)[]}} Offer
 *
 * @typedef {object} Context
 * @property {TableClient} client
 * @property {TableGame} game
 * @property {Preselection} preselected
 * @property {number | null} size The amount chosen, if there is a range; NaN if it is unreadable
 */

/** @param {TableView} view @param {Context} context @returns {Offer} */
export function offerFor(view, context) {
  if (view.decision) {
    const buttons = "hit" in view.decision.legal ? hitOrStandButtons : bettingButtons;
    return { key: `decision ${view.decision.id}`, specs: buttons(view.decision, context) };
  }
  const preselected = situation(view);
  // Having matched the bet, a player gets another turn only at a new price.
  const matched = !view.you.to_call && view.seats[view.you.seat ?? -1]?.last_action;
  if (preselected && !matched && context.game.getsTurns(view))
    return { key: preselected, specs: preselectButtons(view, context) };
  const specs = context.game.idleButtons(view);
  return { key: specs.map((spec) => spec?.label).join(), specs };
}

/** @param {DecisionView} decision @param {...Verb} kinds */
const find = (decision, ...kinds) => decision.choices.find(({ kind }) => kinds.includes(kind));

/** Stand takes Call's place, so a late tap on Call cannot cost a card.
 * @param {DecisionView} decision @param {Context} context @returns {(ButtonSpec | null)[]} */
function hitOrStandButtons(decision, { client }) {
  /** @param {ChoiceView} [choice] */
  const play = (choice) => choice && (() => client.act(decision, choice.action));
  return [
    null,
    { label: "Stand", variant: "call", keys: "s", run: play(find(decision, "stand")) },
    { label: "Hit", variant: "raise", keys: "h", run: play(find(decision, "hit")) },
  ];
}

/** @param {DecisionView} decision @param {Context} context @returns {(ButtonSpec | null)[]} */
function bettingButtons(decision, { client, size }) {
  const fold = find(decision, "fold");
  const call = find(decision, "check", "call");
  const raise = find(decision, "bet", "raise");
  const me = client.view.seats[client.view.you.seat ?? -1];
  const to = size ?? raise?.amount ?? 0;
  const isSized = raise && !Number.isNaN(to);
  /** @param {string} action */
  const play = (action) => () => client.act(decision, action);
  const raiseVerb = capitalised(raise?.kind ?? "raise");
  const raisesAllIn = raise && me && to === me.stack + me.bet;

  /** @param {ChoiceView} folding @param {ChoiceView} checking */
  function suggestChecking(folding, checking) {
    const dialog = ask(
      "Check instead?",
      "It costs nothing to stay in.",
      { label: "Fold anyway", run: play(folding.action) },
      { label: "Check", variant: "primary", run: play(checking.action) },
    );
    dialog.onClose(client.subscribe((view) => view.decision?.id !== decision.id && dialog.close()));
  }

  return [
    {
      label: "Fold",
      variant: "fold",
      keys: "f",
      run: fold && (call?.kind === "check" ? () => suggestChecking(fold, call) : play(fold.action)),
    },
    {
      label: capitalised(call?.kind ?? "call") + (call?.all_in ? " all-in" : ""),
      detail: call?.kind === "call" ? chips(call.amount ?? 0) : "",
      variant: "call",
      keys: "c",
      run: call && play(call.action),
    },
    {
      label: raiseVerb + (raisesAllIn ? " all-in" : isSized && raise.kind === "raise" ? " to" : ""),
      detail: isSized ? chips(to) : "",
      variant: "raise",
      keys: "rb",
      run: isSized ? play(size === null ? raise.action : `cbr ${size}`) : undefined,
    },
  ];
}

/** @param {TableView} view @param {Context} context @returns {(ButtonSpec | null)[]} */
function preselectButtons(view, { preselected }) {
  const price = view.you.to_call;
  /** @param {"fold" | "call"} intent @param {string} label @param {string} [detail] */
  const spec = (intent, label, detail) => ({
    label,
    detail,
    variant: "preselect",
    keys: intent[0],
    pressed: preselected.intent === intent,
    run: () => preselected.toggle(intent, view),
  });
  return price
    ? [spec("fold", "Fold"), spec("call", "Call", chips(price)), null]
    : [spec("fold", "Check/fold"), spec("call", "Check"), null];
}
