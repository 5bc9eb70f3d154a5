import { h } from "../lib/dom.js";
import { capitalised, chips, counted } from "../lib/format.js";
import { openRules } from "../dialogs/rules.js";
import { chosenName, signIn } from "../net/identity.js";
import { button } from "../ui/buttons.js";
import { field, form, nameInput, submitButton } from "../ui/form.js";
import { showBox } from "./page.js";
import { enterRoom } from "./room.js";

/** What a friend sees on opening an invitation.
 * @param {RoomInfo} room @param {Me} me @param {Defaults} defaults */
export function showDoor(room, me, defaults) {
  const name = nameInput(chosenName(me), defaults.limits.name);
  const ended = room.status === "ended";
  const { invitation, facts } = room.kind === "tournament" ? tournament(room) : cashGame(room);
  const sit = invitation && submitButton(invitation);
  const buttons = sit
    ? [sit, submitButton("Just watch", "")]
    : [submitButton(ended ? "See the results" : "Watch")];
  showBox(
    room.name,
    h(
      "ul",
      { class: "facts" },
      ...[`Hosted by ${room.host}`, ...facts].map((fact) => h("li", {}, fact)),
    ),
    form([field("Your name", name)], buttons, async (pressed) => {
      await signIn(name.value.trim());
      await enterRoom(room, defaults, { sit: pressed === sit });
    }),
    // Sitting down again would strand their chips in the old seat.
    ["running", "paused"].includes(room.status) &&
      h("p", { class: "hint" }, "Already had a seat? Ask the host for a link back to it."),
    button("How to play", () => openRules(null), { look: "quiet", symbol: "help" }),
  );
}

/** @param {RoomInfo} room */
function cashGame({ status, stakes, players, seats }) {
  const ended = status === "ended";
  return {
    invitation: !ended && players < seats && "Take a seat",
    facts: [
      capitalised(stakes),
      ended ? "This game is over" : `${players} of ${seats} seats taken`,
    ],
  };
}

/** @param {RoomInfo} room */
function tournament({ status, stakes, players, places = 0, entry_open }) {
  if (status === "ended") return { invitation: null, facts: ["This tournament is over"] };
  if (status === "lobby") {
    return {
      invitation: players < places && "Register",
      facts: ["A tournament, not yet started", `${chips(players)} of ${chips(places)} registered`],
    };
  }
  return {
    invitation: entry_open && "Enter late",
    facts: [
      `A tournament with ${counted(players, "player")} left`,
      capitalised(stakes),
      entry_open ? "Entry is still open" : "It takes no more players",
    ],
  };
}
