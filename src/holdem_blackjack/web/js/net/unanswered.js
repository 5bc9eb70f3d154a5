/** The server has refused a command, and nothing has changed. */
export class Refusal extends Error {
  /** @param {{code: string, message: string}} reply */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

/** Commands that await their outcome. Each has an id, so it is safe to send again. */
export class Unanswered {
  /** @type {Map<string, {message: Command, settle: (refusal?: Error) => void}>} */
  #waiting = new Map();

  /** In the order in which they were first sent. */
  get messages() {
    return [...this.#waiting.values()].map(({ message }) => message);
  }

  /** @param {Command} command @param {(refusal?: Error) => void} settle @returns {Command} */
  add(command, settle) {
    // `randomUUID` is missing on plain http.
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    const message = { ...command, id };
    this.#waiting.set(id, { message, settle });
    return message;
  }

  /** @param {string} id @param {Error} [refusal] */
  settle(id, refusal) {
    this.#waiting.get(id)?.settle(refusal);
    this.#waiting.delete(id);
  }
}
