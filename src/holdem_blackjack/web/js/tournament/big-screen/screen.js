import { h, redraw } from "../../lib/dom.js";
import { screenUrl } from "../../net/api.js";
import { mountRestored } from "../../room/notices.js";
import { showNotice } from "../../ui/page.js";
import { tournamentApi } from "../api.js";
import { podium } from "../lobby/overview.js";
import { joinCode, leaders, prizeList } from "./boards.js";
import { screenKey, showBigScreen } from "./frame.js";

const LOCKED = "The room is locked. Open the link under Big screen, in the host’s controls.";

/** A room's tournament, for a TV. @param {RoomInfo} info */
export function showScreen(info) {
  if (info.kind !== "tournament") {
    return showNotice("No big screen here", "Only a tournament has one, and this is a cash game.");
  }
  const restored = mountRestored(info.id);
  showBigScreen(info.name, {
    load: (timeoutMs) => tournamentApi.screen(info.id, screenKey(), timeoutMs),
    stopsWithServer: true,
    refusals: { locked: LOCKED },
    notice: restored.element,
    draw(lobby, { left, right, winner }) {
      const { room, tournament } = lobby;
      const ended = room.status === "ended";
      restored.update(lobby);
      const isOpen = !room.locked && !ended && (room.status === "lobby" || tournament.entry_open);
      redraw(left, tournament.version, () => leaders(lobby));
      redraw(right, [lobby.prizes, room.status, isOpen, tournament.entries], () => [
        isOpen && joinCode(info),
        ...prizeList(lobby, isOpen),
      ]);
      if (!ended) return;
      const { rematch } = tournament;
      redraw(winner, rematch, () => [
        ...podium(lobby),
        rematch &&
          h("a.button.primary", { href: screenUrl(rematch) + location.hash }, "Show the rematch"),
      ]);
    },
  });
}
