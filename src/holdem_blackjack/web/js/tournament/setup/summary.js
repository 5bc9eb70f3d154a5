import { h } from "../../lib/dom.js";
import { chips, counted, prizeWords } from "../../lib/format.js";
import { botTitle } from "../../ui/bot-level.js";
import { roughly, stakes } from "../words.js";
import { structuresApi } from "./api.js";

/** What settings come to: their plan, and the same in words.
 * @param {{players: number, fill_with: string | null}} settings
 * @param {number} people How many are known to play */
export async function summarise(settings, people) {
  const { players, fill_with } = settings;
  const bots = fill_with ? Math.max(0, players - people) : 0;
  // Nobody knows yet how many friends will come, so the other extreme is shown too.
  const [plan, withoutBots] = await Promise.all([
    structuresApi.plan(settings, people),
    bots ? structuresApi.plan(settings, players) : null,
  ]);
  const field = [
    people && `${chips(people)} ${people === 1 ? "person" : "people"}`,
    counted(bots, `${botTitle(fill_with ?? "")} bot`),
  ];
  const ifFull = withoutBots && roughly(withoutBots.minutes);
  const aboutBots =
    ifFull === roughly(plan.minutes)
      ? "Bots take only the places still free at the start"
      : `About ${ifFull} if people take all ${chips(players)} places`;
  const lines = [
    h(
      "p",
      {},
      h("b", {}, `About ${roughly(plan.minutes)}`),
      ` with ${bots ? field.filter(Boolean).join(" and ") : counted(players, "player")}`,
    ),
    ifFull && h("p", {}, aboutBots),
    ...facts(plan).map((fact) => h("p", {}, fact)),
  ];
  return { plan, lines };
}

/** @param {Plan} plan */
function facts({ levels, prizes, prize_pool, settings }) {
  const [first] = levels;
  const breaks = levels.filter((level) => level.break_after).length;
  const depth = counted(Math.floor(settings.stack / first.big_blind), "big blind");
  const length = first.hands === null ? `${first.minutes} min` : counted(first.hands, "hand");
  const isEven = levels.every(
    (level) => level.minutes === first.minutes && level.hands === first.hands,
  );
  return [
    `${counted(levels.length, "level")}${isEven ? ` of ${length}` : ""}${breaks ? `, ${counted(breaks, "break")}` : ""}`,
    `Opens at ${stakes(first)}: ${depth} each`,
    `${counted(prizes.length, "place")} paid, from ${prizeWords(prize_pool, settings)}`,
  ];
}
