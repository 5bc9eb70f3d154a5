import { h, redraw } from "../lib/dom.js";
import { chips, yourHand } from "../lib/format.js";

/** The words above the buttons: what is happening, or who won and why. */
export function mountPrompt() {
  const element = h("div", { class: "prompt", role: "group", "aria-label": "What is happening" });

  /** @param {View} view */
  function update(view) {
    const { room, hand } = view;
    const result = room.status === "ended" ? null : hand?.result;
    const verdicts = result?.pots.map((pot) => pot.text) ?? [];
    const [headline, detail, actor] = describe(view);
    const afterword = room.ending ? "That was the last hand." : room.waiting_for;
    element.classList.toggle("yours", view.decision !== null);
    // Several verdicts may need scrolling, by keyboard too.
    if (result) element.tabIndex = 0;
    else element.removeAttribute("tabindex");
    redraw(element, result ? [verdicts, afterword] : [headline, detail, actor], () =>
      result
        ? [
            ...verdicts.map((text) => h("p", { class: "verdict" }, text)),
            afterword && h("p", { class: "detail" }, afterword),
          ]
        : [
            h("p", { class: "headline" }, actor && h("bdi", {}, actor), headline),
            detail && h("p", { class: "detail" }, detail),
          ],
    );
  }

  return { element, update };
}

/** @param {View} view @returns {[headline: string, detail: string, actor?: string]} */
function describe(view) {
  const { room, you, hand, seats, decision } = view;
  if (room.status === "ended") return ["The game is over", "Everyone has been cashed out."];
  if (decision) return ["Your turn", advice(decision, you.total)];
  if (!hand || hand.actor === null) {
    const headline = { lobby: "Gathering players", paused: "Paused", running: "One moment" };
    const isUpToYou = you.is_host && room.status === "lobby";
    const detail = isUpToYou ? "Invite friends, then start the game." : room.waiting_for;
    return [headline[room.status], detail ?? ownState(view)];
  }
  const doing = hand.phase === "draw" ? " is drawing" : " to act";
  return [doing, ownState(view), seats[hand.actor]?.name];
}

/** @param {Decision} decision @param {Total | null} total */
function advice({ legal }, total) {
  if (total?.bust && "hit" in legal)
    return "Bust, but nobody knows. Stand, and you can still bluff.";
  const holding = ` ${yourHand(total)}`;
  if ("hit" in legal) return (legal.hit ? "Hit or stand?" : "Stand to go on.") + holding;
  return (legal.call ? `It is ${chips(legal.call)} to call.` : "Nothing to call.") + holding;
}

/** @param {View} view */
function ownState({ you, seats, room }) {
  if (room.ending) return "This is the last hand.";
  if (you.seat === null) return "You are watching.";
  if (you.leaving) return "You leave after this hand.";
  if (you.pending_chips) return `${chips(you.pending_chips)} chips arrive after this hand.`;
  const state = seats[you.seat]?.state;
  if (state === "sitting_out") return "You are sitting out.";
  if (you.sitting_out) return "You sit out from the next hand.";
  if (state === "waiting") return "You are dealt in when the big blind reaches you.";
  if (state === "ready") return "You are in the next hand.";
  if (state === "out_of_chips") return "You are out of chips.";
  if (state === "folded") return "You folded.";
  return yourHand(you.total);
}
