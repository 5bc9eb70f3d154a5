import { h } from "../lib/dom.js";
import { mountEffects } from "./effects.js";
import { layOut, position, seatsToPlace } from "./layout.js";
import { mountPot } from "./pot.js";
import { mountSeat, readClock } from "./seat.js";
import { warnOfTime } from "./sounds.js";

const TICK_MS = 200;
const DEAL_STEP_MS = 45;
const SAMPLE_PX = 13;
const SIZE_WHILE_HIDDEN = { clientWidth: 360, clientHeight: 480 };

/** @param {TableClient} client @param {TableGame} game @param {AbortSignal} leaving */
export function mountTable(client, game, leaving) {
  const middle = mountPot(game);
  const effects = mountEffects();
  const ring = h("div");
  const tabletop = h("div.tabletop.felt");
  // Some browsers enlarge all text, whatever size it is given. This shows by how much.
  const textProbe = h("span.text-probe", "0");
  const scaled = h("div.table-scaled", textProbe, tabletop, middle.element, ring, effects.element);
  const element = h("section.table", { "aria-label": "Table" }, scaled);
  /** @type {ReturnType<typeof mountSeat>[]} */
  let seats = [];
  let nearest = 0;
  /** The seats that have a place on the felt, clockwise from the nearest. @type {number[]} */
  let placed = [];
  let layout = layOut(SIZE_WHILE_HIDDEN.clientWidth, SIZE_WHILE_HIDDEN.clientHeight, 2);
  /** @type {TableView | undefined} */
  let shown;

  /** @param {number} seat */
  const placeOf = (seat) => layout.places[Math.max(0, placed.indexOf(seat))];

  function arrange() {
    // While the table is out of sight any size will do, but each seat still needs a place.
    const area = element.clientHeight ? element : SIZE_WHILE_HIDDEN;
    const textZoom = Math.max(1, textProbe.offsetHeight / SAMPLE_PX);
    layout = layOut(area.clientWidth, area.clientHeight, Math.max(placed.length, 2), textZoom);
    const { width, height } = layout;
    position(scaled, { x: element.clientWidth / 2, y: element.clientHeight / 2, width, height });
    scaled.style.setProperty("transform", `scale(${layout.scale})`);
    scaled.style.setProperty("--text-zoom", String(textZoom));
    scaled.classList.toggle("wide", layout.wide);
    scaled.classList.toggle("cramped", layout.middle.height < 150);
    position(middle.element, layout.middle);
    seats.forEach((seat, index) => {
      seat.element.hidden = !placed.includes(index);
      seat.moveTo(placeOf(index), index === nearest);
    });
  }

  function tick() {
    if (!shown) return;
    const { hand, you } = shown;
    const stopped = Boolean(client.stoppedAt);
    const elapsed = (client.stoppedAt ?? performance.now()) - client.receivedAt;
    const clock = client.online || stopped ? hand?.clock : null;
    const reading = clock ? readClock(clock, elapsed) : null;
    seats.forEach((seat, index) => seat.showClock(index === hand?.actor ? reading : null, stopped));
    if (reading && !stopped && hand?.actor === you.seat) warnOfTime(reading.seconds);
  }

  /** @param {TableView} view @param {AnyEvent[]} events */
  function moveChips(view, events) {
    for (const event of events) {
      if (event.type === "acted" && event.chips) {
        effects.slideChips(event.chips, placeOf(event.seat), layout.middle);
      }
    }
    if (!events.some((event) => event.type === "awarded")) return;
    view.seats.forEach((seat, index) => {
      if (seat?.won) effects.slideChips(seat.won, layout.middle, placeOf(index), 550);
    });
    if (view.hand?.result?.charlie) effects.celebrateCharlie(layout.middle);
  }

  /** @param {TableView} view @param {AnyEvent[]} events */
  function update(view, events) {
    const isNew = view.seats.length !== seats.length || view.table !== shown?.table;
    if (isNew) {
      seats = view.seats.map((_, index) => mountSeat(index, game.freeSeat));
      effects.clear();
      ring.replaceChildren(...seats.map((seat) => seat.element));
    }
    // The table does not turn under a player who has just lost their seat.
    nearest = view.you.seat ?? (isNew ? 0 : nearest);
    const wanted = seatsToPlace(view, nearest, Boolean(game.freeSeat));
    if (isNew || String(wanted) !== String(placed)) {
      placed = wanted;
      arrange();
    }
    seats.forEach((seat, index) => {
      const { x, y } = placeOf(index);
      const turn = (index - (view.hand?.button ?? 0) - 1 + seats.length) % seats.length;
      const deal = { x: layout.middle.x - x, y: layout.middle.y - y, delay: turn * DEAL_STEP_MS };
      seat.update(view, events.length ? deal : null);
    });
    middle.update(view);
    if (!isNew) moveChips(view, events);
    shown = view;
    tick();
  }

  const resizes = new ResizeObserver(arrange);
  for (const part of [element, textProbe]) resizes.observe(part);
  const ticking = setInterval(tick, TICK_MS);
  leaving.addEventListener("abort", () => clearInterval(ticking));
  return { element, update };
}
