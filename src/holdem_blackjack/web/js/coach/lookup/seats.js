// The explorer's seats: their up cards, and what each may hold.

import { h, smallPrint } from "../../lib/dom.js";
import { counted, dotted } from "../../lib/format.js";
import { botTitle } from "../../ui/bot-level.js";
import { select } from "../../ui/form.js";
import { percent } from "../format.js";
import { RANKS } from "./query.js";
import { depthOf } from "./table-setup.js";

const NEGLIGIBLE = 0.005;

/** @param {ExplorerPage} position @param {(change: Record<string, string>) => unknown} move */
export function seatStrip({ seats, player, rules }, move) {
  const ups = seats.map(({ name, up }) => {
    const list = select(
      RANKS.map((rank) => [rank, rank]),
      up,
    );
    list.ariaLabel = list.dataset.key = `${name} shows`;
    return list;
  });
  const tiles = seats.map(({ name, short_name, folded, stack }, seat) =>
    h(
      "li",
      { "aria-current": seat === player && "true", "data-folded": folded },
      h("abbr", { title: name }, short_name),
      ups[seat],
      h("small", folded ? "Folded" : stack || player === null ? depthOf(stack, rules) : "All-in"),
    ),
  );
  const onchange = () => move({ up: ups.map(({ value }) => value).join() });
  return h("ol.seat-strip", { "aria-label": "Seats and up cards", onchange }, ...tiles);
}

/** @param {ExplorerPage} position */
export function rangesCard(position) {
  const { seats, player, held } = position;
  const live = seats.filter(({ folded }) => !folded);
  const actor = seats[player ?? 0];
  const hasRivalDrawn = live.some((seat) => seat !== actor && seat.range_of === "total");
  const seenFrom = held && hasRivalDrawn && ` Rivals’ totals allow for the ${held} face down.`;
  return h(
    "section.coach-card.seat-ranges",
    h("h2", "Ranges"),
    smallPrint("What each seat may hold after this play, in percent.", seenFrom),
    ...live.map((seat) => rangeChart(seat, seat === actor, position)),
  );
}

/** @param {SeatRange} seat @param {boolean} isActor @param {ExplorerPage} position */
function rangeChart({ name, up, drew, style, range_of, range }, isActor, { phase }) {
  const tallest = Math.max(...range.map(([, chance]) => chance));
  const bars = range
    .filter(([label, chance]) => label !== "Charlie" || chance >= NEGLIGIBLE)
    .map(([label, chance]) => {
      const figure = chance < NEGLIGIBLE ? "0" : percent(chance).slice(0, -1);
      const bar = h("li", h("b", label), h("i"), h("span", figure));
      bar.style.setProperty("--share", String(chance / tallest));
      return bar;
    });
  const facts = dotted(
    phase !== "round 1" && `shows ${up}`,
    drew !== null && (drew ? `drew ${counted(drew, "card")}` : "stood pat"),
    isActor ? "to act" : style !== "expert" && botTitle(style),
  );
  const caption = h("figcaption", h("b", `${name}: ${range_of}`), " ", h("small", facts));
  return h("figure", { "data-acting": isActor }, caption, h("ol", ...bars));
}
