// A Hold'em Blackjack bot. It plays as it is, and has plenty of room to improve.
//
// Each line of standard input is a question in JSON, and gets one line of JSON in answer.
// Standard output is for those answers alone: print your own notes with console.error.

/**
 * Called on each of your turns, with all that your seat may see.
 *
 * view.legal               actions, the chips that it takes to call, and raise_to
 * view.cards, view.score   your cards; and their total, soft, bust and charlie
 * view.players             everyone's stack, bet, cards (null where hidden), drew and folded
 * view.player              your own place in that list
 * view.pot, view.history   the chips in the middle, and everything that has happened
 * view.rules               the stakes and the house rules
 *
 * Return { action }, or { policy } with each action's probability, and one is drawn for you.
 */
function act(view) {
  if (view.phase === "draw") return draw(view);
  return view.phase === "round 3" ? lastBet(view) : earlyBet(view);
}

/** Round 1 has one card and round 2 has two. A raise has a fixed size. */
function earlyBet({ legal, score }) {
  // raise_to is null when you may not raise: you are too short, or the raises are used up.
  if (legal.raise_to && score.total >= 20) return { action: `raise ${legal.raise_to[0]}` };
  return { action: "call" }; // With nothing to call, this is a check.
}

/** You are asked even when you are bust or your hand is full, and must then stand. */
function draw({ legal, score }) {
  const enough = score.soft ? 18 : 17;
  return { action: legal.actions.includes("hit") && score.total < enough ? "hit" : "stand" };
}

/** Nobody knows whether you are bust, so you can still bluff. */
function lastBet({ legal, score, pot }) {
  const strength = score.bust ? 0 : score.charlie ? 22 : score.total;
  if (legal.raise_to) {
    const [least, most] = legal.raise_to; // Your total for this round may be anything between.
    const bet = `raise ${Math.max(least, Math.min(pot, most))}`;
    if (strength >= (legal.call ? 21 : 20)) return { action: bet };
    if (score.bust && !legal.call) return { policy: { [bet]: 0.15, call: 0.85 } };
  }
  return { action: strength >= 19 || !legal.call ? "call" : "fold" };
}

/** Called when a hand has ended. Cards that were shown are in view.players. */
function handOver() {}

function answer({ type, view }) {
  if (type === "hello") return { protocol: 1, hand_over: true };
  if (type === "act") return act(view);
  if (type === "hand_over") handOver(view);
  return {};
}

import("node:readline").then(({ createInterface }) => {
  createInterface({ input: process.stdin }).on("line", (line) => {
    const question = JSON.parse(line);
    let reply;
    try {
      reply = answer(question);
    } catch (error) {
      reply = { error: `${error.stack}\n${error}` }; // The last line is taken as the summary.
    }
    process.stdout.write(`${JSON.stringify({ id: question.id, ...reply })}\n`);
  });
});
