import { openNewGame } from "../cash/settings.js";
import { h, paragraph, smallPrint } from "../lib/dom.js";
import { ago, chips, counted, dotted, ordinal, prizeWords, signed } from "../lib/format.js";
import { api, coachUrl, roomUrl } from "../net/api.js";
import { chosenName, coachProgress, rememberTutorial, tutorial } from "../net/identity.js";
import { botLevel, botLevelPicker } from "../ui/bot-level.js";
import { button, linkButton } from "../ui/buttons.js";
import { cardRow } from "../ui/cards.js";
import { openDialog } from "../ui/dialog.js";
import { field, form, nameInput, submitButton } from "../ui/form.js";
import { icon } from "../ui/icons.js";
import { openDeviceLink } from "../ui/links.js";
import { PRODUCT, showPage } from "../ui/page.js";
import { openRules } from "../ui/rules.js";
import { enterRoom, loadTournaments, playBots, PRACTICE_TABLE } from "./enter.js";

const PRACTICE_TOURNAMENT = "Practice tournament";

const STATUS_WORDS = { lobby: "Not started", running: "Open", paused: "Paused", ended: "Ended" };

const STEPS = [
  ["?? Kh", "Bet on two cards", "One face down, one face up, and a round of betting on each."],
  ["7c Kh 4s", "Hit or stand", "Get close to 21. The others see only how many cards you take."],
  ["9d Kh 6c", "Bust? Bluff.", "Nobody is told. You stay in for the last and biggest round."],
];

/** @type {[IconName, string, string, string][]} */
const COACH = [
  ["play", "learn", "Learn", "The game in three minutes"],
  ["eye", "", "Review", "What each decision cost, and why"],
  ["flag", "drills", "Drills", "Practise one kind of spot"],
  ["grid", "explorer", "Explorer", "Look up strategy and odds"],
  ["ledger", "progress", "Progress", "Your results, with luck taken out"],
];

/** @param {Me} me @param {Defaults} defaults */
export function showHome(me, defaults) {
  /** @param {RoomKind} kind @param {{invite?: boolean}} [arrival] */
  const enter = (kind, arrival) => (/** @type {string} */ id) =>
    enterRoom({ id, kind }, defaults, arrival);
  const hostGame = () => openNewGame(me, defaults, enter("cash", { invite: true }));
  const start = form([], [submitButton("Play now"), button("Host a game", hostGame)], () =>
    playBots(botLevel.value, defaults),
  );
  const play = submitButton("Play a tournament", "");
  const tournaments = form([], [play, submitButton("Host a tournament", "")], async (pressed) => {
    const { openPractice, openNewTournament } = await loadTournaments();
    if (pressed === play) openPractice(PRACTICE_TOURNAMENT, enter("tournament"));
    else openNewTournament(me, defaults, enter("tournament", { invite: true }));
  });
  tournaments.classList.add("secondary");
  const banner = h(
    "div",
    { class: "banner felt" },
    cardRow("?? As Jh"),
    h("h1", {}, PRODUCT),
    h("p", { class: "tagline" }, "Poker betting around a blackjack hand."),
    start,
    tournaments,
    botLevelPicker(),
    h("p", { class: "aside" }, "Play bots at once, or send friends one link. No sign-up."),
  );
  const steps = STEPS.map(([cards, title, text]) =>
    h("li", {}, cardRow(cards), h("div", {}, h("h3", {}, title), paragraph(text))),
  );
  const games = withoutOldPractice(me.rooms).map(game);
  const below = h(
    "div",
    { class: "below" },
    games.length > 0 && section("My games", h("ul", { class: "games" }, ...games)),
    section("The game", h("ol", { class: "steps" }, ...steps)),
    section("The coach", h("ul", { class: "coach-links" }, ...COACH.map(coachLink))),
    h(
      "div",
      { class: "extras" },
      button("How to play", () => openRules(null), { variant: "quiet", symbol: "help" }),
      me.name !== null &&
        button(
          `Playing as ${me.name}`,
          () => openRename(me, defaults, (name) => showHome({ ...me, name }, defaults)),
          { variant: "quiet", symbol: "settings" },
        ),
      me.name !== null &&
        button("Continue on another device", () => openDeviceLink(), {
          variant: "quiet",
          symbol: "device",
        }),
    ),
  );
  showPage(null, h("main", { class: "home" }, banner, tutorialOffer(me), below));
}

