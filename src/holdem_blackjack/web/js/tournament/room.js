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
import { subpageNavigation } from "./navigation.js";
import { watchForElimination } from "./table/eliminated.js";
import { tournamentGame } from "./table/game.js";
import { announcer, mountMoveNotice } from "./table/notices.js";
import { mountStatusBar } from "./table/status-bar.js";

/** @import { LobbyFeed } from "./lobby-feed.js" */
/** @import { Navigation, Subpage } from "./navigation.js" */

/**
 * What the parts of a tournament's page share.
 * @typedef {object} TournamentContext
 * @property {RoomClient<TournamentView>} client
 * @property {Defaults} defaults
 * @property {LobbyFeed} feed
 * @property {Navigation} navigation
 * @property {AbortSignal} leaving
 */

/** @param {string} id @param {Defaults} defaults @param {{sit?: boolean, invite?: boolean}} [arrival] */
export function enterTournament(id, defaults, { sit, invite } = {}) {
  const connection = connect(id);
  const { leaving } = connection;
  const client = /** @type {RoomClient<TournamentView>} */ (connection.client);
  const feed = lobbyFeed(client);
  const navigation = subpageNavigation(client, drawSubpage);
  const context = { client, defaults, feed, navigation, leaving };

  const myHands = () => downloadLink("Download my hands", apiUrl(`rooms/${id}/hands?mine=1`));
  const standings = scroller("Standings");
  standings.append(mountStandings(context));
  const panel = mountPanel(client, defaults, {
    Hands: mountLog(client, myHands()),
    Standings: { element: h("div", standings) },
  });
  const statusBar = mountStatusBar(context);
  const notice = mountMoveNotice(id, leaving);
  const lobby = mountLobby(context);
  const results = mountResults(context, myHands());
  const own = [statusBar, notice, lobby, results];
  const game = tournamentGame(context, panel);
  const { page, say } = showRoom(connection, game, panel, ...own.map((part) => part.element));
  page.classList.add("tournament");

  /** @param {Subpage} subpage */
  function drawSubpage(subpage) {
    if (page.dataset.subpage === subpage) return;
    const hadFocus = document.activeElement?.closest(".status-bar, .action-bar, .subpage");
    page.dataset.subpage = subpage;
    if (!page.querySelector(".chat input:focus")) panel.close();
    // The focus must not be lost with the subpage that held it.
    const landing = subpage === "table" ? ".actions" : `.${subpage}`;
    if (hadFocus) /** @type {HTMLElement | null} */ (page.querySelector(landing))?.focus();
  }

  const parts = [navigation, ...own, feed, announcer(say), watchForElimination(context)];
  client.subscribe((view) => parts.forEach((part) => part.update(view)));
  onArrival(client, ({ you }) => {
    if (sit && !you.entry) client.send({ type: "sit" });
    if (invite) openInvite(id);
  });
}
