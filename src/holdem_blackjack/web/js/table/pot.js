import { h, redraw } from "../lib/dom.js";
import { capitalised, shortChips } from "../lib/format.js";
import { potChips } from "./chips.js";

const PHASES = ["round 1", "round 2", "draw", "round 3"];
const IDLE_WORDS = {
  lobby: "Not started",
  running: "Waiting",
  paused: "Paused",
  ended: "Game over",
};

/** The middle of the felt: the round, and each pot with its winner. @param {TableGame} game */
export function mountPot(game) {
  const element = h("div.middle.centred");

  /** @param {TableView} view */
  function update(view) {
    const { hand, room, seats } = view;
    // The last hand is played out against the clock, even if the game was paused.
    const flag = room.status === "paused" && !room.ending ? "Paused" : game.flag?.(view);
    if (!hand) {
      const words = flag || IDLE_WORDS[room.status];
      redraw(element, words, () => [h("p.phase", words)]);
      return;
    }
    const { result } = hand;
    const title = result ? (result.showdown ? "Showdown" : "Hand over") : capitalised(hand.phase);
    const step = result ? PHASES.length : PHASES.indexOf(hand.phase);
    const pots = (result?.pots ?? hand.pots).map((pot, index) => ({
      name: index ? `Side${(result?.pots ?? hand.pots).length > 2 ? ` ${index}` : ""}` : "Main",
      chips: pot.chips,
      winners: "winners" in pot ? pot.winners.map((seat) => seats[seat]?.name ?? "") : [],
    }));
    const sum = result ? pots.reduce((chips, pot) => chips + pot.chips, 0) : hand.pot;
    element.classList.toggle("crowded", pots.length > 1);
    element.classList.toggle("packed", pots.length > 4);
    redraw(element, [title, flag, sum, pots], () => [
      flag && h("p.tag.turn", flag),
      h("p.phase", title),
      h(
        "span.progress",
        ...PHASES.map((_, index) => h("i", { class: index <= step && "reached" })),
      ),
      potChips(sum),
      h("p.pot", "Pot ", h("b", shortChips(sum))),
      pots.length > 1 && h("ul.pots", ...pots.map(drawPot)),
    ]);
  }

  return { element, update };
}

/** @param {{name: string, chips: number, winners: string[]}} pot */
function drawPot({ name, chips, winners }) {
  const winner = winners.length > 0 && h("bdi", ` ${winners.length > 1 ? "split" : winners[0]}`);
  return h("li.truncate", `${name} `, h("b", shortChips(chips)), winner);
}
