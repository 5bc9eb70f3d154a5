// The hands that I have shared, each with a way to withdraw its link.

import { fill, h, paragraph, smallPrint } from "../../lib/dom.js";
import { dotted } from "../../lib/format.js";
import { button } from "../../ui/buttons.js";
import { cardRow } from "../../ui/cards.js";
import { openLoaded } from "../../ui/links.js";
import { toastError } from "../../ui/toast.js";
import { reviews } from "../review/api.js";

const NONE = "You share no hands. Share, above a hand’s replay, makes a link to it.";
const ABOUT = "Anyone with one of these links can replay the hand, until you withdraw it.";

export const openSharedLinks = () =>
  openLoaded("My shared links", async () => {
    const { shares } = await reviews.shares();
    if (!shares.length) return [paragraph(NONE)];
    return [smallPrint(ABOUT), h("ul.shared-links", ...shares.map(row))];
  });

/** A withdrawn one keeps its place, so that a second tap cannot reach the next.
 * @param {ListedShare} share */
function row({ id, url, session, hand, cards }) {
  const name = dotted(hand !== null && `Hand ${hand}`, session);
  const held = cardRow(cards.join(" "));
  const control = button("Withdraw", withdraw);
  control.setAttribute("aria-label", `Withdraw ${name}`);
  const item = h("li", held, h("a", { href: url, target: "_blank" }, name), control);

  async function withdraw() {
    try {
      await reviews.withdraw(id);
    } catch (error) {
      return toastError(error);
    }
    const outcome = h("p.hint", { tabindex: -1 }, "Withdrawn");
    fill(item, held, h("span", name), outcome);
    outcome.focus();
  }

  return item;
}
