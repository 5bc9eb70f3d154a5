// The club page's section on games with real cards.

import { h, redraw, smallPrint } from "../../lib/dom.js";
import { messageOf } from "../../lib/format.js";
import { button, buttonRow, described, menuList } from "../../ui/buttons.js";
import { icon } from "../../ui/icons.js";
import { toast } from "../../ui/toast.js";
import { section } from "../section.js";
import { openNewRealGame, realGameUrl } from "./setup.js";

/** @param {ClubClient} club @returns {ClubPart} */
export function mountRealCards(club) {
  const [list, offers] = [menuList(), h("div.stack.hide-empty")];
  let [seq, isOpening] = [-1, false];

  /** @param {RoomKind} kind */
  const opening = (kind) => async () => {
    if (isOpening) return;
    isOpening = true;
    await openNewRealGame(club, kind).catch((error) => toast(messageOf(error), "alert"));
    isOpening = false;
  };
  /** @param {string} href @param {IconName} symbol @param {string} title @param {string} about */
  const link = (href, symbol, title, about) =>
    h("a.menu-item", { href }, icon(symbol), described(h("bdi", title), about), icon("next"));

  /** @param {RealGameSummary[]} games */
  const draw = (games) =>
    redraw(list, games, () => [
      ...games.map(({ id, kind, name, about }) =>
        link(realGameUrl(club, id), kind === "cash" ? "chips" : "trophy", name, about),
      ),
      link(club.pageUrl("rules"), "help", "Rule sheet", "One page to print, with your house rules"),
    ]);

  /** @param {ClubView} view */
  async function update(view) {
    redraw(offers, view.is_organiser, () =>
      view.is_organiser
        ? [
            smallPrint("Keep the clock and the score at a real table. It counts for the season."),
            buttonRow(
              button("Run a clock", opening("tournament")),
              button("Keep a ledger", opening("cash")),
            ),
          ]
        : [],
    );
    if (view.seq === seq) return;
    /** @type {RealGames | null} */
    const reply = await club.get("real-games").catch(() => null);
    if (!reply) return;
    seq = view.seq;
    draw(reply.games);
  }

  draw([]);
  return { element: section("Real cards", offers, list), update };
}
