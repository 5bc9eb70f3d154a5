import { scale } from "../../lib/axes.js";
import { h, smallPrint, svg } from "../../lib/dom.js";
import { chips, counted } from "../../lib/format.js";
import { titledCard } from "../cards.js";
import { percent } from "../format.js";
import { decoration, greyedUnless } from "./figures.js";

const VERSUS = {
  more: "More than the expert",
  less: "Less than the expert",
  similar: "No clear difference",
};

const x = scale(0, 1);

/** @param {PlayerStats} stats */
export const ratesCard = ({ rates, greyed_while }) =>
  titledCard(
    "tendencies",
    "How often you…",
    h("ul", ...rates.map(tendency)),
    smallPrint(
      "The expert’s rates are against itself, at the table sizes that you played. " +
        `Yours is grey while ${greyed_while.rate}; the band shows that interval.`,
    ),
  );

/** @param {Rate} rate */
function tendency({ label, definition, times, chances, rate, low, high, meaningful, ...theirs }) {
  const { expert, versus_expert } = theirs;
  const band = (/** @type {string} */ name, from = 0, to = 1) =>
    svg("line", { class: name, x1: x(from), x2: x(to), y1: "50%", y2: "50%" });
  const mine = rate === null ? [] : [band("band", low, high), dot(x(rate))];
  const sample = chances
    ? `${chips(times)} of ${counted(chances, "hand")}; likely ${percent(low)} to ${percent(high)}`
    : "It has not come up yet";
  return h(
    "li",
    { class: meaningful ? null : "unsure" },
    h("h3", label),
    h(
      "p.rates",
      h(
        "span",
        key(dot("50%")),
        "You ",
        greyedUnless(rate === null ? "–" : percent(rate), meaningful),
      ),
      h("span", key(mark("50%")), "Expert ", h("span.figure", percent(expert ?? 0))),
    ),
    smallPrint(definition),
    decoration("gauge", band("track"), ...mine, mark(x(expert ?? 0))),
    h(
      "p.sample-size",
      chances > 0 && h("b", `${versus_expert ? VERSUS[versus_expert] : "Too soon to say"}. `),
      `${sample}.`,
    ),
  );
}

/** @param {string} at */
const dot = (at) => svg("circle", { class: "dot", cx: at, cy: "50%", r: 5 });

/** @param {string} at */
const mark = (at) => svg("line", { class: "mark", x1: at, x2: at, y2: "100%" });

/** @param {Node} shape */
const key = (shape) => decoration("key", shape);
