// A tournament with real cards, for a TV.

import { h, paragraph, redraw } from "../../lib/dom.js";
import { call } from "../../net/api.js";
import { board, leaders, prizeList } from "../../tournament/big-screen/boards.js";
import { screenKey, showBigScreen } from "../../tournament/big-screen/frame.js";
import { podium } from "../../tournament/lobby/overview.js";
import { scoreboard } from "./client.js";
import { tableChangeWords } from "./entrants.js";

const LINES = 10;
const PAGE_MS = 6000;

/** With the key, it needs no member. @param {string} clubId @param {string} gameId */
export function showRealScreen(clubId, gameId) {
  const path = () =>
    screenKey()
      ? `club-screens/${clubId}/${gameId}?${new URLSearchParams({ screen: screenKey() })}`
      : `clubs/${clubId}/real-games/${gameId}`;
  const notice = h("div", { role: "status" });
  showBigScreen("Tournament", {
    async load(timeoutMs) {
      /** @type {RealTournamentView} */
      const view = await call("GET", path(), undefined, timeoutMs);
      return { ...scoreboard(view), view };
    },
    stopsWithServer: false,
    refusals: { no_such_club: "Open the whole link that an organiser gets under Big screen." },
    notice,
    draw(shown, { left, right, winner }) {
      const { view } = shown;
      redraw(notice, view.due, () => [
        view.due && h("div.room-notice", paragraph(tableChangeWords(view.due))),
      ]);
      redraw(right, shown.prizes, () => prizeList(shown, false));
      if (view.status === "ended") {
        redraw(left, view.version, () => leaders(shown));
        return void redraw(winner, view.version, () => podium(shown));
      }
      const pages = seatingPages(view);
      const { title, lines } = pages[Math.floor(Date.now() / PAGE_MS) % pages.length];
      redraw(left, [title, lines], () =>
        board(
          title,
          lines.map(([seat, name]) => [seat, h("bdi.truncate", name)]),
          false,
        ),
      );
    },
  });
}

/** Those who have just moved, if any; otherwise each table in turn.
 * @param {RealTournamentView} view */
function seatingPages({ players, tables }) {
  const moved = players.filter(({ has_moved }) => has_moved);
  if (moved.length && moved.length <= LINES) {
    const lines = moved.map(({ table, seat, name }) => [`Table ${table}, seat ${seat}`, name]);
    return [{ title: "New seats", lines }];
  }
  return tables.map(({ number }) => ({
    title: tables.length > 1 ? `Table ${number}` : "Seats",
    lines: players.filter(({ table }) => table === number).map((p) => [String(p.seat), p.name]),
  }));
}
