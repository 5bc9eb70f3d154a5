import { h, redraw } from "../../lib/dom.js";
import { chips, yourHand } from "../../lib/format.js";
import { numberedName } from "../seat.js";

/** The words above the buttons: what is happening, or who won and why. @param {TableGame} game */
export function mountPrompt(game) {
  const element = h("div.prompt", { role: "group", "aria-label": "What is happening" });

  /** @param {TableView} view */
  function update(view) {
    const { room, hand } = view;
    const result = hand?.result;
    const pots = [...(result?.pots ?? [])];
    // Where many verdicts do not all fit, the one that matters most is not the one to scroll for.
    if (pots.length > 2) pots.sort((a, b) => b.chips - a.chips);
    const verdicts = pots.map((pot) => pot.text);
    const [headline, detail, actor] = describe(view, game);
    const footnote = room.ending ? "That was the last hand." : room.waiting_for;
    element.classList.toggle("yours", view.decision !== null);
    // Several verdicts may need scrolling, by keyboard too.
    if (result) element.tabIndex = 0;
    else element.removeAttribute("tabindex");
    const small = result ? footnote : detail;
    redraw(element, [result ? verdicts : [headline, actor], small], () => [
      ...verdicts.map((text) => h("p.verdict", text)),
      !result && h("p.headline", actor && numberedName(actor), headline),
      small && h("p.detail", small),
    ]);
  }

  return { element, update };
}

/** @param {TableView} view @param {TableGame} game
 * @returns {[headline: string, detail: string, actor?: string]} */
function describe(view, game) {
  const { you, hand, seats, decision } = view;
  if (decision) return ["Your turn", advice(decision, you.total)];
  if (!hand || hand.actor === null) return game.idlePrompt(view);
  const actor = seats[hand.actor];
  if (actor?.bot_notice?.kind === "loading") {
    return [" is getting ready", "The first time, that can take a minute.", actor.name];
  }
  const doing = hand.phase === "draw" ? " is drawing" : " to act";
  return [doing, game.ownStatus(view), actor?.name];
}

/** @param {DecisionView} decision @param {Total | null} total */
function advice({ legal }, total) {
  if (total?.bust && "hit" in legal)
    return "Bust, but nobody knows. Stand, and you can still bluff.";
  const holding = ` ${yourHand(total)}`;
  if ("hit" in legal) return (legal.hit ? "Hit or stand?" : "Stand to go on.") + holding;
  return (legal.call ? `It is ${chips(legal.call)} to call.` : "Nothing to call.") + holding;
}
