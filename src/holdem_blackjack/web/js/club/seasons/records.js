// Charlies, the biggest pot and the best shown bluff.

import { h, smallPrint } from "../../lib/dom.js";
import { chips, counted, dotted } from "../../lib/format.js";
import { cardRow } from "../../ui/cards.js";
import { day, plain } from "./words.js";

/** Null if none has been set. @param {SeasonRecords} records */
export function recordList({ charlies, biggest_pot, best_bluff }) {
  const [most, ...others] = charlies;
  const runnersUp = others.map((other) => `${other.name} ${chips(other.charlies)}`);
  const items = [
    most && item("Charlies", most.name, counted(most.charlies, "Charlie"), dotted(...runnersUp)),
    biggest_pot && potItem("Biggest pot", biggest_pot),
    best_bluff && potItem("Best shown bluff", best_bluff),
  ].filter(Boolean);
  return items.length ? h("ul.records", ...items) : null;
}

/** @param {string} title @param {RecordPot} pot */
function potItem(title, { name, big_blinds, chips: won, game_name, played_at, hand, cards }) {
  const where = dotted(counted(won, "chip"), `hand ${chips(hand)} of ${game_name}`, day(played_at));
  const shown = cards.length > 0 && cardRow(cards.join(" "));
  return item(title, name, `${plain(big_blinds)} big blinds`, where, shown);
}

/** @param {string} title @param {string} name @param {string} value @param {string} detail
 * @param {Child} [cards] */
const item = (title, name, value, detail, cards) =>
  h(
    "li",
    h(
      "div",
      h("h3", title),
      h("p", h("b", h("bdi", name)), `, ${value}`),
      detail && smallPrint(detail),
    ),
    cards,
  );
