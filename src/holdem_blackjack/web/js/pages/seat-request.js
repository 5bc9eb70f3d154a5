import { h, setText } from "../lib/dom.js";
import { messageOf } from "../lib/format.js";
import { call } from "../net/api.js";
import { button } from "../ui/buttons.js";
import { showBox } from "./page.js";

const POLL_MS = 1000;

/** Ask the host for an absent player's seat, and wait for the answer.
 * @param {RoomInfo} room @param {string} name @param {() => void} enter Once it is granted */
export async function askForSeat(room, name, enter) {
  const path = `rooms/${room.id}/seat-request`;
  /** @type {SeatRequestState} */
  const asked = await call("POST", path, { name });
  const code = h("p", { class: "seat-code" }, String(asked.code));
  const status = h("p", { role: "status" });
  const back = button("Back", () => location.reload());
  showBox(`Asking for ${name}’s seat`, code, status, back);

  /** @param {SeatRequestState} state */
  function follow(state) {
    if (state.member !== asked.member) return enter();
    if (state.code === null) {
      code.hidden = true;
      return setText(status, `The host did not give you the seat, or ${name} has come back to it.`);
    }
    setText(
      status,
      state.host_is_here
        ? `Tell ${room.host} this code. You come in as soon as they agree.`
        : "The host is away, and is asked on coming back. Tell them this code then.",
    );
    setTimeout(poll, POLL_MS);
  }

  async function poll() {
    if (!status.isConnected) return;
    try {
      follow(await call("GET", path));
    } catch (error) {
      setText(status, messageOf(error));
      setTimeout(poll, POLL_MS);
    }
  }

  follow(asked);
}
