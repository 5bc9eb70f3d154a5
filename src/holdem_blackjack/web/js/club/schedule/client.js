// The schedule and the live games as this browser knows them, and the ways into their rooms.

import { messageOf } from "../../lib/format.js";
import { call, roomUrl } from "../../net/api.js";
import { toast } from "../../ui/toast.js";

export class ScheduleClient {
  /** Null until it has loaded. @type {ClubSchedule | null} */
  view = null;
  #draw;

  /** @param {ClubClient} club @param {(view: ClubSchedule) => unknown} draw */
  constructor(club, draw) {
    this.club = club;
    this.#draw = draw;
  }

  /** After a failure the page keeps what it has, until the next poll. */
  refresh = () => this.club.get("schedules").then(this.#show, () => {});

  /** @param {string} method @param {string} path under `schedules` @param {object} [body] */
  async send(method, path, body = {}) {
    const address = `clubs/${this.club.id}/schedules${path && `/${path}`}`;
    this.#show(await call(method, address, body));
  }

  /** @param {DateView} date */
  planOf = (date) =>
    /** @type {ScheduleView} */ (this.view?.schedules.find(({ id }) => id === date.schedule));

  /** A slow poll must not undo a later change. @param {ClubSchedule} view */
  #show = (view) => {
    if (!this.view || view.seq >= this.view.seq) this.#draw((this.view = view));
  };
}

/** @param {DateView} date */
export const pathOf = ({ schedule, day }) => `${schedule}/dates/${day}`;

/** For a tap that has no form to show a failure. @param {Promise<unknown>} request */
export const orToast = (request) => request.catch((error) => toast(messageOf(error), "alert"));

/** @param {string} id @param {boolean} sit */
export const entranceOf = (id, sit) => roomUrl(id) + (sit ? "#sit" : "");

/** Ask the club for a room, and go there.
 * @param {ClubClient} club @param {string} path @param {object} body @param {boolean} sit */
export async function openAndEnter(club, path, body, sit) {
  const { id } = await call("POST", `clubs/${club.id}/${path}`, body);
  location.assign(entranceOf(id, sit));
}
