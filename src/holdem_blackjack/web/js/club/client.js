// One club as this browser knows it, and the requests under its address.

import { ApiError, apiUrl, call, clubUrl } from "../net/api.js";

const POLL_MS = 5000;

export class ClubClient {
  /** @type {Set<(view: ClubView) => unknown>} */
  #listeners = new Set();

  /** @param {ClubView} view @param {Defaults} defaults */
  constructor(view, defaults) {
    this.id = view.id;
    this.view = view;
    this.defaults = defaults;
  }

  /** @param {string} path such as "members/m2" */
  #path = (path) => `clubs/${this.id}${path && `/${path}`}`;

  /** @param {string} path */
  get = (path) => call("GET", this.#path(path));

  /** Make a change, and bring the page up to date. Returns the server's reply.
   * @param {string} method @param {string} path @param {object} [body] */
  async send(method, path, body = {}) {
    const reply = await call(method, this.#path(path), body);
    await this.refresh();
    return reply;
  }

  /** For a download or an image. @param {string} path */
  apiUrl = (path) => apiUrl(this.#path(path));

  /** The club's page, or one of `PAGES`. @param {string} [path] */
  pageUrl = (path) => clubUrl(this.id, path);

  /** After a failure the page keeps what it has, until the next poll. */
  async refresh() {
    try {
      /** @type {ClubView} */
      const view = await this.get("");
      if (view.seq >= this.view.seq) this.view = view;
    } catch (error) {
      // No longer a member, or the club is gone.
      if (error instanceof ApiError && error.code === "no_such_club") location.reload();
      return;
    }
    for (const listener of this.#listeners) listener(this.view);
  }

  /** Call `listener` now and after every poll, for as long as `element` is in the page.
   * @param {Element} element @param {(view: ClubView) => unknown} listener */
  follow(element, listener) {
    const poll = () => (element.isConnected ? document.hidden || this.refresh() : stop());
    const timer = setInterval(poll, POLL_MS);
    const stop = () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", poll);
      this.#listeners.delete(listener);
    };
    document.addEventListener("visibilitychange", poll);
    this.#listeners.add(listener);
    listener(this.view);
  }
}
