// Every hand of a session, the latest first.

import { h, redraw, srOnly } from "../../lib/dom.js";
import { capitalised, counted, dotted } from "../../lib/format.js";
import { button } from "../../ui/buttons.js";
import { cardRow } from "../../ui/cards.js";
import { checkbox, checkField } from "../../ui/form.js";
import { bigBlinds } from "../format.js";
import { gradeMark } from "../verdict.js";
import { handUrl } from "./api.js";

const PAGE = 50;

/** @param {SessionDetail} session @param {() => unknown} fetchOlder */
export function mountHandList(session, fetchOlder) {
  let most = PAGE;
  /** Kept, so that a verdict's arrival does not take a link from under a finger.
   * @type {Map<number, {row: HTMLElement, result: HTMLElement}>} */
  const rows = new Map();
  const onlyMistakes = checkbox(false);
  onlyMistakes.addEventListener("change", update);
  const list = h("ul.session-hands");
  const more = button("Earlier hands", () => {
    most += PAGE;
    if (session.more && most > wanted().length) fetchOlder();
    update();
  });
  const head = h(
    "div.session-heading",
    h("h2", "All hands"),
    checkField("Only with mistakes", onlyMistakes),
  );

  const wanted = () =>
    session.list.filter(({ review }) => !onlyMistakes.checked || review?.mistakes.length).reverse();

  /** @param {ListedHand} hand */
  function rowFor(hand) {
    const parts = rows.get(hand.number) ?? handRow(session.id, hand);
    rows.set(hand.number, parts);
    redraw(parts.result, hand.review, () => [reviewed(hand.review)]);
    return parts.row;
  }

  function update() {
    const hands = wanted();
    const shown = hands.slice(0, most).map(rowFor);
    const numbers = hands.slice(0, most).map((hand) => hand.number);
    redraw(list, numbers, () => (shown.length ? shown : [h("li.hint", "None.")]));
    more.hidden = hands.length <= most && !session.more;
  }

  return { element: h("section.stack", head, list, more), update };
}

/** @param {string} id @param {ListedHand} hand */
function handRow(id, { number, cards, total, players, net_bb }) {
  const result = h("div");
  const net =
    net_bb === null
      ? h("small", "Unfinished")
      : h("p.net", { "data-sign": Math.sign(net_bb) }, `${bigBlinds(net_bb, { signed: true })} BB`);
  const link = h(
    "a.coach-card",
    { href: handUrl(id, number) },
    h(
      "div",
      h("b", `Hand ${number}`),
      h("small", dotted(capitalised(total), `${players}\u00a0players`)),
    ),
    cards.length > 0 && cardRow(cards.join(" ")),
    h("div.session-result", net, result),
  );
  return { row: h("li", link), result };
}

/** @param {ListedHand["review"]} review */
function reviewed(review) {
  if (!review) return h("small", "Not reviewed");
  const [worst] = [...review.mistakes].sort((a, b) => b.loss_bb - a.loss_bb);
  if (!worst) return h("small", review.decisions ? "No mistakes" : "No decisions");
  return h(
    "small",
    { "data-grade": worst.grade },
    gradeMark(worst.grade),
    srOnly(counted(review.mistakes.length, "mistake")),
    ` cost ${bigBlinds(review.loss_bb)}`,
  );
}
