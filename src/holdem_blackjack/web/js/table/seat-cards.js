import { animate, h } from "../lib/dom.js";
import { card, FACE_DOWN, spaceCards } from "../ui/cards.js";
import { icon } from "../ui/icons.js";

/** @import { Point } from "./layout.js" */

const UP_CARD = 1;

/** A seat's cards. New ones slide in from the dealer, and ones that are shown turn over. */
export function mountSeatCards() {
  const element = h("div.cards");
  /** @type {string[]} */
  let held = [];
  /** @type {number | undefined} */
  let heldInHand;

  /**
   * @param {string[]} cards @param {number | undefined} handNumber
   * @param {(Point & {delay: number}) | null} deal Where cards come from; null to keep still
   */
  function update(cards, handNumber, deal) {
    if (handNumber !== heldInHand || cards.length < held.length) {
      element.replaceChildren();
      held = [];
    }
    spaceCards(element, cards);
    cards.forEach((code, index) => {
      if (code === held[index]) return;
      const fresh = card(code);
      if (index < held.length) element.children[index].replaceWith(fresh);
      else element.append(fresh);
      if (!deal) return;
      if (held[index] === FACE_DOWN) {
        const frames = [{ transform: "scaleX(0)" }, { transform: "none" }];
        animate(fresh, frames, { duration: 260, delay: index * 45 });
      } else {
        const away = `translate(${deal.x}px, ${deal.y}px) rotate(-40deg) scale(.6)`;
        const frames = [{ transform: away, opacity: 0 }, { opacity: 1, offset: 0.25 }, {}];
        animate(fresh, frames, { duration: 320, delay: index < 2 ? deal.delay : 0 });
      }
    });
    held = cards;
    heldInHand = handNumber;
  }

  /** A player sees all their own cards alike, so the one that others see too gets an eye.
   * @param {boolean} marked */
  function markUpCard(marked) {
    const upCard = element.children[UP_CARD];
    if (!upCard || marked === upCard.hasAttribute("title")) return;
    if (marked) {
      upCard.setAttribute("title", "Everyone can see this card");
      upCard.append(h("span.seen", icon("eye")));
    } else {
      upCard.removeAttribute("title");
      upCard.querySelector(".seen")?.remove();
    }
  }

  return { element, update, markUpCard };
}
