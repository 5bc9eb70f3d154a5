import { animate, h, canAnimate } from "../lib/dom.js";
import { chip, chipColours } from "./chips.js";

/** @import { Point } from "./layout.js" */

const CONFETTI = ["#f2cd73", "#e5575c", "#6db3f2", "#ffffff", "#7ee0a8"];
const CHARLIE_MS = 2400;

/** Short-lived decoration over the felt. Nothing here is needed to follow the game. */
export function mountEffects() {
  const element = h("div.effects", { "aria-hidden": "true" });

  /** @param {HTMLElement} piece @param {Keyframe[]} frames @param {KeyframeAnimationOptions} timing */
  function launch(piece, frames, timing) {
    const animation = animate(element.appendChild(piece), frames, timing);
    if (animation) animation.onfinish = animation.oncancel = () => piece.remove();
    else piece.remove();
  }

  /** @param {Point} point */
  const at = ({ x, y }) => `translate(${x}px, ${y}px)`;

  /** @param {number} amount @param {Point} from @param {Point} to @param {number} [delay] */
  function slideChips(amount, from, to, delay = 0) {
    chipColours(amount, 5).forEach((colour, index) => {
      const frames = [
        { transform: at(from), opacity: 0 },
        { opacity: 1, offset: 0.1 },
        { opacity: 1, offset: 0.9 },
        { transform: at(to), opacity: 0 },
      ];
      launch(chip(colour), frames, { duration: 480, delay: delay + index * 50 });
    });
  }

  /** @param {Point} centre */
  function celebrateCharlie(centre) {
    const banner = element.appendChild(h("p.charlie", "Charlie!"));
    setTimeout(() => banner.remove(), CHARLIE_MS);
    animate(banner, [{ scale: 0.2, opacity: 0 }, { scale: 1.15, opacity: 1 }, {}], {
      duration: 500,
    });
    if (!canAnimate()) return;
    for (let count = 0; count < 70; count++) {
      const piece = h("i.confetti");
      piece.style.setProperty("background", CONFETTI[count % CONFETTI.length]);
      const angle = Math.random() * 2 * Math.PI;
      const distance = (0.3 + Math.random() * 0.7) * centre.x;
      const x = centre.x + Math.cos(angle) * distance;
      const y = centre.y + Math.sin(angle) * distance;
      const frames = [
        { transform: `${at(centre)} rotate(0)` },
        { transform: `${at({ x, y })} rotate(${angle + 6}rad)`, opacity: 1, offset: 0.7 },
        { transform: `${at({ x, y: y + 60 })} rotate(${angle + 9}rad)`, opacity: 0 },
      ];
      launch(piece, frames, { duration: CHARLIE_MS * (0.6 + Math.random() * 0.4) });
    }
  }

  return { element, slideChips, celebrateCharlie, clear: () => element.replaceChildren() };
}
