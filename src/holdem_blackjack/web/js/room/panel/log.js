import { h, redraw } from "../../lib/dom.js";
import { messageOf, suitsAsText } from "../../lib/format.js";
import { api } from "../../net/api.js";
import { button } from "../../ui/buttons.js";
import { feed } from "../../ui/scroller.js";
import { handReviewLink } from "../review-link.js";

/** @typedef {LoggedHand & {calledOff?: boolean}} ShownHand */

const REFETCH_MS = 700;

/** The hands in words. @param {RoomClient} client @param {HTMLElement} download */
export function mountLog(client, download) {
  /** @type {Map<number, LoggedHand>} */
  const known = new Map();
  /** The server keeps no hand that was called off. @type {Map<number, ShownHand>} */
  const calledOff = new Map();
  const list = h("div");
  const problem = h("p.problem");
  const older = button("Earlier hands", () => load(Math.min(...known.keys())), {
    variant: "quiet",
  });
  older.hidden = true;
  const lines = feed("Hand log");
  lines.element.append(older, list, problem);
  const element = h("div.log", lines.element, h("div.panel-foot", download));
  let loadedFor = "";
  let busy = false;
  /** The tournament table that `known` is about. @type {GameView["table"]} */
  let table;

  /** @param {number} [before] */
  async function load(before) {
    const asked = table;
    try {
      const { hands, more } = await api.log(client.id, { table, before });
      if (asked !== table) return;
      // A hand that the newest page should have and has not was called off, or undone by a restore.
      const first = more ? Math.min(...hands.map(({ number }) => number)) : 0;
      const listed = new Set(hands.map(({ number }) => number));
      for (const number of before ? [] : known.keys())
        if (number >= first && !listed.has(number)) known.delete(number);
      // After a long absence the newest page no longer joins up with what we have.
      if (!before && !hands.some(({ number }) => known.has(number))) known.clear();
      if (before || !known.size) older.hidden = !more;
      for (const hand of hands) known.set(hand.number, hand);
      problem.textContent = "";
    } catch (error) {
      problem.textContent = messageOf(error);
      return;
    }
    const inOrder = [...new Map([...calledOff, ...known]).values()].sort(
      (a, b) => a.number - b.number,
    );
    const fromEnd = lines.element.scrollHeight - lines.element.scrollTop;
    redraw(list, inOrder, () =>
      inOrder.length
        ? inOrder.map((hand) => drawHand(hand, client.id))
        : [h("p.empty", "No hands yet.")],
    );
    if (before) lines.element.scrollTo(0, lines.element.scrollHeight - fromEnd);
    else lines.follow();
  }

  // Unlike `update`, this runs while the log is out of sight too.
  client.subscribe((view, events) => {
    if (view.table !== table) {
      table = view.table;
      known.clear();
      calledOff.clear();
      older.hidden = true;
      redraw(list, null, () => []);
    }
    for (const event of events) {
      if (event.type !== "hand_called_off") continue;
      const { number, text } = event;
      /** @type {LogLine[]} */
      const story = [...(known.get(number)?.lines ?? []), { kind: "verdict", text }];
      calledOff.set(number, { number, lines: story, reviewable: false, calledOff: true });
    }
  });

  /** @param {GameView} view */
  async function update(view) {
    const hand = { ...view.hand, clock: null };
    const progress = JSON.stringify([client.online, table, hand, view.seats]);
    if (busy || progress === loadedFor) return;
    loadedFor = progress;
    if (!client.online) return;
    busy = true;
    await load();
    setTimeout(() => {
      busy = false;
      if (element.offsetParent) update(client.view);
    }, REFETCH_MS);
  }

  return { element, update };
}

/** @param {ShownHand} hand @param {string} room */
function drawHand({ number, lines, reviewable, calledOff }, room) {
  const title = h("h2", `Hand ${number}${calledOff ? " (called off)" : ""}`);
  const header = h("header.inline", title, reviewable && handReviewLink(room, number));
  const story = lines.map(({ kind, text }) => h("p", { class: kind }, suitsAsText(text)));
  return h("article", { class: calledOff && "called-off" }, header, ...story);
}
