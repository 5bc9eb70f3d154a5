import { animate, h, redraw, setText, srOnly } from "../lib/dom.js";
import { capitalised, initial, shortChips, totalInWords } from "../lib/format.js";
import { icon } from "../ui/icons.js";
import { chipPile } from "./chips.js";
import { position } from "./layout.js";
import { mountSeatCards } from "./seat-cards.js";

/** @import { Place, Point } from "./layout.js" */

/** @type {Partial<Record<SeatView["state"], string>>} */
const STATE_WORDS = {
  folded: "Folded",
  waiting: "Waits for blind",
  sitting_out: "Sitting out",
  out_of_chips: "Out of chips",
};

/** @type {Record<BotNotice["kind"], string>} */
const NOTICE_WORDS = { loading: "loading", failed: "failed", stand_in: "stand-in" };

/** @param {number} index @param {TableGame["freeSeat"]} freeSeat */
export function mountSeat(index, freeSeat) {
  const seatCards = mountSeatCards();
  const avatar = h("span.avatar", { "aria-hidden": "true" });
  const who = h("div.who");
  const total = h("span.total.hide-empty");
  const timerBar = h("span.timer-bar");
  const nameplate = h("div.nameplate.inline", who, total, timerBar);
  const marks = h("span.marks.centred.hide-empty");
  const time = h("span.time.hide-empty", { role: "timer" });
  const holding = h("div.holding", avatar, seatCards.element);
  const taken = h("div.taken.inline", nameplate, holding, h("div.line.centred", marks, time));
  const free = h("button.free.inline", { type: "button", onclick: () => freeSeat?.tap(index) });
  const element = h("div.seat", { role: "group", "data-seat": index }, taken, free);

  /** @param {Place} place @param {boolean} nearest */
  function moveTo(place, nearest) {
    position(element, place);
    element.style.setProperty("--card-height", `${place.card}px`);
    element.classList.toggle("below-middle", place.belowMiddle);
    element.classList.toggle("nearest", nearest);
  }

  /** @param {TableView} view @param {(Point & {delay: number}) | null} deal */
  function update(view, deal) {
    const { hand, you } = view;
    const seat = view.seats[index];
    const mine = index === you.seat;
    taken.hidden = !seat;
    free.hidden = Boolean(seat);
    element.setAttribute("aria-label", `Seat ${index + 1}${mine ? ", yours" : ""}`);
    element.dataset.state = seat?.state ?? "free";
    element.classList.toggle("mine", mine);
    element.classList.toggle("acting", hand?.actor === index);
    element.classList.toggle("winner", Boolean(seat?.won));
    seatCards.update(seat?.cards ?? [], hand?.number, deal);
    seatCards.markUpCard(mine && !seat?.total);
    if (!seat) return offerSeat(view);

    avatar.hidden = seat.cards.length > 0;
    redraw(avatar, [seat.name, seat.bot], () => [seat.bot ? icon("bot") : initial(seat.name)]);
    const isHost = seat.member === view.room.host;
    const note = seat.drew === null || !seat.cards.length ? "" : `drew ${seat.drew}`;
    const stack = seat.state === "all_in" && !seat.stack ? "All-in" : shortChips(seat.stack);
    redraw(who, [seat.name, seat.bot, seat.bot_notice, seat.connected, isHost, stack, note], () => [
      h("span.name.centred", numberedName(seat.name), ...badges(seat, isHost)),
      h("span.seat-chips.centred", h("b", stack), note && h("span.note.truncate", note)),
    ]);
    setText(total, mine && you.total && seat.cards.length ? totalWords(you.total) : "");
    const tags = tagsFor(seat, index, view);
    if (redraw(marks, tags, () => tags.map(drawTag)) && deal) {
      animate(marks, [{ transform: "scale(.7)", opacity: 0.4 }, {}], { duration: 180 });
    }
  }

  /** @param {TableView} view */
  function offerSeat(view) {
    const offer = freeSeat?.label(view);
    free.hidden = !offer;
    redraw(free, offer, () => [icon("plus"), offer]);
  }

  /** @param {ReturnType<typeof readClock> | null} reading @param {boolean} stopped */
  function showClock(reading, stopped) {
    timerBar.hidden = !reading;
    const left = reading ? `${reading.banking ? "Bank " : ""}${reading.seconds}s` : "";
    setText(time, reading && stopped ? "Stopped" : left);
    element.classList.toggle("low-time", Boolean(reading && !stopped && reading.seconds <= 5));
    element.classList.toggle("timed", Boolean(reading));
    if (reading) timerBar.style.setProperty("scale", `${reading.fraction} 1`);
  }

  return { element, moveTo, update, showClock };
}

