import { h, paragraph, smallPrint } from "../../lib/dom.js";
import { chips, counted } from "../../lib/format.js";
import { collapsible } from "../../ui/form.js";
import { titledCard } from "../cards.js";
import { bigBlinds } from "../format.js";
import { lineSample, winningsChart } from "./chart.js";
import { perHand, table, total } from "./figures.js";

const TABLE_ROWS = 10;

/** @param {PlayerStats} stats @param {string} note */
export function winningsCard(stats, note) {
  const { hands, net, adjusted, luck_bb, curve } = stats;
  const step = Math.ceil(curve.length / TABLE_ROWS);
  const rows = curve
    .filter((_, index) => (curve.length - 1 - index) % step === 0)
    .map((point) => [chips(point.hand), total(point.net_bb), total(point.adjusted_bb)]);
  return titledCard(
    "",
    `Winnings over ${counted(hands, "hand")}`,
    h(
      "dl.tiles",
      tile([lineSample("net"), "Won"], net.total_bb, perHand(net), " a hand"),
      tile(
        [lineSample("adjusted"), "Luck-adjusted"],
        adjusted.total_bb,
        perHand(adjusted),
        " a hand",
      ),
    ),
    winningsChart(curve),
    paragraph(luckInWords(luck_bb), " ", conclusion(adjusted)),
    note && smallPrint(note),
    collapsible(
      "How luck is measured, and the chart as a table",
      smallPrint(
        "Each card that you saw is compared with the others that could have come, and the " +
          "difference is taken out. Luck in the cards that stayed hidden from you is still in. " +
          "Amounts are in big blinds (BB), and ± is a 95% interval.",
      ),
      table("Winnings so far", ["After hand", "Won", "Luck-adjusted"], rows),
    ),
  );
}

/** @param {Child[]} title @param {number} amount @param {...Child} detail */
const tile = (title, amount, ...detail) =>
  h(
    "div",
    h("dt", ...title),
    h("dd.amount", total(amount), h("small", " BB")),
    h("dd.hint", ...detail),
  );

/** @param {number} luck */
function luckInWords(luck) {
  const size = bigBlinds(Math.abs(luck), { digits: 1 });
  if (Number(size) === 0) return "Your luck has been even.";
  return `${luck > 0 ? "Good cards gave" : "Bad cards cost"} you ${size} big blinds.`;
}

/** @param {Winnings} adjusted */
function conclusion({ bb_per_hand, ci95, meaningful }) {
  if (!meaningful || ci95 === null) return "It is too soon to say whether you win in the long run.";
  if (Math.abs(bb_per_hand) <= ci95) return "Luck aside, you are close to breaking even.";
  return `Luck aside, you are ${bb_per_hand > 0 ? "winning" : "losing"} by more than chance.`;
}
