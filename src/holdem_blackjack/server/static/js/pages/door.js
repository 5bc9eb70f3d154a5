import { h } from "../lib/dom.js";
import { capitalised } from "../lib/format.js";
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
  const sit = submitButton("Take a seat");
  const buttons =
    ended || room.players >= room.seats
      ? [submitButton(ended ? "See the results" : "Watch")]
      : [sit, submitButton("Just watch", "")];
  const facts = [
    `Hosted by ${room.host}`,
    capitalised(room.stakes),
    ended ? "This game is over" : `${room.players} of ${room.seats} seats taken`,
  ];
  showBox(
    room.name,
    h("ul", { class: "facts" }, ...facts.map((fact) => h("li", {}, fact))),
    form([field("Your name", name)], buttons, async (pressed) => {
      await signIn(name.value.trim());
      enterRoom(room.id, defaults, { sit: pressed === sit });
    }),
    // Sitting down again would strand their chips in the old seat.
    ["running", "paused"].includes(room.status) &&
      h("p", { class: "hint" }, "Already had a seat? Ask the host for a link back to it."),
    button("How to play", () => openRules(null), { look: "quiet", symbol: "help" }),
  );
}
