import { h } from "../../lib/dom.js";
import { counted, dotted, prizeWords } from "../../lib/format.js";
import { icon } from "../../ui/icons.js";
import { ENDINGS } from "../words.js";

const NAMED_WINNERS = 3;

/** Who won, and how it ended. @param {Lobby} lobby */
export function podium({ standings, tournament, settings }) {
  const how = h("p", { class: "how" }, ENDINGS[tournament.ended_by ?? "play"]);
  const winners = standings.filter(({ place }) => place === 1);
  if (!winners.length) return [h("h2", {}, "Cancelled"), how];
  const names = winners.map(({ name }) => h("bdi", {}, name));
  const title =
    names.length > NAMED_WINNERS
      ? [`${names.length} players tie`]
      : [
          ...names.flatMap((name, index) => [index > 0 && " and ", name]),
          names.length > 1 ? " tie" : " wins",
        ];
  const { prize } = winners[0];
  const field = counted(new Set(standings.map(({ member }) => member)).size, "player");
  return [
    icon("trophy"),
    h("h2", {}, ...title),
    h(
      "p",
      { class: "prize" },
      dotted(names.length === 1 && prize && `Prize: ${prizeWords(prize, settings)}`, field),
    ),
    how,
  ];
}
