// The room's table and action bar, fed by the frames of a replay instead of a socket.

import { yourHand } from "../lib/format.js";
import { mountActionBar } from "../table/actions/action-bar.js";
import { mountNarrator } from "../table/narrator.js";
import { playSounds } from "../table/sounds.js";
import { mountTable } from "../table/table.js";
import { listenForShortcuts } from "../ui/shortcuts.js";

/**
 * @typedef {object} Showing
 * @property {boolean} [animate] Play the frame's events, as when stepping forward
 * @property {(action: string) => void} [ask] Offer the frame's decision in the action bar. This gets the
 *   choice in record notation, and the buttons are then off until a frame is shown again
 * @property {(ButtonSpec | null)[]} [specs] The action bar's three buttons while nothing is asked
 * @property {[headline: string, detail: string]} [say] In the action bar, instead of whose turn it is
 */

/** The grid areas are `table` and `action-bar`. The action bar may be left out of the page.
 * @param {AbortSignal} leaving */
export function mountPracticeTable(leaving) {
  /** @type {Set<(view: TableView) => unknown>} */
  const listeners = new Set();
  /** @type {Showing} */
  let showing = {};
  /** @type {Replay | undefined} */
  let shownReplay;
  let replaysShown = 0;

  /** @type {TableClient} */
  const client = {
    view: /** @type {TableView} */ (/** @type {unknown} */ (null)),
    online: true,
    receivedAt: 0,
    answered: null,
    act(decision, action) {
      client.answered = decision.id;
      showing.ask?.(action);
    },
    send() {},
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
  /** @type {TableGame} */
  const game = {
    isPlaying: () => false,
    getsTurns: () => false,
    idleButtons: () => showing.specs ?? [],
    idlePrompt: ({ you }) => showing.say ?? ["Dealing", yourHand(you.total)],
    ownStatus: ({ you }) => yourHand(you.total),
  };
  const table = mountTable(client, game, leaving);
  const actionBar = mountActionBar(client, game);
  const narrator = mountNarrator();
  table.element.append(narrator.element);
  listenForShortcuts(actionBar.press, leaving);

  /** @param {Replay} replay @param {number} index Of the frame @param {Showing} [how] */
  function show(replay, index, how = {}) {
    if (replay !== shownReplay) replaysShown++;
    shownReplay = replay;
    showing = how;
    const { seats, hand, total, decision, events } = replay.frames[index];
    const settings = { big_blind: replay.big_blind };
    client.answered = null;
    client.view = {
      room: { status: "running", ending: false, waiting_for: null, settings },
      you: { seat: replay.seat, total, to_call: null, sitting_out: false },
      table: replaysShown,
      seats,
      hand,
      // Two hands may number their decisions alike, and the action bar must tell them apart.
      decision: decision && how.ask ? { ...decision, id: `${replaysShown}.${decision.id}` } : null,
    };
    const news = how.animate ? events : [];
    for (const part of [table, narrator]) part.update(client.view, news);
    actionBar.update(how.say ? { ...client.view, hand: { ...hand, actor: null } } : client.view);
    for (const listener of [...listeners]) listener(client.view);
    playSounds(client.view, news);
  }

  return {
    table: table.element,
    actionBar: actionBar.element,
    show,
    focus: actionBar.focus,
    announce: narrator.say,
  };
}

/** @typedef {ReturnType<typeof mountPracticeTable>} PracticeTable */
