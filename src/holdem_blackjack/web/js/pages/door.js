import { h } from "../lib/dom.js";
import { capitalised, chips, counted } from "../lib/format.js";
import { openRules } from "../dialogs/rules.js";
import { call } from "../net/api.js";
import { chosenName, signIn } from "../net/identity.js";
import { button } from "../ui/buttons.js";
import { ask } from "../ui/dialog.js";
import { field, form, nameInput, submitButton } from "../ui/form.js";
import { houseRules } from "../ui/house-rules.js";
import { showBox } from "./page.js";
import { enterRoom } from "./room.js";
import { askForSeat } from "./seat-request.js";

const SAME_NAME = "Already had a seat? Type the same name, and you can ask the host for it.";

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
    houseRules(room.house_rules),
    form([field("Your name", name)], buttons, async (pressed) => {
      const away = await absentNamesake(room, name.value);
      const answer = away ? await askIfTheSame(away) : "no";
      if (!answer) return;
      await signIn(name.value.trim());
      if (away && answer === "yes") await askForSeat(room, away, () => enterRoom(room, defaults));
      else await enterRoom(room, defaults, { sit: pressed === sit });
    }),
    // Sitting down again would strand their chips in the old seat.
    ["running", "paused"].includes(room.status) && h("p", { class: "hint" }, SAME_NAME),
    button("How to play", () => openRules(room), { look: "quiet", symbol: "help" }),
  );
}

/** Only someone who has been in the room may pass.
 * @param {RoomInfo} room @param {Me} me @param {Defaults} defaults */
export function showLockedDoor(room, me, defaults) {
  const name = nameInput(chosenName(me), defaults.limits.name);
  showBox(
    "This game is locked",
    h("p", {}, `The host has locked this game. ${SAME_NAME}`),
    form([field("Your name", name)], [submitButton("Ask the host for my seat")], async () => {
      const away = await absentNamesake(room, name.value);
      if (!away) throw new Error("Nobody of that name is away. Ask the host to unlock the game.");
      await signIn(name.value.trim());
      await askForSeat(room, away, () => enterRoom(room, defaults));
    }),
  );
}

/** @param {RoomInfo} room @param {string} name @returns {Promise<string | null>} */
const absentNamesake = async ({ id }, name) =>
  (await call("GET", `rooms/${id}?${new URLSearchParams({ name })}`)).away;

/** @param {string} name @returns {Promise<"yes" | "no" | null>} Null if it is dismissed */
const askIfTheSame = (name) =>
  new Promise((resolve) => {
    ask(
      `Are you the ${name} who was here?`,
      `${name} is in this game, and is away. The host can give you that seat, with its chips.`,
      { label: "No, I’m new", run: () => resolve("no") },
      { label: "Ask the host for my seat", look: "primary", run: () => resolve("yes") },
    ).onClose(() => resolve(null));
  });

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
