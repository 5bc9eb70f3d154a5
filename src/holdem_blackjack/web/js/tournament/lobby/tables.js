import { h, redraw, smallPrint } from "../../lib/dom.js";
import { counted, dotted, shortChips } from "../../lib/format.js";
import { menuRow } from "../../ui/buttons.js";
import { icon } from "../../ui/icons.js";

/** @param {TournamentContext} context */
export function mountTables({ client, feed, navigation }) {
  const list = h("div");
  const hint = smallPrint();
  const element = h("div.tables", list, hint);
  /** @type {Map<number, HTMLElement>} */
  const rows = new Map();

  feed.whileShown(element, ({ tables }) => {
    const { entry } = client.view.you;
    const own = entry?.state === "playing" ? entry.table : null;
    // The buttons outlast the figures in them, so that a tap is not lost to a refresh.
    redraw(list, [tables.map(({ number }) => number), own], () => {
      rows.clear();
      return tables.map(({ number }) => {
        const words = h("span");
        rows.set(number, words);
        if (own !== null && number !== own) return h("div.menu-item", words);
        return menuRow(
          () => navigation.watch(number),
          words,
          own ? "Yours" : "Watch",
          icon("next"),
        );
      });
    });
    for (const table of tables) {
      const ends = new Set([table.smallest_stack, table.largest_stack].map(shortChips));
      const range = `stacks of ${[...ends].join(" to ")}`;
      const about = dotted(counted(table.players, "player"), range);
      const words = /** @type {HTMLElement} */ (rows.get(table.number));
      redraw(words, about, () => [`Table ${table.number} `, h("small", `${about} `)]);
    }
    hint.textContent = tables.length
      ? "You can watch other tables once you are out."
      : "Seats are drawn at the start.";
    hint.hidden = tables.length > 0 && (own === null || tables.length === 1);
  });
  return element;
}
