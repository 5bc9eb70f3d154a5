import { fill, h, smallPrint } from "../../lib/dom.js";
import { capitalised } from "../../lib/format.js";
import { button } from "../../ui/buttons.js";
import { columns, field, select } from "../../ui/form.js";
import { grid } from "./grid.js";
import { queryLoader, isBadQuery, RANKS, errorCard, tryLaterCard } from "./query.js";
import { SEATS, turnPanel } from "./turn.js";

const SHORT_SEATS = ["SB", "BB"];
const SCOPE =
  "The solved game for two players with deep stacks, at blinds of 10 and 20 and an ante of 5. " +
  "The small blind acts first in every round.";

/** @param {HTMLElement} main @param {AbortSignal} leaving */
export function showExplorer(main, leaving) {
  const query = new URLSearchParams(location.search);
  let place = {
    line: query.get("line") ?? "",
    up: query.get("up") ?? "",
    at: query.get("at") ?? "",
  };
  const ups = SEATS.map(() =>
    select(
      RANKS.map((rank) => [rank, rank]),
      "10",
    ),
  );
  const onchange = () => move({ up: ups.map(({ value }) => value).join() });
  const upCards = columns(...ups.map((up, seat) => field(`${SEATS[seat]} shows`, up)));
  const line = h("nav.crumbs", { "aria-label": "Line of play" });
  const setup = h("div.coach-card.explorer-setup", { onchange }, upCards, line);
  const spot = h("div.explorer-spot");
  const ask = queryLoader("explorer", spot, leaving, draw, onError);

  /** @param {Partial<typeof place>} change */
  const move = (change) => ask((place = { ...place, ...change }));

  /** @param {Position} position */
  function draw(position) {
    const actions = position.steps.map(({ choice }) => choice.action);
    /** @param {number} at */
    const goTo = (at) => move({ at: at < actions.length ? String(at) : "" });
    /** What was played next stays, unless this differs from it. @param {string[]} more */
    function play(more) {
      const longer = [...actions.slice(0, position.at), ...more];
      if (longer.every((action, index) => action === actions[index])) return goTo(longer.length);
      return move({ line: longer.join(), at: "" });
    }
    const hadFocus = [line, spot].some((part) => part.contains(document.activeElement));
    position.up.forEach((rank, seat) => (ups[seat].value = rank));
    setup.hidden = false;
    fill(line, ...lineOfPlay(position, goTo, () => move({ line: "", at: "" })));
    fill(spot, turnPanel(position, play), position.cells.length > 0 && grid(position));
    centreCurrentStep(line);
    if (hadFocus) spot.querySelector("h2")?.focus({ preventScroll: true });
  }

  /** @param {unknown} error */
  function onError(error) {
    const restart = () => move({ line: "", up: "", at: "" });
    setup.hidden = true;
    fill(
      spot,
      isBadQuery(error)
        ? errorCard("That line cannot be played", error, button("Start again", restart))
        : tryLaterCard(error, () => move({})),
    );
  }

  setup.hidden = true;
  main.append(setup, spot, smallPrint(SCOPE));
  return move({});
}

/** Each step leads back to the turn at which it was taken.
 * @param {Position} position @param {(at: number) => unknown} goTo @param {() => unknown} restart */
function lineOfPlay({ steps, at }, goTo, restart) {
  if (!steps.length) {
    return [smallPrint("Choose actions below to walk through a hand.")];
  }
  /** @param {number} index @param {string} name @param {...(Node | string)} content */
  function crumb(index, name, ...content) {
    const current = index === at && "step";
    const onclick = () => goTo(index);
    const attributes = { type: "button", "aria-label": name, "aria-current": current, onclick };
    return h("button", attributes, ...content);
  }
  const crumbs = steps.map(({ phase, player, choice: { label } }, index) => {
    const seat = SHORT_SEATS[player];
    return h(
      "li",
      phase !== steps[index - 1]?.phase && h("b", capitalised(phase)),
      crumb(index, `${seat} ${label}, ${phase}`, h("small", seat), " ", label),
    );
  });
  return [
    h(
      "ol",
      ...crumbs,
      h("li", crumb(steps.length, "Latest turn", "Latest")),
      h("li", button("Start again", restart, { variant: "quiet" })),
    ),
  ];
}

/** On a phone the line is one row, which scrolls. @param {HTMLElement} line */
function centreCurrentStep(line) {
  const step = line.querySelector("[aria-current]")?.getBoundingClientRect();
  const row = line.getBoundingClientRect();
  if (step) line.scrollLeft += step.x + step.width / 2 - (row.x + row.width / 2);
}
