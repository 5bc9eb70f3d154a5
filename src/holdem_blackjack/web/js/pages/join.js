// The pages before a room: giving a name, and asking for a seat that you had before.

import { h, paragraph, setText, smallPrint } from "../lib/dom.js";
import { capitalised, chips, counted, messageOf } from "../lib/format.js";
import { haveKeyButton } from "../me/sign-in.js";
import { call } from "../net/api.js";
import { chosenName, signIn } from "../net/identity.js";
import { allowReload } from "../net/release.js";
import { button } from "../ui/buttons.js";
import { ask } from "../ui/dialog.js";
import { field, form, nameInput, submitButton } from "../ui/form.js";
import { showBox, showNotice } from "../ui/page.js";
import { houseRules, openRules } from "../ui/rules.js";
import { enterRoom } from "./enter.js";

const HOSTS_SEAT =
  "The host’s seat cannot be asked for. Use your key, or a device that has hosted the game.";
const NOBODY_AWAY = "Nobody of that name is away. Ask the host to unlock the game.";
const SAME_NAME = "Already had a seat? Type the same name, and you can ask the host for it.";

const POLL_MS = 1000;

/** What a friend sees on opening an invitation.
 * @param {RoomInfo} room @param {Me} me @param {Defaults} defaults */
export function showJoin(room, me, defaults) {
  const name = nameInput(chosenName(me), defaults.limits.name);
  const ended = room.status === "ended";
  const { invitation, facts } = room.kind === "tournament" ? tournament(room) : cashGame(room);
  const sit = invitation && submitButton(invitation);
  const buttons = sit
    ? [sit, submitButton("Just watch", "")]
    : [submitButton(ended ? "See the results" : "Watch")];
  showBox(
    room.name,
    h("ul.facts", ...[`Hosted by ${room.host}`, ...facts].map((fact) => h("li", fact))),
    houseRules(room.house_rules),
    form([field("Your name", name)], buttons, async (pressed) => {
      const away = await awayPlayerNamed(room, name.value);
      const answer = away ? await askIfTheSame(away) : "no";
      if (!answer) return;
      await signIn(name.value.trim());
      if (away && answer === "yes") await askForSeat(room, away, () => enterRoom(room, defaults));
      else await enterRoom(room, defaults, { sit: pressed === sit });
    }),
    // Sitting down again would strand their chips in the old seat.
    ["running", "paused"].includes(room.status) && smallPrint(SAME_NAME),
    h(
      "div.extras",
      button("How to play", () => openRules(room), { variant: "quiet", symbol: "help" }),
      haveKeyButton(),
    ),
  );
  allowReload(name);
}

/** Only someone who has been in the room may enter.
 * @param {RoomInfo} room @param {Me} me @param {Defaults} defaults */
export function showLocked(room, me, defaults) {
  const name = nameInput(chosenName(me), defaults.limits.name);
  showBox(
    "This game is locked",
    paragraph(`The host has locked this game. ${SAME_NAME}`),
    form([field("Your name", name)], [submitButton("Ask the host for my seat")], async () => {
      const away = await awayPlayerNamed(room, name.value);
      if (!away) {
        const isHosts =
          room.host.localeCompare(name.value.trim(), "en", { sensitivity: "accent" }) === 0;
        throw new Error(isHosts ? HOSTS_SEAT : NOBODY_AWAY);
      }
      await signIn(name.value.trim());
      await askForSeat(room, away, () => enterRoom(room, defaults));
    }),
    haveKeyButton(),
  );
}

/** @param {RoomInfo} room */
export function showMembersOnly({ locked, entered, barred }) {
  const advice = "Ask a member for the club’s link, or ask the host to let guests in.";
  if (entered || !locked) return showNotice("You cannot enter this game", barred ?? "");
  showNotice("This game is for a club’s members", advice, haveKeyButton());
}

/** @param {RoomInfo} room @param {string} name @returns {Promise<string | null>} */
const awayPlayerNamed = async ({ id }, name) =>
  (await call("GET", `rooms/${id}?${new URLSearchParams({ name })}`)).away;

/** @param {string} name @returns {Promise<"yes" | "no" | null>} Null if it is dismissed */
const askIfTheSame = (name) =>
  new Promise((resolve) => {
    ask(
      `Are you the ${name} who was here?`,
      `${name} is in this game, and is away. The host can give you that seat, with its chips.`,
      { label: "No, I’m new", run: () => resolve("no") },
      { label: "Ask the host for my seat", variant: "primary", run: () => resolve("yes") },
    ).onClose(() => resolve(null));
  });

/** @param {RoomInfo} room */
function cashGame({ status, stakes, players, seats }) {
  const ended = status === "ended";
  const state = ended ? "This game is over" : `${players} of ${seats} seats taken`;
  return {
    invitation: !ended && (players < seats ? "Take a seat" : "Join the waiting list"),
    facts: [capitalised(stakes), state],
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

/** Ask the host for an absent player's seat, and wait for the answer.
 * @param {RoomInfo} room @param {string} name @param {() => void} enter Once it is granted */
async function askForSeat(room, name, enter) {
  const path = `rooms/${room.id}/seat-request`;
  /** @type {SeatRequestState} */
  const asked = await call("POST", path, { name });
  const code = h("p.seat-code", String(asked.code));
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