/** @param {string} title @param {HTMLElement} content */
const section = (title, content) => h("section", {}, h("h2", {}, title), content);

/** @param {(typeof COACH)[number]} part */
function coachLink([symbol, path, title, text]) {
  const words = h("span", {}, h("b", {}, title), " ", h("small", {}, text));
  return h("li", {}, h("a", { class: "menu-item", href: coachUrl(path) }, icon(symbol), words));
}

/** Each Play now makes a table, and these would bury the real games.
 * @param {MyRoom[]} rooms newest first */
function withoutOldPractice(rooms) {
  const old = [PRACTICE_TABLE.name, PRACTICE_TOURNAMENT].flatMap((name) =>
    rooms.filter((room) => room.is_host && room.name === name).slice(1),
  );
  return rooms.filter((room) => !old.includes(room));
}

/** @param {MyRoom} room */
function game(room) {
  const isCash = room.kind !== "tournament";
  const facts = dotted(
    ...(isCash ? [STATUS_WORDS[room.status]] : ["Tournament", progress(room)]),
    room.is_host && "you host",
    isCash && counted(room.hands, "hand"),
    ago(room.updated_at),
  );
  const review = {
    class: "game-review",
    href: coachUrl(`sessions/${room.id}`),
    "aria-label": `Review ${room.name}`,
  };
  return h(
    "li",
    {},
    h(
      "a",
      { class: "game", href: roomUrl(room.id) },
      h("span", {}, h("b", {}, room.name), h("small", {}, facts)),
      isCash ? net(room.net ?? 0) : finish(room),
      icon("next"),
    ),
    room.reviewable && h("a", review, "Review"),
  );
}

/** @param {MyRoom} tournament */
const progress = ({ status, players }) =>
  status === "running" ? `${chips(players)} left` : STATUS_WORDS[status].toLowerCase();

/** @param {number} amount */
const net = (amount) => h("span", { class: "net", "data-sign": Math.sign(amount) }, signed(amount));

/** @param {MyRoom} tournament */
const finish = ({ place, prize, prizes_in = "chips" }) =>
  place
    ? h(
        "span",
        { class: "finish" },
        h("b", {}, ordinal(place)),
        prize ? h("small", {}, ` won ${prizeWords(prize, { prizes_in })}`) : null,
      )
    : null;

/** For someone who has neither played nor answered the offer. @param {Me} me */
function tutorialOffer(me) {
  if (tutorial.value !== "new" || me.rooms.length > 0) return null;
  function skip() {
    offer.remove();
    rememberTutorial("skipped");
  }
  const offer = h(
    "section",
    { class: "offer", "aria-label": "Tutorial", hidden: me.name !== null },
    paragraph(h("b", {}, "New to the game?"), " Learn in three minutes."),
    linkButton("Start the tutorial", coachUrl("learn")),
    button("Skip", skip, { variant: "quiet" }),
  );
  if (offer.hidden) {
    coachProgress("GET").then(
      (known) => (offer.hidden = known.tutorial !== "new"),
      () => {},
    );
  }
  return offer;
}

/** @param {Me} me @param {Defaults} defaults @param {(name: string) => void} onRenamed */
function openRename(me, defaults, onRenamed) {
  const name = nameInput(chosenName(me), defaults.limits.name);
  const hint = smallPrint("Games that you enter from now on will use it.");
  openDialog(
    "Change your name",
    form([field("Your name", name), hint], [submitButton("Save")], async () => {
      onRenamed((await api.rename(name.value.trim())).name);
    }),
  );
}
