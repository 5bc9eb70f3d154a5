// The big screen itself: the clock, the figures and the winner, between two boards.

import { h, redraw, setText } from "../../lib/dom.js";
import { messageOf } from "../../lib/format.js";
import { wakeLockSwitch } from "../../lib/wake-lock.js";
import { ApiError } from "../../net/api.js";
import { allowReload } from "../../net/release.js";
import { chime } from "../../table/sounds.js";
import { iconButton } from "../../ui/buttons.js";
import { figures } from "../../ui/data-table.js";
import { PRODUCT, showPage } from "../../ui/page.js";
import { keyFigures, mountClockFace } from "../lobby/overview.js";
import { nextBreak } from "./boards.js";

const MIN_POLL_MS = 1000;
const RETRY_MS = 3000;
const TIMEOUT_MS = 4000;

/** What lets a TV in, from after the # in its address. */
export const screenKey = () => new URLSearchParams(location.hash.slice(1)).get("key") ?? "";

/** Returns a function that chimes whenever it is given a new level or break. */
export function levelChime() {
  /** @type {string | undefined} */
  let period;
  return (/** @type {TournamentSummary} */ { level, on_break }) => {
    const current = `${level.number} ${on_break}`;
    if (period && period !== current) chime();
    period = current;
  };
}

/**
 * It only reads, so it needs no name and no socket.
 * @template {Scoreboard & {refresh_ms?: number}} Board
 * @param {string} name
 * @param {object} source
 * @param {(timeoutMs: number) => Promise<Board>} source.load
 * @param {(board: Board, into: Record<"left" | "right" | "winner", HTMLElement>) => void} source.draw
 * @param {boolean} source.stopsWithServer Whether the game's clock does
 * @param {Record<string, string>} [source.refusals] What to say in place of an error, by its code
 * @param {HTMLElement} [source.notice] Above the name
 */
export function showBigScreen(name, { load, draw, stopsWithServer, refusals = {}, notice }) {
  const face = mountClockFace();
  const title = h("h1", name);
  const clock = h("div.clock-face", ...face.parts);
  const winner = h("div.podium", { hidden: true });
  const numbers = h("dl.figures");
  const [left, right] = [h("div.board"), h("div.board")];
  const lost = h("p.lost", { role: "alert" });
  const fullScreen = iconButton("grow", "Full screen", () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen(),
  );
  fullScreen.hidden = !document.fullscreenEnabled;
  // Browsers allow sound only after a gesture.
  const silent = h("p.silent", "Click or press a key once, to hear the chime.");
  for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, () => silent.remove());
  const middle = h("div.centre", h("div", notice, title, silent), clock, winner);
  const page = h("main.big-screen.felt", middle, left, right, numbers, lost, fullScreen);
  showPage(name, page);
  allowReload(page);
  wakeLockSwitch()(true);
  const chimeIfNew = levelChime();
  const noContact = `No contact with the card room${stopsWithServer ? ", so the clock is stopped" : ""}. Trying again…`;

  /** @param {Board} board */
  function update(board) {
    const { room, tournament, settings } = board;
    const ended = room.status === "ended";
    document.title = `${settings.name} · ${PRODUCT}`;
    page.dataset.status = tournament.on_break && room.status === "running" ? "break" : room.status;
    setText(title, settings.name);
    [clock.hidden, numbers.hidden, right.hidden, silent.hidden] = Array(4).fill(ended);
    winner.hidden = !ended;
    face.update(board, performance.now());
    const pairs = [...keyFigures(board), ...nextBreak(board)];
    redraw(numbers, pairs, () => figures(pairs));
    draw(board, { left, right, winner });
    if (!ended) chimeIfNew(tournament);
  }

  async function poll() {
    let delayMs = RETRY_MS;
    try {
      const board = await load(TIMEOUT_MS);
      update(board);
      setText(lost, "");
      delayMs = Math.max(board.refresh_ms ?? 0, MIN_POLL_MS);
    } catch (error) {
      const wasRefused = error instanceof ApiError && error.status >= 400 && error.status < 500;
      setText(lost, wasRefused ? (refusals[error.code ?? ""] ?? messageOf(error)) : noContact);
      if (stopsWithServer || wasRefused) face.stop();
    }
    setTimeout(poll, delayMs);
  }

  poll();
}
