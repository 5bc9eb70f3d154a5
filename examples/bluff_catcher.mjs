// A bot that learns from showdowns how often a bet in round 3 is a bluff, and calls accordingly.
//
//     hbj play --bot "cmd:node examples/bluff_catcher.mjs"

import { createInterface } from "node:readline";

const seen = { bets: 4, bluffs: 1 };

const points = (card) => ({ A: 1, T: 10, J: 10, Q: 10, K: 10 })[card[0]] ?? Number(card[0]);
const isBust = (cards) => cards.reduce((sum, card) => sum + points(card), 0) > 21;

function learn({ history, player: me }) {
  const start = history.findIndex((event) => event.phase === "round 3");
  const lastRound = start < 0 ? [] : history.slice(start);
  const bettors = lastRound.filter(({ verb }) => verb === "bet" || verb === "raise");
  for (const { type, player, cards } of lastRound) {
    if (type === "showed" && player !== me && bettors.some((bet) => bet.player === player)) {
      seen.bets += 1;
      seen.bluffs += Number(isBust(cards));
    }
  }
}

function policy({ phase, legal, score, pot }) {
  if (phase === "draw") {
    return legal.actions.includes("hit") && score.total < 16 ? { hit: 1 } : { stand: 1 };
  }
  if (phase !== "round 3") return { call: 1 };
  if (score.charlie || (!score.bust && score.total >= 20)) {
    return legal.raise_to && !legal.call ? { [`raise ${legal.raise_to[1]}`]: 1 } : { call: 1 };
  }
  if (!legal.call) return { call: 1 };
  const isWorthIt = !score.bust && seen.bluffs / seen.bets > legal.call / (pot + legal.call);
  // It calls now and then regardless, or it would never see another bluff.
  return isWorthIt ? { call: 1 } : { call: 0.1, fold: 0.9 };
}

for await (const line of createInterface({ input: process.stdin })) {
  const { id, type, view } = JSON.parse(line);
  const reply = { id };
  if (type === "hello") Object.assign(reply, { protocol: 1, hand_over: true });
  if (type === "act") reply.policy = policy(view);
  if (type === "hand_over") learn(view);
  process.stdout.write(`${JSON.stringify(reply)}\n`);
}
console.error(`I think that ${seen.bluffs} of ${seen.bets} bets are bluffs.`);
