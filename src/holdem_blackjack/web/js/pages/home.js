import { openNewGame } from "../cash/settings.js";
import { h, paragraph, smallPrint } from "../lib/dom.js";
import { ago, chips, counted, dotted, ordinal, prizeWords, signed } from "../lib/format.js";
import { keyAndDevicesButton } from "../me/devices.js";
import { carryOverOffer, homeScreenButton } from "../me/home-screen.js";
import { keyOffer } from "../me/key-offer.js";
import { haveKeyButton } from "../me/sign-in.js";
import { api, call, clubUrl, coachUrl, roomUrl } from "../net/api.js";
import { chosenName, coachProgress, rememberTutorial, signIn, tutorial } from "../net/identity.js";
import { allowReload } from "../net/release.js";
import { openNewTournament, openPractice } from "../tournament/setup/dialogs.js";
import { botLevel, botLevelPicker } from "../ui/bot-level.js";
import { button, linkButton } from "../ui/buttons.js";
import { cardRow } from "../ui/cards.js";
import { field, form, nameInput, openForm, submitButton, titleInput } from "../ui/form.js";
import { icon } from "../ui/icons.js";
import { openDeviceLink } from "../ui/links.js";
import { PRODUCT, showPage } from "../ui/page.js";
import { openRules } from "../ui/rules.js";
import { enterRoom, playBots, PRACTICE_TABLE } from "./enter.js";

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
    if (pressed === play) openPractice(PRACTICE_TOURNAMENT, enter("tournament"));
    else openNewTournament(me, defaults, enter("tournament", { invite: true }));
  });
  tournaments.classList.add("secondary");
  const banner = h(
    "div.banner.felt",
    cardRow("?? As Jh"),
    h("h1", PRODUCT),
    h("p.tagline", "Poker betting around a blackjack hand."),
    start,
    tournaments,
    botLevelPicker(),
    h("p.aside", "Play bots at once, or send friends one link. No sign-up."),
  );
  const steps = STEPS.map(([cards, title, text]) =>
    h("li", cardRow(cards), h("div", h("h3", title), paragraph(text))),
  );
  const games = withoutOldPractice(me.rooms).map(game);
  const below = h(
    "div.below.stack",
    keyOffer(me),
    me.clubs.length > 0 && section("My clubs", h("ul.games", ...me.clubs.map(club))),
    games.length > 0 && section("My games", h("ul.games", ...games)),
    me.clubs.length === 0 && section("Play every week", h("ul.games", clubOffer(me, defaults))),
    section("The game", h("ol.steps", ...steps)),
    section("The coach", h("ul.coach-links", ...COACH.map(coachLink))),
    h(
      "div.extras",
      link("help", "How to play", () => openRules(null)),
      me.clubs.length > 0 && link("plus", "Start another club", () => startClub(me, defaults)),
      me.name !== null && link("settings", `Playing as ${me.name}`, () => openRename(me, defaults)),
      me.name !== null && link("device", "Continue on another device", () => openDeviceLink()),
      me.name === null ? haveKeyButton() : keyAndDevicesButton(),
      homeScreenButton(me),
    ),
  );
  showPage(null, h("main.home", carryOverOffer(me), banner, tutorialOffer(me), below));
  allowReload(banner);
}

/** @param {IconName} symbol @param {string} label @param {() => unknown} onclick */
const link = (symbol, label, onclick) => button(label, onclick, { variant: "quiet", symbol });

/** @param {string} title @param {HTMLElement} content */
const section = (title, content) => h("section", h("h2", title), content);

/** @param {(typeof COACH)[number]} part */
function coachLink([symbol, path, title, text]) {
  const words = h("span", h("b", title), " ", h("small", text));
  return h("li", h("a.menu-item", { href: coachUrl(path) }, icon(symbol), words));
}

/** Each Play now makes a table, and these would bury the real games.
 * @param {MyRoom[]} rooms newest first */
function withoutOldPractice(rooms) {
  const old = [PRACTICE_TABLE.name, PRACTICE_TOURNAMENT].flatMap((name) =>
    rooms.filter((room) => room.is_host && room.name === name).slice(1),
  );
  return rooms.filter((room) => !old.includes(room));
}

/** @param {MyClub} club */
function club({ id, name, role, members, waiting }) {
  const facts = dotted(
    counted(members, "member"),
    role !== "member" && "you organise",
    waiting && `${waiting} waiting to join`,
  );
  const words = h("span", h("b", name), h("small", facts));
  return h("li", h("a.game", { href: clubUrl(id) }, words, icon("next")));
}

/** @param {Me} me @param {Defaults} defaults */
function clubOffer(me, defaults) {
  const about = "One link for the same friends, with a schedule and a season to win";
  const words = h("span", h("b", "Start a club"), " ", h("small", about));
  const onclick = () => startClub(me, defaults);
  return h("li", h("button.game", { type: "button", onclick }, words, icon("next")));
}

/** @param {Me} me @param {Defaults} defaults */
function startClub(me, defaults) {
  const name = titleInput("", defaults);
  const own = nameInput(chosenName(me), defaults.limits.name);
  const fields = [field("The club’s name", name), field("Your name", own)];
  openForm("Start a club", fields, [submitButton("Start the club")], async () => {
    await signIn(own.value.trim());
    const { id } = await call("POST", "clubs", { name: name.value });
    location.assign(clubUrl(id));
  });
}

/** @param {MyRoom} room */
function game(room) {
  const { id, name, status } = room;
  const isCash = room.kind !== "tournament";
  const stage =
    status === "running" ? `${chips(room.players)} left` : STATUS_WORDS[status].toLowerCase();
  const facts = dotted(
    ...(isCash ? [STATUS_WORDS[status]] : ["Tournament", stage]),
    room.is_host && "you host",
    isCash && counted(room.hands, "hand"),
    ago(room.updated_at),
  );
  const words = h("span", h("b", name), h("small", facts));
  const review = { href: coachUrl(`sessions/${id}`), "aria-label": `Review ${name}` };
  return h(
    "li",
    h("a.game", { href: roomUrl(id) }, words, outcome(room), icon("next")),
    room.reviewable && h("a.game-review", review, "Review"),
  );
}

/** Your winnings in a cash game, or your place in a tournament. @param {MyRoom} room */
function outcome({ kind, net, place, prize, prizes_in = "chips" }) {
  if (kind !== "tournament")
    return h("span.net", { "data-sign": Math.sign(net ?? 0) }, signed(net ?? 0));
  const won = prize ? h("small", ` won ${prizeWords(prize, { prizes_in })}`) : null;
  return place ? h("span.finish", h("b", ordinal(place)), won) : null;
}

/** For someone who has neither played nor answered the offer. @param {Me} me */
function tutorialOffer(me) {
  if (tutorial.value !== "new" || me.rooms.length > 0) return null;
  function skip() {
    offer.remove();
    rememberTutorial("skipped");
  }
  const offer = h(
    "section.offer.inline",
    { "aria-label": "Tutorial", hidden: me.name !== null },
    paragraph(h("b", "New to the game?"), " Learn in three minutes."),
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

/** @param {Me} me @param {Defaults} defaults */
function openRename(me, defaults) {
  const input = nameInput(chosenName(me), defaults.limits.name);
  const fields = [
    field("Your name", input),
    smallPrint("Games that you enter from now on will use it."),
  ];
  openForm("Change your name", fields, [submitButton("Save")], async () => {
    const { name } = await api.rename(input.value.trim());
    showHome({ ...me, name }, defaults);
  });
}
