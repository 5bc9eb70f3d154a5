/** @typedef {"fold" | "call"} Intent "fold" checks if that is free; "call" of nothing checks */

/** What a choice made ahead of your turn was made about. @param {TableView} view */
export function situation({ hand, you, seats, decision }) {
  const price = decision ? decision.legal.call : you.to_call;
  if (!hand || you.seat === null || price === null || price === undefined) return null;
  return JSON.stringify([hand.number, hand.phase, price, seats[you.seat]?.cards]);
}

/** An action chosen ahead of your turn. It lapses when the price, the cards or the hand change. */
export function preselection() {
  /** @type {Intent | null} */
  let intent = null;
  /** @type {string | null} */
  let madeFor = null;

  return {
    get intent() {
      return intent;
    },
    /** @param {Intent} wanted @param {TableView} view */
    toggle(wanted, view) {
      intent = intent === wanted ? null : wanted;
      madeFor = situation(view);
    },
    clear() {
      intent = null;
    },
    /** The choice to play now, if the turn has come and the intent still holds.
     * @param {TableView} view */
    due(view) {
      if (situation(view) !== madeFor) intent = null;
      if (!intent || !view.decision) return null;
      const { choices } = view.decision;
      const choice =
        choices.find(({ kind }) => kind === "check") ?? choices.find(({ kind }) => kind === intent);
      intent = null;
      return choice ?? null;
    },
  };
}

/** @typedef {ReturnType<typeof preselection>} Preselection */
