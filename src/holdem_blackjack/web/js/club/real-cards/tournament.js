// A tournament's clock with its controls, over its players, levels and prizes.

import { h, paragraph, redraw } from "../../lib/dom.js";
import { chips } from "../../lib/format.js";
import { levelChime } from "../../tournament/big-screen/frame.js";
import { keyFigures, mountClockFace, podium } from "../../tournament/lobby/overview.js";
import { drawLevels, drawPrizes } from "../../tournament/lobby/structure.js";
import { button, buttonRow } from "../../ui/buttons.js";
import { figures } from "../../ui/data-table.js";
import { checkbox, checkField, field, numberInput, openForm, submitButton } from "../../ui/form.js";
import { icon } from "../../ui/icons.js";
import { onlyThisComputerIfLocal, openLoaded, shareBox } from "../../ui/links.js";
import { mountTabs } from "../../ui/tabs.js";
import { scoreboard } from "./client.js";
import { drawEntrants, drawTableChange } from "./entrants.js";

/** @typedef {import("./client.js").RealGameClient<RealTournamentView>} TournamentClient */

const OPEN = "Open the big screen";

/** @param {TournamentClient} game */
export function mountTournament(game) {
  const face = mountClockFace();
  const [numbers, winner] = [h("dl.figures"), h("div.clock-card.podium.felt")];
  const clock = h("div.clock-card.felt", ...face.parts, numbers);
  const [controls, due] = [h("div.clock-controls.hide-empty"), h("div.hide-empty")];
  const [players, levels, prizes] = [h("div"), h("div"), h("div")];
  const pages = { Players: players, Levels: levels, Prizes: prizes };
  const entries = Object.entries(pages).map(([name, element]) => [name, { element }]);
  const tabs = mountTabs(Object.fromEntries(entries), (name) => tabs.select(name));
  tabs.select("Players");
  const chimeIfNew = levelChime();

  /** @param {RealTournamentView} view */
  function update(view) {
    const [board, ended] = [scoreboard(view), view.status === "ended"];
    [clock.hidden, winner.hidden] = [ended, !ended];
    face.update(board, game.receivedAt);
    const pairs = keyFigures(board);
    redraw(numbers, pairs, () => figures(pairs));
    redraw(winner, ended && view.version, () => (ended ? podium(board) : []));
    const { level, on_break } = view.tournament;
    redraw(controls, [game.canChange, view.status, level, on_break], () =>
      game.canChange && !ended ? clockButtons(game) : [],
    );
    drawTableChange(due, game);
    drawEntrants(players, game);
    drawLevels(levels, board);
    drawPrizes(prizes, board);
    if (!ended) chimeIfNew(view.tournament);
  }

  const details = h("div.subpage-card.details", tabs.list, ...tabs.panels);
  return { top: [clock, winner, controls], rest: [details], foot: [due], update };
}

/** Each names the level that it leads to, so a tap as the level ends does not skip the next.
 * @param {TournamentClient} game */
function clockButtons(game) {
  const { status, tournament, plan } = game.view;
  const { level, on_break } = tournament;
  /** @param {string} label @param {boolean} running @param {IconName} symbol */
  const run = (label, running, symbol) =>
    button(label, game.acting({ type: "run_clock", running }), { variant: "primary", symbol });
  if (status === "lobby") {
    const again = button("Draw again", game.acting({ type: "draw_seats" }));
    return [buttonRow(again, run("Start the clock", true, "play"))];
  }
  /** @param {number} number @param {boolean} isBreak */
  const goTo = (number, isBreak) =>
    game.acting({ type: "set_clock", level: number, on_break: isBreak });
  const isBreakNext = !on_break && level.break_after > 0;
  const wasBreak = Boolean(plan.levels[level.number - 2]?.break_after);
  const back = on_break ? goTo(level.number, false) : goTo(Math.max(1, level.number - 1), wasBreak);
  /** @param {number} change in seconds */
  const adding = (change) => () => {
    const { left_ms, running } = game.view.tournament.clock;
    const passed = running ? performance.now() - game.receivedAt : 0;
    const seconds_left = Math.max(1, ((left_ms ?? 0) - passed) / 1000 + change);
    return game.acting({ type: "set_clock", level: level.number, on_break, seconds_left })();
  };
  return [
    buttonRow(
      status === "running" ? run("Pause", false, "pause") : run("Resume", true, "play"),
      button(
        isBreakNext ? "Start the break" : "Next level",
        goTo(level.number + Number(!isBreakNext), isBreakNext),
        { symbol: "skip" },
      ),
    ),
    buttonRow(
      button(level.number > 1 || on_break ? "Go back" : "Restart level", back, {
        variant: "quiet",
      }),
      button("−1 min", adding(-60), { variant: "quiet" }),
      button("+1 min", adding(60), { variant: "quiet" }),
    ),
  ];
}

/** @param {TournamentClient} game @param {MenuRow} row */
export function tournamentMenu(game, row) {
  const { club, view, canChange } = game;
  const href = club.pageUrl(`screen/${view.id}`);

  async function keyedLink() {
    /** @type {QrLink} */
    const { url, qr } = await club.get(`${game.path}/screen-link`);
    return [
      paragraph("The clock, the seats and the prizes, for a TV. The link shows only this game."),
      h("a.button", { href: href + new URL(url).hash, target: "_blank" }, OPEN),
      onlyThisComputerIfLocal(url),
      shareBox(url, qr),
    ];
  }

  const isUnderWay = canChange && ["running", "paused"].includes(view.status);
  return [
    club.view.is_organiser
      ? row("screen", "Big screen", () => openLoaded("Big screen", keyedLink))
      : h("a.menu-item", { href, target: "_blank" }, icon("screen"), OPEN),
    isUnderWay && row("grid", "Draw the seats again", game.acting({ type: "draw_seats" })),
    isUnderWay && row("flag", "Finish early", () => openFinish(game)),
  ];
}

/** @param {TournamentClient} game */
function openFinish(game) {
  const { players, tournament } = game.view;
  const left = players.filter(({ state }) => state === "playing");
  const inputs = left.map(() => numberInput("", 1));
  const byIcm = checkbox(false);
  const counted = h("p.hint", { role: "status" });
  const stacks = h("div.stack", ...left.map(({ name }, index) => field(name, inputs[index])));
  function count() {
    const sum = inputs.reduce((total, input) => total + (input.valueAsNumber || 0), 0);
    counted.textContent = `${chips(sum)} of the ${chips(tournament.chips_in_play)} chips in play.`;
  }
  stacks.addEventListener("input", count);
  count();
  const fields = [
    paragraph("Count each player’s chips. They finish in that order."),
    stacks,
    counted,
    checkField("Share the remaining prizes by ICM", byIcm),
  ];
  openForm("Finish early", fields, [submitButton("Finish")], () =>
    game.act({
      type: "finish_early",
      stacks: left.map(({ number }, index) => [number, inputs[index].valueAsNumber]),
      by: byIcm.checked ? "icm" : "chips",
    }),
  );
}
