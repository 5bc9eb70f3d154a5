/** @typedef {"fold" | "call"} Intent "fold" checks if that is free; "call" of nothing checks */

/** What a choice made ahead of your turn was made about. @param {TableView} view */
export function situation({ hand, you, seats, decision }) {
  const price = decision ? decision.legal.call : you.to_call;
  if (!hand || you.seat === null || price === null || price === undefined) return null;
  return JSON.stringify([hand.number, hand.phase, price, seats[you.seat]?.cards]);
}

/** An action chosen ahead of your turn. It lapses when the price, the cards or the hand change. */
export class Preselection {
  /** @type {Intent | null} */
  intent = null;
  /** @type {string | null} */
  #madeFor = null;

  /** @param {Intent} wanted @param {TableView} view */
  toggle(wanted, view) {
    this.intent = this.intent === wanted ? null : wanted;
    this.#madeFor = situation(view);
  }

  /** The choice to play now, if the turn has come and the intent still holds.
   * @param {TableView} view */
  due(view) {
    if (situation(view) !== this.#madeFor) this.intent = null;
    if (!this.intent || !view.decision) return null;
    const [{ choices }, intent] = [view.decision, this.intent];
    this.intent = null;
    const check = choices.find(({ kind }) => kind === "check");
    return check ?? choices.find(({ kind }) => kind === intent) ?? null;
  }
}
