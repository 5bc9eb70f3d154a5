// The explorer. Its whole state is the query of the address, and each change is an entry in history.

import { fill, h } from "../../lib/dom.js";
import { noteAddress } from "../../lib/history.js";
import { button, downloadLink } from "../../ui/buttons.js";
import { coachApiUrl } from "../api.js";
import { grid } from "./grid.js";
import { centreCurrentStep, lineOfPlay } from "./line.js";
import { errorCard, isBadQuery, queryLoader, queryText, tryLaterCard } from "./query.js";
import { rangesCard, seatStrip } from "./seats.js";
import { tableBar } from "./table-setup.js";
import { turnPanel } from "./turn.js";

/** @typedef {Record<string, string>} Query */

/** @param {HTMLElement} main @param {AbortSignal} leaving */
export function showExplorer(main, leaving) {
  /** @type {Query} */
  let query = Object.fromEntries(new URLSearchParams(location.search));
  const spot = h("div.explorer-spot");
  const setup = h("div.coach-card.explorer-setup", { hidden: true });
  const working = h("p.working", { role: "status" });
  const load = queryLoader("explorer", spot, leaving, draw, onError);

  async function ask() {
    working.textContent = "Working out each hand…";
    await load(query);
    if (!spot.ariaBusy) working.textContent = "";
  }

  /** @param {Query} change @param {{played?: boolean, replace?: boolean}} [how] */
  function move(change, { played = false, replace = false } = {}) {
    const before = queryText(query);
    query = { ...query, held: "", skip: "", ...change };
    if (queryText(query) === before && spot.ariaBusy) return;
    // An entry that is still loading, or that a dialog left behind, was never a screen.
    if (spot.ariaBusy || history.state?.depth) {
      history.replaceState({ played: played && history.state?.played }, "");
    } else if (!replace && queryText(query) !== before) {
      history.replaceState({ ...history.state, scrolled: scrollY }, "");
      history.pushState({ played }, "");
    }
    noteAddress();
    return ask();
  }

  /** @param {ExplorerPage} position */
  function draw(position) {
    const { at } = position;
    const actions = position.steps.map(({ action }) => action);
    if (query.skip) {
      query = { ...query, line: actions.join(), at: "", skip: "" };
      history.replaceState(history.state, "", location.pathname + queryText(query));
    }
    /** @param {number} step */
    const turnAt = (step) => ({ line: actions.join(), at: step < actions.length ? `${step}` : "" });
    /** What was played next stays, unless this differs from it. @param {string[]} more */
    function play(more) {
      const longer = [...actions.slice(0, at), ...more];
      const isSame = longer.every((action, index) => action === actions[index]);
      move(isSame ? turnAt(longer.length) : { line: longer.join(), at: "" }, { played: true });
    }
    const line = lineOfPlay(position, {
      back: () =>
        history.state?.played ? history.back() : move(turnAt(at - 1), { replace: true }),
      goTo: (step) => move(turnAt(step)),
      restart: () => move({ line: "", at: "" }),
    });
    const csv = downloadLink("Download as CSV", coachApiUrl(`explorer.csv${queryText(query)}`));
    const hold = (/** @type {string} */ held) => move({ ...turnAt(at), held }, { replace: true });
    keepingFocus(() => {
      setup.hidden = false;
      fill(setup, ...tableBar(position, query, move), seatStrip(position, move), line);
      fill(
        spot,
        turnPanel(position, play, (skip) => move({ ...turnAt(at), skip }, { played: true })),
        position.player !== null && grid(position, hold, csv),
        position.player !== null && rangesCard(position),
      );
    });
    centreCurrentStep(line);
  }

  /** The focus goes to the control that has the same `data-key`, or else to the turn's heading.
   * @param {() => void} redraw */
  function keepingFocus(redraw) {
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    const hadFocus = setup.contains(focused) || spot.contains(focused);
    redraw();
    /** @type {HTMLElement | null} */
    const same = main.querySelector(`[data-key="${focused.dataset.key}"]`);
    if (hadFocus) (same ?? spot.querySelector("h2"))?.focus({ preventScroll: true });
  }

  /** @param {unknown} error */
  function onError(error) {
    const restart = () => move(Object.fromEntries(Object.keys(query).map((key) => [key, ""])));
    const wayOut = h(
      "div.row",
      history.state && button("Back", () => history.back()),
      button("Start again", restart),
    );
    setup.hidden = true;
    fill(
      spot,
      isBadQuery(error)
        ? errorCard("That spot cannot be shown", error, wayOut)
        : tryLaterCard(error, ask),
    );
  }

  main.append(setup, spot, working);
  return ask();
}
