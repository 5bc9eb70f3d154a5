// One game with real cards, as this browser knows it.

import { messageOf } from "../../lib/format.js";
import { call } from "../../net/api.js";
import { toastError } from "../../ui/toast.js";

/** @typedef {RealTournamentView | RealCashView} RealGameView */

const POLL_MS = 1500;

/** @template {RealGameView} [View=RealGameView] */
export class RealGameClient {
  /** @type {Set<(view: any) => unknown>} */
  #listeners = new Set();
  /** Requests go one at a time, so that an older reply never replaces a newer one.
   * @type {Promise<unknown>} */
  #last = Promise.resolve();

  /** @param {ClubClient} club @param {View} view */
  constructor(club, view) {
    this.club = club;
    this.view = view;
    this.receivedAt = performance.now();
    this.path = `real-games/${view.id}`;
  }

  get canChange() {
    return this.club.view.is_organiser && !this.view.is_recorded;
  }

  /** @param {string} method @param {string} path @param {object} [body] @param {number} [timeoutMs] */
  request(method, path, body, timeoutMs) {
    const reply = this.#last.then(async () => {
      this.view = await call(method, `clubs/${this.club.id}/${this.path}${path}`, body, timeoutMs);
      this.receivedAt = performance.now();
      for (const listener of this.#listeners) listener(this.view);
    });
    this.#last = reply.catch(() => {});
    return reply;
  }

  /** Resolves once all that has been asked for is answered. */
  settled = () => this.#last;

  /** @param {object} action */
  act = (action) => this.request("POST", "", { action });

  /** A button's handler, which shows a refusal itself. @param {object} action */
  acting = (action) => () => this.act(action).catch(toastError);

  /** Call `listener` now and on each reply. Returns a function that stops that.
   * @param {(view: View) => unknown} listener */
  subscribe(listener) {
    this.#listeners.add(listener);
    listener(this.view);
    return () => void this.#listeners.delete(listener);
  }

  /** @param {(problem: string) => void} report Told "" after a success */
  async poll(report) {
    if (!document.hidden) {
      await this.request("GET", "", undefined, 2 * POLL_MS).then(
        () => report(""),
        (error) => report(messageOf(error)),
      );
    }
    setTimeout(() => this.poll(report), POLL_MS);
  }
}

/** In the shape that a room's lobby has, for the parts that draw either.
 * @param {RealTournamentView} view @returns {Scoreboard} */
export const scoreboard = ({ plan, status, tournament, players }) => ({
  ...plan,
  settings: { ...plan.settings, players: tournament.entries, levels: plan.levels },
  room: { status, ending: false },
  tournament,
  standings: players.map((player) => ({ ...player, member: String(player.number), chips: 0 })),
});
