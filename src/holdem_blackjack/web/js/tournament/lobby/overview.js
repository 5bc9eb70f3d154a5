// The state of play and the winner, for the lobby and the big screen alike.

import { h, paragraph, redraw, setText } from "../../lib/dom.js";
import { chips, counted, dotted, prizeWords, shortChips } from "../../lib/format.js";
import { icon } from "../../ui/icons.js";
import { mountCountdown } from "../countdown.js";
import { ante, blinds, ENDINGS, roughly, specialState, stakes, timeSpan } from "../words.js";

const NAMED_WINNERS = 3;

/** The level, its countdown, and the stakes with what follows them. A break shows the next level's.
 * @param {AbortSignal} [leaving] */
export function mountClockFace(leaving) {
  const [state, countdown, levels] = [h("h2"), mountCountdown(leaving), h("div.now-and-next")];

  /** @param {Progress} overview @param {number} at @param {number | null} [until] As for a countdown */
  function update(overview, at, until) {
    const { level, next_level, on_break, clock, final_table } = overview.tournament;
    const special = specialState(overview);
    const stage = on_break ? "Break" : `Level ${level.number}`;
    const words = dotted(stage, special !== "Break" && special, final_table && "Final table");
    setText(state, overview.room.status === "lobby" ? "Not started" : words);
    countdown.set(clock, at, until);
    const now = on_break ? next_level : level;
    const pause = level.break_after ? `a ${timeSpan(level.break_after)} break, then ` : "";
    const next = on_break
      ? `Level ${next_level.number} follows the break`
      : `Next: ${pause}${stakes(next_level)}`;
    redraw(levels, [now, next], () => [
      paragraph(h("b", blinds(now)), ` ${ante(now)}`),
      paragraph(next),
    ]);
  }

  return { parts: [state, countdown.element, levels], update, stop: countdown.stop };
}

/** @param {Scoreboard} lobby */
export function keyFigures({ room, tournament, settings, minutes, prize_pool }) {
  if (room.status === "lobby") {
    return [
      ["Registered", `${chips(tournament.entries)} of ${chips(settings.players)}`],
      ["Starting stack", shortChips(settings.stack)],
      ["Takes about", roughly(minutes)],
    ];
  }
  return [
    ["Players left", `${chips(tournament.players_left)} of ${chips(tournament.entries)}`],
    ["Average stack", shortChips(tournament.average_stack)],
    ["Prize pool", shortChips(prize_pool)],
  ];
}

/** Who won, and how it ended. @param {Scoreboard} lobby */
export function podium({ standings, tournament, settings }) {
  const how = h("p.how", ENDINGS[tournament.ended_by ?? "play"]);
  const winners = standings.filter(({ place }) => place === 1);
  if (!winners.length) return [h("h2", "Cancelled"), how];
  const names = winners.map(({ name }) => h("bdi", name));
  const title =
    names.length > NAMED_WINNERS
      ? [`${names.length} players tie`]
      : [
          ...names.flatMap((name, index) => [index > 0 && " and ", name]),
          names.length > 1 ? " tie" : " wins",
        ];
  const { prize } = winners[0];
  const field = counted(new Set(standings.map(({ member }) => member)).size, "player");
  const facts = dotted(
    names.length === 1 && prize && `Prize: ${prizeWords(prize, settings)}`,
    field,
  );
  return [icon("trophy"), h("h2", ...title), h("p.prize", facts), how];
}