/** @param {SeatView} seat @param {boolean} isHost */
function badges(seat, isHost) {
  const notice = seat.bot_notice;
  if (notice) return [h("span.badge.caution", { title: notice.text }, NOTICE_WORDS[notice.kind])];
  if (seat.bot) return [h("span.badge", "bot")];
  if (!seat.connected) return [h("span.badge.away", "away")];
  return isHost ? [icon("crown"), srOnly("host")] : [];
}

/** @typedef {{kind: string, text: string, amount?: number}} Tag */

/** What lies on the felt in front of a seat. @param {SeatView} seat @param {number} index @param {TableView} view */
function tagsFor(seat, index, { hand, you }) {
  /** @type {Tag[]} */
  const tags = [];
  const acting = hand?.actor === index;
  const shown = index !== you.seat && seat.total;
  const lineIsFull = shown && seat.won && (shown.charlie || shown.bust);
  if (hand?.button === index && seat.cards.length && !lineIsFull) {
    tags.push({ kind: "dealer", text: "D" });
  }
  const total = shown && totalWords({ ...shown, soft: false });
  if (total) tags.push({ kind: shown.bust ? "shown bust" : "shown", text: total });
  if (seat.won) tags.push({ kind: "won", text: `+${shortChips(seat.won)}` });
  if (shown || seat.won) return tags;

  const live = hand !== null && hand.phase !== "over";
  const state = STATE_WORDS[seat.state];
  const did = live && !acting ? capitalised(seat.last_action ?? blindOf(index, hand)) : "";
  if (live && seat.bet) tags.push({ kind: "bet", text: did, amount: seat.bet });
  else if (state || (did && seat.last_action)) tags.push({ kind: "did", text: state ?? did });
  if (acting) tags.push({ kind: "turn", text: "to act" });
  return tags;
}

/** @param {Total} total */
const totalWords = (total) => (total.charlie ? "Charlie" : capitalised(totalInWords(total)));

/** @param {number} index @param {HandView} hand */
function blindOf(index, hand) {
  if (hand.phase !== "round 1") return "";
  return index === hand.big_blind ? "BB" : index === hand.small_blind ? "SB" : "";
}

/** @param {Tag} tag */
function drawTag({ kind, text, amount }) {
  if (kind === "dealer") {
    return h("span.tag.dealer", { role: "img", "aria-label": "Dealer button" }, text);
  }
  return h(
    "span",
    { class: `tag ${kind}` },
    amount ? chipPile(amount, 2) : null,
    // A long amount leaves no space for the verb.
    text && (amount ?? 0) < 10_000 && h("span", `${text} `),
    amount ? h("b", shortChips(amount)) : null,
  );
}

/** A name for a tight space. It is cut short before the number that tells it from a look-alike.
 * @param {string} name */
export function numberedName(name) {
  const [, stem, number] = /^(.*?)( \d{1,4})?$/su.exec(name) ?? [];
  return h("bdi.numbered", h("span.truncate", stem), number);
}

/**
 * Where a turn's clock stands, `elapsed` milliseconds after the server described it.
 * @param {TurnClock} clock @param {number} elapsed
 */
export function readClock({ seconds, left_ms, bank_ms }, elapsed) {
  const banking = elapsed >= left_ms && bank_ms > 0;
  const left = Math.max(0, left_ms - elapsed + (banking ? bank_ms : 0));
  return {
    banking,
    seconds: Math.ceil(left / 1000),
    fraction: Math.min(1, left / (banking ? bank_ms : seconds * 1000)),
  };
}
