import { scale } from "../../lib/axes.js";
import { h, smallPrint, svg } from "../../lib/dom.js";
import { chips } from "../../lib/format.js";
import { titledCard } from "../cards.js";
import { decoration, perHand, table } from "./figures.js";

/** @param {PlayerStats} stats */
export function positionsCard({ positions, greyed_while }) {
  const sizes = positions.flatMap(({ net, adjusted }) => [net.bb_per_hand, adjusted.bb_per_hand]);
  const reach = Math.max(1, ...sizes.map(Math.abs));
  const x = scale(-reach, reach);
  /** @param {Winnings} winnings */
  const cell = (winnings) => {
    const variant = !winnings.meaningful ? "" : winnings.bb_per_hand < 0 ? "down" : "up";
    const bar = {
      class: `bar ${variant}`,
      x1: x(0),
      x2: x(winnings.bb_per_hand),
      y1: "50%",
      y2: "50%",
    };
    const zero = { class: "zero", x1: x(0), x2: x(0), y2: "100%" };
    return h("div", perHand(winnings), decoration("swing", svg("line", bar), svg("line", zero)));
  };
  const rows = positions.map(({ name, hands, net, adjusted }) => [
    name,
    chips(hands),
    cell(net),
    cell(adjusted),
  ]);
  return titledCard(
    "positions",
    "Results by position",
    table("Big blinds a hand", ["Position", "Hands", "Won", "Luck-adjusted"], rows),
    smallPrint(
      "In big blinds a hand. Those who act later know more, and usually do better. " +
        `A result is grey while ${greyed_while.winnings}.`,
    ),
  );
}
