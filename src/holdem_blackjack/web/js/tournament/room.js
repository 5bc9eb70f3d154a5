import { h } from "../lib/dom.js";
import { apiUrl } from "../net/api.js";
import { mountLog } from "../room/panel/log.js";
import { mountPanel } from "../room/panel/panel.js";
import { connect, onArrival, showRoom } from "../room/room.js";
import { downloadLink } from "../ui/buttons.js";
import { openInvite } from "../ui/links.js";
import { scroller } from "../ui/scroller.js";
import { lobbyFeed } from "./lobby-feed.js";
import { mountLobby } from "./lobby/lobby.js";
import { mountResults } from "./lobby/results.js";
import { mountStandings } from "./lobby/standings.js";
import { directStage } from "./navigation.js";
import { watchForExit } from "./table/eliminated.js";
import { tournamentGame } from "./table/game.js";
import { announcer, mountMoveNotice } from "./table/notices.js";
import { mountStrip } from "./table/status-bar.js";

/** @import { RoomClient } from "../net/room-client.js" */
/** @import { LobbyFeed } from "./lobby-feed.js" */
/** @import { Scene, Stage } from "./navigation.js" */

/**
 * What the parts of a tournament's page share.
 * @typedef {object} Venue
 * @property {RoomClient<TournamentView>} client
 * @property {Defaults} defaults
 * @property {LobbyFeed} feed
 * @property {Stage} stage
 * @property {AbortSignal} leaving
 */

/** @param {string} id @param {Defaults} defaults @param {{sit?: boolean, invite?: boolean}} [wishes] */
export function enterTournament(id, defaults, { sit, invite } = {}) {
  const connection = connect(id);
  const { leaving } = connection;
  const client = /** @type {RoomClient<TournamentView>} */ (connection.client);
  const feed = lobbyFeed(client);
  const stage = directStage(client, drawScene);
  const venue = { client, defaults, feed, stage, leaving };

  const myHands = () => downloadLink("Download my hands", apiUrl(`rooms/${id}/hands?mine=1`));
  const standings = scroller("Standings");
  standings.append(mountStandings(venue));
  const panel = mountPanel(client, defaults, {
    Hands: mountLog(client, myHands()),
    Standings: { element: h("div", {}, standings) },
  });
  const strip = mountStrip(venue);
  const notice = mountMoveNotice(id, leaving);
  const lobby = mountLobby(venue);
  const results = mountResults(venue, myHands());
  const own = [strip, notice, lobby, results];
  const game = tournamentGame(venue, panel);
  const { page, say } = showRoom(connection, game, panel, ...own.map((part) => part.element));
  page.classList.add("tournament");

  /** @param {Scene} scene */
  function drawScene(scene) {
    if (page.dataset.scene === scene) return;
    const hadFocus = document.activeElement?.closest(".strip, .dock, .hall");
    page.dataset.scene = scene;
    if (!page.querySelector(".chat input:focus")) panel.close();
    // The focus must not be lost with the scene that held it.
    const landing = scene === "table" ? ".actions" : `.${scene}`;
    if (hadFocus) /** @type {HTMLElement | null} */ (page.querySelector(landing))?.focus();
  }

  const parts = [stage, ...own, feed, announcer(say), watchForExit(venue)];
  client.subscribe((view) => parts.forEach((part) => part.update(view)));
  onArrival(client, ({ you }) => {
    if (sit && !you.entry) client.send({ type: "sit" });
    if (invite) openInvite(id);
  });
}
