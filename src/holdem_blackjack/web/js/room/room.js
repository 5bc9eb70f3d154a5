// The parts of a room's page that every kind of game has.

import { h } from "../lib/dom.js";
import { sound } from "../lib/preferences.js";
import { wakeLockSwitch } from "../lib/wake-lock.js";
import { roomInAddress, roomUrl } from "../net/api.js";
import { allowReload, checkRelease } from "../net/release.js";
import { RoomClient } from "../net/room-client.js";
import { mountActionBar } from "../table/actions/action-bar.js";
import { mountNarrator } from "../table/narrator.js";
import { announceTurn, playSounds } from "../table/sounds.js";
import { mountTable } from "../table/table.js";
import { PRODUCT, showNotice, showPage } from "../ui/page.js";
import { openRules } from "../ui/rules.js";
import { listenForShortcuts } from "../ui/shortcuts.js";
import { toast } from "../ui/toast.js";
import { sitInOnReturn } from "./coming-back.js";
import { mountHeader } from "./header.js";
import { mountHints } from "./hints.js";
import { mountBotNotices, mountConnection, mountRestored, mountSeatNotices } from "./notices.js";
import { mountTips } from "./tips.js";

/** @import { ActionBar } from "../table/actions/action-bar.js" */

/** `leaving` fires if the viewer is shut out. @param {string} id */
export function connect(id) {
  if (roomInAddress() !== id) history.pushState(null, "", roomUrl(id));
  const leaving = new AbortController();
  const client = new RoomClient(id, {
    error: (message) => toast(message, "alert"),
    shutOut: (title, why) => {
      leaving.abort();
      showNotice(title, why);
    },
  });
  return { client, leaving: leaving.signal };
}

/**
 * @param {ReturnType<typeof connect>} connection @param {Game} game @param {Panel} panel
 * @param {...HTMLElement} extras The game's own parts, which follow the header
 */
export function showRoom({ client, leaving }, game, panel, ...extras) {
  const hints = mountHints(client);
  const tips = mountTips(client, leaving);
  const header = mountHeader(client, game, panel, hints, tips);
  const table = mountTable(client, game, leaving);
  const actionBar = mountActionBar(client, game);
  const narrator = mountNarrator();
  const alerts = turnAlerts(leaving);
  const connection = mountConnection(client);
  const seatNotices = mountSeatNotices(client);
  const restored = mountRestored(client.id);
  const botNotices = mountBotNotices();
  header.element.append(tips.element, restored.element, seatNotices.element, botNotices.element);
  const page = h(
    "main.room.offline",
    header.element,
    ...extras,
    ...[table, hints, actionBar, panel, narrator].map((part) => part.element),
    connection.element,
  );
  // The hint may be lying over the panel.
  panel.element.addEventListener("focusin", hints.close);
  showPage(null, page);
  reloadBetweenHands(client, page);
  listenForKeys(client, actionBar, panel, hints, leaving);

  const parts = [
    header,
    restored,
    seatNotices,
    botNotices,
    table,
    hints,
    tips,
    panel,
    narrator,
    alerts,
    sitInOnReturn(client, leaving),
    actionBar,
  ];
  client.onConnection = connection.update;
  client.subscribe((view, events) => {
    page.classList.toggle("offline", !client.online);
    page.classList.toggle("your-turn", client.online && view.decision !== null);
    // A table that is out of sight is neither heard nor narrated, unless you sit at it.
    const followed = view.you.seat !== null || table.element.offsetParent;
    const news = followed ? events : events.filter((event) => event.type === "chat");
    for (const part of parts) part.update(view, news);
    playSounds(view, news);
  });
  return { page, say: narrator.say };
}

/** An upgrade breaks the connection, so its return is the time to look for a new release.
 * @param {RoomClient} client @param {Element} page */
function reloadBetweenHands(client, page) {
  let wasOnline = true;
  client.subscribe(() => {
    if (client.online && !wasOnline) checkRelease();
    wasOnline = client.online;
  });
  allowReload(page, () => client.online && (!client.view.hand || client.view.hand.result !== null));
}

/** Run `then` once, with the first view. @param {RoomClient} client @param {(view: GameView) => void} then */
export function onArrival(client, then) {
  const stop = client.subscribe((view) => {
    stop();
    then(view);
  });
}

/** @param {RoomClient} client @param {ActionBar} actionBar @param {Panel} panel @param {Hints} hints
 * @param {AbortSignal} signal */
function listenForKeys(client, actionBar, panel, hints, signal) {
  /** @type {Record<string, () => void>} */
  const commands = {
    t: () => (panel.open("Chat"), panel.focusChat()),
    l: () => panel.toggle("Hands"),
    i: hints.toggle,
    escape: () => (panel.close(), hints.close()),
    m() {
      sound.toggle();
      toast(sound.isOn() ? "Sound on" : "Sound off");
    },
    "?": () => openRules(client.view.room),
  };

  listenForShortcuts((key) => {
    if (!client.view) return false;
    if (!Object.hasOwn(commands, key)) return actionBar.press(key);
    commands[key]();
    return true;
  }, signal);
}

/** Gets the attention of a player who is looking elsewhere, and keeps their screen awake.
 * @param {AbortSignal} leaving */
function turnAlerts(leaving) {
  let wasMyTurn = false;
  const keepAwake = wakeLockSwitch(leaving);

  /** @param {GameView} view */
  function update({ decision, room, you }) {
    const myTurn = decision !== null;
    document.title = `${myTurn ? "● Your turn · " : ""}${room.settings.name} · ${PRODUCT}`;
    // Once a turn, not once a card, so a draw sounds the same however it ends.
    if (myTurn && !wasMyTurn) {
      announceTurn();
      if (document.querySelector("dialog[open]")) toast("It is your turn.");
    }
    wasMyTurn = myTurn;
    const awaitsStart = you.entry?.state === "registered" && room.status === "lobby";
    const isSeated = you.seat !== null && !you.sitting_out;
    keepAwake(awaitsStart || (isSeated && ["lobby", "running"].includes(room.status)));
  }

  return { update };
}
