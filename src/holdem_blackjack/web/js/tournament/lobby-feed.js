import { h } from "../lib/dom.js";
import { messageOf } from "../lib/format.js";
import { tournamentApi } from "./api.js";

/** @typedef {ReturnType<typeof lobbyFeed>} LobbyFeed */

const RETRY_MS = 2000;

/** Keeps the lobby up to date, but only while some part of the page is showing it.
 * @param {RoomClient<TournamentView>} client */
export function lobbyFeed(client) {
  /** @type {Map<Element, (lobby: TournamentLobby) => void>} */
  const readers = new Map();
  const problem = h("p.problem", { role: "status" });
  const appearances = new ResizeObserver(update);
  /** @type {TournamentLobby | undefined} */
  let lobby;
  let heldVersion = -1;
  let isThrottled = false;

  function update() {
    const showing = [...readers].filter(([element]) => element.clientWidth > 0);
    if (lobby) for (const [, draw] of showing) draw(lobby);
    if (!client.online) heldVersion = -1;
    else if (showing.length && !document.hidden && heldVersion < client.view.tournament.version)
      load();
  }

  async function load() {
    if (isThrottled) return;
    isThrottled = true;
    let delayMs = RETRY_MS;
    try {
      lobby = await tournamentApi.lobby(client.id);
      [heldVersion, delayMs] = [lobby.tournament.version, lobby.refresh_ms];
      problem.textContent = "";
    } catch (error) {
      problem.textContent = messageOf(error);
    }
    update();
    setTimeout(() => {
      isThrottled = false;
      update();
    }, delayMs);
  }

  document.addEventListener("visibilitychange", update);
  return {
    problem,
    update,
    /** Call `draw` on each change, while `element` is on screen.
     * @param {Element} element @param {(lobby: TournamentLobby) => void} draw @param {AbortSignal} [until] */
    whileShown(element, draw, until) {
      readers.set(element, draw);
      appearances.observe(element);
      if (lobby) draw(lobby);
      until?.addEventListener("abort", () => {
        readers.delete(element);
        appearances.unobserve(element);
      });
    },
  };
}
