// Where things go on the felt. Sizes are pixels before the whole table is scaled to fit.

const SEAT_WIDTH = 114;
const OWN_SEAT_WIDTH = 214;
/** A seat's height apart from its cards: the nameplate, the line for bets, and their gaps. */
const SEAT_BASE_HEIGHT = 57;
const OWN_SEAT_BASE_HEIGHT = 60;
const SMALLEST_CARD = 36;
const SMALLEST_OWN_CARD = 62;
const LARGEST_CARD = 54;
const LARGEST_OWN_CARD = 78;
const MARGIN = 3;
/** How many free seats make a table look lopsided. */
const SPARSE_FROM = 3;

/**
 * The wide table's left-hand seats, clockwise, by how many others there are. Each runs from -1 to
 * 1 across and down the table. The right mirrors the left, and an odd seat goes at the top.
 * @type {[number, number][][]}
 */
// prettier-ignore
const WIDE_LEFT = [
  [],
  [],
  [[-0.7, -0.85]],
  [[-1, -0.1]],
  [[-1, 0.2], [-0.45, -1]],
  [[-0.95, 0.6], [-0.9, -0.65]],
  [[-0.8, 0.98], [-1, -0.15], [-0.4, -1]],
  [[-0.78, 1], [-1, 0], [-0.62, -1]],
  [[-0.78, 1], [-1, 0], [-0.8, -1], [-0.27, -1]],
];

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {width: number, height: number, card: number, belowMiddle: boolean}} Place */
/** @typedef {ReturnType<typeof layOut>} Layout */

/**
 * The seats to draw, clockwise from `nearest`. So that a few players spread around a big table,
 * a run of free seats shrinks to one, or to none where they cannot be tapped.
 * @param {TableView} view @param {number} nearest @param {boolean} offersSeats
 */
export function seatsToPlace({ seats, you, room }, nearest, offersSeats) {
  const all = seats.map((_, step) => (nearest + step) % seats.length);
  const mayChoose = offersSeats && (you.seat === null || room.status === "lobby");
  if (mayChoose || seats.filter((seat) => !seat).length < SPARSE_FROM) return all;
  return all.filter((seat, step) => !step || seats[seat] || (offersSeats && seats[all[step - 1]]));
}

/**
 * Place `count` seats clockwise from the viewer's own, at the bottom, so that none overlap.
 * @param {number} availableWidth @param {number} availableHeight @param {number} count
 * @param {number} [textZoom] How much larger than asked the browser draws the seats' text
 */
export function layOut(availableWidth, availableHeight, count, textZoom = 1) {
  const [base, ownBase] = [SEAT_BASE_HEIGHT * textZoom, OWN_SEAT_BASE_HEIGHT * textZoom];
  const others = count - 1;
  const wide = availableWidth > availableHeight * 1.2;
  const rows = wide ? 2 : Math.max(3, Math.ceil(others / 2));
  const leastWidth = wide ? 560 : 360;
  const leastHeight = rows * (base + SMALLEST_CARD) + ownBase + SMALLEST_OWN_CARD + 2 * MARGIN;
  const fit = Math.min(availableWidth / leastWidth, availableHeight / leastHeight);
  // A large screen spends part of its room on size and the rest on space.
  const scale = fit > 1 ? fit ** 0.62 : fit;
  const width = Math.min(availableWidth / scale, wide ? 860 : 480);
  // Enlarged text may need more height than the table would otherwise take.
  const mostHeight = Math.max(leastHeight, wide ? width * 0.62 : 680);
  const height = Math.min(availableHeight / scale, mostHeight);
  const growth = (height - leastHeight) / (rows + 1) / (wide ? 2.5 : 1.6);
  const card = Math.min(SMALLEST_CARD + growth, LARGEST_CARD);
  const ownCard = Math.min(SMALLEST_OWN_CARD + growth, LARGEST_OWN_CARD);
  const size = { width: SEAT_WIDTH, height: base + card, card };
  const ownHeight = ownBase + ownCard;
  const margin = Math.min(MARGIN + Math.min(width - leastWidth, height - leastHeight) / 10, 14);
  const reach = (width - SEAT_WIDTH) / 2 - Math.max(margin, 2 * MARGIN);
  const top = margin + size.height / 2;
  const ownTop = height - margin - ownHeight;

  /** @returns {Point[]} */
  function wideLeft() {
    const drop = height / 2 - top;
    return WIDE_LEFT[others].map(([x, y]) => ({ x: x * reach, y: height / 2 + y * drop }));
  }

  /** @returns {Point[]} */
  function tallLeft() {
    const sides = Math.ceil(others / 2) - 1;
    const first = margin + size.height;
    const step = (ownTop - first) / sides;
    const column = Array.from({ length: sides }, (_, row) => ({
      x: -reach,
      y: ownTop - (row + 0.5) * step,
    }));
    return others % 2 ? column : [...column, { x: -reach * 0.58, y: top }];
  }

  const left = wide ? wideLeft() : tallLeft();
  const right = left.map(({ x, y }) => ({ x: -x, y })).reverse();
  const ring = [...left, ...(others % 2 ? [{ x: 0, y: top }] : []), ...right];
  const own = { width: OWN_SEAT_WIDTH, height: ownHeight, card: ownCard, belowMiddle: true };
  /** @type {Place[]} */
  const places = [
    { ...own, x: width / 2, y: ownTop + ownHeight / 2 },
    ...ring.map((point) => ({
      ...size,
      x: width / 2 + point.x,
      y: point.y,
      belowMiddle: wide && point.y > height * 0.62,
    })),
  ];
  const middleTop = margin + size.height;
  const middle = {
    x: width / 2,
    y: (middleTop + ownTop) / 2,
    width: Math.min(2 * reach * (wide ? 0.9 : 1) - SEAT_WIDTH - 4, 340),
    height: ownTop - middleTop,
  };
  return { wide, scale, width, height, places, middle };
}

/** @param {HTMLElement} element @param {Point & {width: number, height: number}} box */
export function position(element, { x, y, width, height }) {
  const edges = { left: x - width / 2, top: y - height / 2, width, height };
  for (const [name, value] of Object.entries(edges)) element.style.setProperty(name, `${value}px`);
}
