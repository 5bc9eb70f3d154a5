import { h, redraw, setText } from "../../lib/dom.js";
import { messageOf } from "../../lib/format.js";
import { wakeLockSwitch } from "../../lib/wake-lock.js";
import { ApiError, screenUrl } from "../../net/api.js";
import { mountRestored } from "../../room/notices.js";
import { chime } from "../../table/sounds.js";
import { iconButton } from "../../ui/buttons.js";
import { figures } from "../../ui/data-table.js";
import { PRODUCT, showNotice, showPage } from "../../ui/page.js";
import { tournamentApi } from "../api.js";
import { keyFigures, mountClockFace, podium } from "../lobby/overview.js";
import { joinCode, leaders, nextBreak, prizeList } from "./boards.js";

const MIN_POLL_MS = 1000;
const RETRY_MS = 3000;
const TIMEOUT_MS = 4000;
const LOST = "No contact with the card room, so the clock is stopped. Trying again…";
const LOCKED = "The room is locked. Open the link under Big screen, in the host’s controls.";

const key = () => new URLSearchParams(location.hash.slice(1)).get("key") ?? "";

/** The tournament for a room's TV. It only reads, so it needs no name and no socket.
 * @param {RoomInfo} info */
export function showScreen(info) {
  if (info.kind !== "tournament") {
    return showNotice("No big screen here", "Only a tournament has one, and this is a cash game.");
  }
  const face = mountClockFace();
  const title = h("h1", info.name);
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
  const restored = mountRestored(info.id);
  const middle = h("div.centre", h("div", restored.element, title), clock, winner);
  const page = h("main.big-screen.felt", middle, left, right, numbers, lost, fullScreen);
  showPage(info.name, page);
  wakeLockSwitch()(true);
  /** @type {string | undefined} */
  let period;

  /** @param {TournamentLobby} lobby */
  function draw(lobby) {
    const { room, tournament } = lobby;
    const ended = room.status === "ended";
    document.title = `${room.settings.name} · ${PRODUCT}`;
    page.dataset.status = tournament.on_break && room.status === "running" ? "break" : room.status;
    setText(title, room.settings.name);
    restored.update(lobby);
    [clock.hidden, numbers.hidden, winner.hidden] = [ended, ended, !ended];
    face.update(lobby, performance.now());
    const pairs = [...keyFigures(lobby), ...nextBreak(lobby)];
    redraw(numbers, pairs, () => figures(pairs));
    const isOpen = !room.locked && !ended && (room.status === "lobby" || tournament.entry_open);
    redraw(left, tournament.version, () => leaders(lobby));
    redraw(right, [lobby.prizes, room.status, isOpen], () => [
      isOpen && joinCode(info),
      ...prizeList(lobby, isOpen),
    ]);
    right.hidden = ended;
    if (ended) {
      const { rematch } = tournament;
      redraw(winner, rematch, () => [
        ...podium(lobby),
        rematch &&
          h("a.button.primary", { href: screenUrl(rematch) + location.hash }, "Show the rematch"),
      ]);
    }
    const current = `${tournament.level.number} ${tournament.on_break}`;
    if (period && period !== current) chime();
    period = current;
  }

  async function poll() {
    let delayMs = RETRY_MS;
    try {
      const lobby = await tournamentApi.screen(info.id, key(), TIMEOUT_MS);
      draw(lobby);
      setText(lost, "");
      delayMs = Math.max(lobby.refresh_ms, MIN_POLL_MS);
    } catch (error) {
      const wasRefused = error instanceof ApiError && error.status >= 400 && error.status < 500;
      const why = wasRefused && error.code === "locked" ? LOCKED : messageOf(error);
      setText(lost, wasRefused ? why : LOST);
      face.stop();
    }
    setTimeout(poll, delayMs);
  }

  poll();
}
