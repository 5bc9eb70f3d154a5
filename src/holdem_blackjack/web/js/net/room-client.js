import { api, ApiError, apiUrl, randomId } from "./api.js";
import { whenHealthy } from "./health.js";
import { keepConnected } from "./socket.js";

const OFFLINE = "You are not connected. Try again in a moment.";
const NO_DATABASE = "The card room cannot reach its database.";
const ON_HOLD = "Play is on hold.";
const GONE =
  "This game is no longer here. Its only player may have deleted it, or the server was restored from an earlier backup.";
const SIGNED_OUT =
  "This device has been signed out, or has no cookie from the card room. Press Try again to use your key, or to give a name.";
// Sent late, one of these could apply to another hand.
const NEVER_RESENT = ["act", "show", "next"];
const REPLACED = 4409;
const REFUSED = 400;

/**
 * One room as this viewer knows it: the latest view, and a way to send commands.
 * @template {GameView} [V=GameView]
 */
export class RoomClient {
  /** Whether the view is current, and commands can be taken. */
  online = false;
  /** Why the server cannot take them, if it has said. @type {string | null} */
  outage = null;
  /** When the server went away, by `performance.now()`. Clocks stand still there. @type {number | null} */
  stoppedAt = null;
  /** Called when any of those may have changed, even before the first view. */
  onConnection = () => {};
  /** When the view arrived, by `performance.now()`. Turn clocks count from here. */
  receivedAt = 0;
  /** The decision that we have answered and await news of. @type {DecisionView["id"] | null} */
  answered = null;
  /** Set before any listener is called. */
  view = /** @type {V} */ (/** @type {unknown} */ (null));
  /** @type {Set<(view: any, events: AnyEvent[]) => void>} */
  #listeners = new Set();
  /** Commands that await their outcome, in the order first sent. Each is safe to send again.
   * @type {Map<string, {message: ClientMessage, resolve(): void, reject(error: Error): void}>} */
  #pending = new Map();
  /** @type {(() => void) | null} */
  #cancelHealthChecks = null;
  #socket;
  #on;

  /**
   * @param {string} id
   * @param {object} on
   * @param {(message: string) => void} on.error
   * @param {(title: string, why: string) => void} on.shutOut
   */
  constructor(id, on) {
    this.id = id;
    this.#on = on;
    this.#socket = keepConnected(apiUrl(`rooms/${id}/socket`).replace(/^http/, "ws"), {
      message: (message) => this.#receive(message),
      lost: (failures, since, fault) => {
        this.online = false;
        this.outage = fault ?? this.outage;
        this.stoppedAt ??= since;
        this.answered = null;
        this.#stopHealthChecks();
        this.#publish();
        if (failures % 3 === 2) this.#askWhyRefused();
      },
      dismissed: (code) => {
        this.#stopHealthChecks();
        if (code === REPLACED)
          on.shutOut("Open somewhere else", "This game is open in too many of your other tabs.");
        else on.shutOut("You were removed", "The host removed you from this game.");
      },
    });
  }

  /** Call `listener` now, if there is a view, and on every change. Returns how to stop.
   * @param {(view: V, events: AnyEvent[]) => void} listener */
  subscribe(listener) {
    this.#listeners.add(listener);
    if (this.view) listener(this.view, []);
    return () => void this.#listeners.delete(listener);
  }

  /** Returns whether it is on its way. A refusal is reported later. @param {ClientMessage} command */
  send(command) {
    if (!this.online) this.#on.error(this.outage ? ON_HOLD : OFFLINE);
    else if (NEVER_RESENT.includes(command.type)) this.#socket.send(command);
    else this.request(command).catch((error) => this.#on.error(error.message));
    return this.online;
  }

  /** Send, and wait for the outcome, through any loss of the connection. A refusal is thrown.
   * @param {ClientMessage} command @returns {Promise<void>} */
  request(command) {
    return new Promise((resolve, reject) => {
      if (!this.online) throw new Error(this.outage ? ON_HOLD : OFFLINE);
      const message = { ...command, id: randomId() };
      this.#pending.set(message.id, { message, resolve, reject });
      this.#socket.send(message);
    });
  }

  /** Answer a decision, once. @param {DecisionView} decision @param {string} action */
  act(decision, action) {
    if (this.answered === decision.id) return;
    const answer = { decision: String(decision.id), action };
    if (this.send({ type: "act", ...answer })) this.answered = decision.id;
    this.#publish();
  }

  /** @param {any} message */
  #receive(message) {
    if (message.type === "state") {
      this.view = message.view;
      // A restored backup can ask the same again.
      if (this.view.decision?.id !== this.answered) this.answered = null;
      if (!this.online)
        for (const again of this.#pending.values()) this.#socket.send(again.message);
      this.online = true;
      this.outage = this.stoppedAt = null;
      this.receivedAt = performance.now();
      this.#stopHealthChecks();
      this.#publish(message.events);
    } else if (message.type === "outage" || message.code === "unavailable") {
      const isExplained = message.type === "outage" || message.fault;
      this.#hold(isExplained ? message.message : (this.outage ?? NO_DATABASE));
      // It may be only this server that has lost the database.
      this.#cancelHealthChecks ??= whenHealthy(() => {
        this.#cancelHealthChecks = null;
        this.#socket.reconnect();
      });
    } else if (message.type === "ack") {
      this.#pending.get(message.id)?.resolve();
      this.#pending.delete(message.id);
    } else if (message.type === "error" && message.id) {
      this.#pending.get(message.id)?.reject(new ApiError(REFUSED, message.message, message));
      this.#pending.delete(message.id);
    } else if (message.type === "error" && message.code !== "stale_decision") {
      this.answered = null;
      this.#on.error(message.message);
      this.#publish();
    }
  }

  /** Until the next state. @param {string} why */
  #hold(why) {
    [this.online, this.outage, this.answered] = [false, why, null];
    this.stoppedAt ??= performance.now();
    this.#publish();
  }

  #stopHealthChecks() {
    this.#cancelHealthChecks?.();
    this.#cancelHealthChecks = null;
  }

  /** @param {AnyEvent[]} events */
  #publish(events = []) {
    this.onConnection();
    if (this.view) for (const listener of [...this.#listeners]) listener(this.view, events);
  }

  /** Browsers do not say why a handshake failed. */
  async #askWhyRefused() {
    let why;
    try {
      const [room, me] = await Promise.all([api.room(this.id), api.me()]);
      why = room.barred ?? (me.name === null && SIGNED_OUT);
    } catch (error) {
      if (!(error instanceof ApiError) || this.online) return;
      if (error.code === "unavailable") this.#hold(error.message);
      // Not any 404, which is also what a tunnel answers while it is down.
      why = error.code === "no_such_room" && (this.view ? GONE : error.message);
    }
    if (!why || this.online) return;
    this.#socket.stop();
    this.#on.shutOut("You cannot enter this game", why);
  }
}
