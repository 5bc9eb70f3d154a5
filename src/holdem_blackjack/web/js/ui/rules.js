// The How to play dialog, and a game's house rules in one line.

import { h, paragraph } from "../lib/dom.js";
import { chips, counted, messageOf } from "../lib/format.js";
import { api } from "../net/api.js";
import { cardRow } from "./cards.js";
import { openDialog } from "./dialog.js";

export const CHARLIE_CARDS = ["2s", "3h", "Ac", "4d", "2h", "5c", "3s"];

const STANDARD_ONLY =
  "These describe the standard game. This game’s stakes and house rules are above.";

const KEYS = [
  ["F", "Fold"],
  ["C", "Check or call"],
  ["R or B", "Bet or raise"],
  ["H, S", "Hit, stand"],
  ["1, 2, …", "Choose a preset size"],
  ["↑, ↓", "Change the size"],
  ["A", "Type an amount, then Enter"],
  ["I", "Show or hide the hint"],
  ["N", "Next hand"],
  ["V", "Show a hand that won uncontested"],
  ["O", "Sit out, or come back"],
  ["T, L", "Chat, hand log; Esc leaves them"],
  ["M", "Sound on or off"],
  ["?", "These rules"],
];

/** @typedef {Pick<FlatCashSettings, "big_blind" | "spread" | "charlie" | "max_raises">} Rules */

/**
 * @param {{stakes: string, house_rules: string[]} & ({settings: Rules} | {rules: Rules}) | null} room
 *   As a view or an invitation describes it; null for the standard game
 */
export async function openRules(room) {
  const game = room ?? (await api.defaults());
  const settings = "rules" in game ? game.rules : game.settings;
  const { big_blind: blind, spread, charlie } = settings;
  /** @param {string} cards @param {string} name @param {string} text */
  const rank = (cards, name, text) =>
    h("li.inline", cardRow(cards), paragraph(h("b", name), ` ${text}`));
  const charlieCards = CHARLIE_CARDS.slice(0, charlie).join(" ");
  const [least, most] = spread.map((end) => chips(end * blind));
  const full = h("div.prose.stack");
  openDialog(
    "How to play",
    paragraph(
      "Hold the best blackjack hand at the showdown, or get everyone else to fold. There is no house to beat.",
    ),
    room && paragraph(h("b", "Stakes: "), `${room.stakes}.`),
    room && houseRules(room.house_rules),
    h("h3", "Hands, best first"),
    h(
      "ol.ranks.stack",
      rank(charlieCards, "Charlie:", `${charlie} cards that total 21 or less.`),
      rank("As Kh", "21, then 20,", "and so on. Pictures count 10, an ace 1 or 11."),
      rank("Qc 8d 4s", "A bust", "loses to those, but 22 beats 23."),
    ),
    h(
      "p.warning",
      h("b", "A bust is secret"),
      " and keeps you in the hand, so you can still bluff and win.",
    ),
    h("h3", "One hand"),
    definitions([
      ["Round 1", `A card face down. Raises are ${chips(blind)}.`],
      [
        "Round 2",
        `A card face up; yours is marked with an eye. Bets and raises are ${chips(2 * blind)}.`,
      ],
      ["Draw", "Hit or stand. Others see how many cards you take, not which."],
      ["Round 3", `Bet or raise anything from ${least} to ${most}.`],
    ]),
    paragraph(`A round allows one bet and ${counted(settings.max_raises, "raise")}.`),
    h("details", h("summary", "Keys"), definitions(KEYS)),
    h(
      "details",
      { ontoggle: () => loadFullRules(full) },
      h("summary", "The full rules"),
      room && h("p.warning", STANDARD_ONLY),
      full,
    ),
  );
}

/** @param {string[][]} entries */
const definitions = (entries) =>
  h("dl", ...entries.flatMap(([term, text]) => [h("dt", term), h("dd", text)]));

/** The one place where markup is read: the server's own rules page, which no player can touch.
 * @param {HTMLElement} into */
async function loadFullRules(into) {
  if (into.childElementCount) return;
  try {
    const { body } = new DOMParser().parseFromString((await api.rules()).html, "text/html");
    body.querySelector("h1")?.remove();
    // Its links lead to other pages of the manual, which are not served here.
    for (const link of body.querySelectorAll("a")) link.replaceWith(...link.childNodes);
    into.replaceChildren(...body.childNodes);
  } catch (error) {
    into.textContent = messageOf(error);
  }
}

/** How a game differs from the standard one, or nothing if it does not.
 * @param {string[]} phrases A room's `house_rules` */
export const houseRules = (phrases) =>
  phrases.length > 0 && h("span.house-rules", h("b", "House rules: "), `${phrases.join(", ")}.`);
