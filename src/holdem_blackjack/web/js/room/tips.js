// One line on the costliest decision of the last hand, in a game against bots.

import { fill, h } from "../lib/dom.js";
import { tips } from "../lib/preferences.js";
import { call } from "../net/api.js";
import { handReview } from "./review-link.js";

/** The first may wait for the coach to be compiled. */
const TIMEOUT_MS = 180_000;

/** @typedef {ReturnType<typeof mountTips>} Tips */

/** Its row stays once it has appeared, so that the table does not move with each hand.
 * @param {RoomClient} client @param {AbortSignal} leaving */
export function mountTips(client, leaving) {
  const element = h("p.tip", { hidden: true });
  /** The hand in which I have had a turn, until it is over. @type {number | null} */
  let playing = null;
  /** @type {AbortController | undefined} */
  let asking;
  /** @type {Promise<unknown> | undefined} */
  let warmingUp;
  leaving.addEventListener("abort", () => asking?.abort());

  /** @param {number} number */
  async function ask(number) {
    asking?.abort();
    const { signal } = (asking = new AbortController());
    try {
      const path = `../coach/rooms/${client.id}/hands/${number}/tip`;
      /** @type {Tip} */
      const { costliest } = await call("GET", path, undefined, TIMEOUT_MS, signal);
      if (signal.aborted) return;
      const words = h("span", `Hand ${number}: ${inWords(costliest)}`);
      const link = handReview(client.id, number, costliest?.action);
      fill(element, h("a", link, words, " ", h("u", costliest ? "Why?" : "Review")));
      element.hidden = false;
    } catch {
      // Nobody asked for it, so its failure is not worth a message.
    }
  }

  function stop() {
    asking?.abort();
    playing = null;
    element.hidden = true;
  }

  /** @param {GameView} view */
  function update({ decision, hand, seats, you }) {
    const hasCompany = seats.some((seat) => seat && !seat.bot && seat.member !== you.member);
    if (!tips.isOn() || hasCompany || (decision && !decision.hint)) return stop();
    if (playing !== null && (hand?.number !== playing || hand.result)) {
      ask(playing);
      playing = null;
    }
    if (decision && hand) {
      playing = hand.number;
      warmingUp ??= call("POST", "../coach/warm-up", {}).catch(() => {});
    }
  }

  const preference = { isOn: tips.isOn, toggle: () => (tips.toggle(), update(client.view)) };
  return { element, update, preference };
}

/** @param {Tip["costliest"]} costliest */
function inWords(costliest) {
  if (!costliest) return "no clear mistake.";
  const { played, best, loss_bb } = costliest;
  return `${played} cost ${loss_bb.toFixed(2)} BB. Best: ${best}.`;
}
