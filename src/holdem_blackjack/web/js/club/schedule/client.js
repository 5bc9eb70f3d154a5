// The schedule and the live games as this browser knows them, and the ways into their rooms.

import { ApiError, call, roomUrl } from "../../net/api.js";
import { toastError } from "../../ui/toast.js";

export class ScheduleClient {
  /** Null until it has loaded. @type {ClubSchedule | null} */
  view = null;
  /** Those that are not recorded yet. @type {RealGameSummary[]} */
  realGames = [];
  #realGamesSeq = -1;
  #draw;

  /** @param {ClubClient} club @param {(view: ClubSchedule) => unknown} draw */
  constructor(club, draw) {
    this.club = club;
    this.#draw = draw;
  }

  /** After a failure the page keeps what it has, until the next poll. */
  refresh = async () => {
    const { seq } = this.club.view;
    try {
      /** @type {[ClubSchedule, RealGames | false]} */
      const [view, real] = await Promise.all([
        this.club.get("schedules"),
        seq > this.#realGamesSeq && this.club.get("real-games"),
      ]);
      if (real && seq > this.#realGamesSeq)
        [this.realGames, this.#realGamesSeq] = [real.games, seq];
      this.#show(view);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
    }
  };

  /** @param {string} method @param {string} path under `schedules` @param {object} [body] */
  async send(method, path, body = {}) {
    const address = `clubs/${this.club.id}/schedules${path && `/${path}`}`;
    this.#show(await call(method, address, body));
  }

  /** @param {DateView} date */
  planOf = (date) =>
    /** @type {ScheduleView} */ (this.view?.schedules.find(({ id }) => id === date.schedule));

  /** @param {DateView} date */
  realGameOf = (date) => this.realGames.find(({ id }) => id === date.real_game);

  /** A slow poll must not undo a later change. @param {ClubSchedule} view */
  #show = (view) => {
    if (!this.view || view.seq >= this.view.seq) this.#draw((this.view = view));
  };
}

/** @param {DateView} date */
export const pathOf = ({ schedule, day }) => `${schedule}/dates/${day}`;

/** @param {string} id @param {boolean} sit */
export const entranceOf = (id, sit) => roomUrl(id) + (sit ? "#sit" : "");

/** Ask the club for a room, and go there.
 * @param {ClubClient} club @param {string} path @param {object} body @param {boolean} sit */
export const openAndEnter = (club, path, body, sit) =>
  call("POST", `clubs/${club.id}/${path}`, body).then(
    ({ id }) => location.assign(entranceOf(id, sit)),
    toastError,
  );
