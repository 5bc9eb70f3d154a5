// The rules on one page, with the club's own, to print for a real table.

import { fill, h, paragraph, smallPrint } from "../../lib/dom.js";
import { capitalised, counted } from "../../lib/format.js";
import { button } from "../../ui/buttons.js";
import { cardRow } from "../../ui/cards.js";
import { dataRow, dataTable } from "../../ui/data-table.js";
import { field, openForm, select, submitButton } from "../../ui/form.js";
import { PRODUCT, showPage } from "../../ui/page.js";
import { CHARLIE_CARDS } from "../../ui/rules.js";
import { pageHeader } from "../layout.js";

/** @type {[RoomKind, string][]} */
const KINDS = [
  ["tournament", "Tournaments"],
  ["cash", "Cash games"],
];

/** @param {ClubClient} club */
export async function showRuleSheet(club) {
  /** @type {RuleSheet[]} */
  const sheets = await Promise.all(KINDS.map(([kind]) => club.get(`rule-sheet?kind=${kind}`)));
  const paper = h("article.rule-sheet");
  const kind = select(KINDS, sheets[0].house_rules.length ? "tournament" : "cash");
  const isSame = String(sheets[0].house_rules) === String(sheets[1].house_rules);
  let { notes } = sheets[0];
  function draw() {
    const shown = { ...sheets[kind.selectedIndex], notes };
    fill(paper, ...sheet(club.view.name, shown));
    paper.style.setProperty("--printed-size", `${pointSize(shown)}pt`);
  }
  kind.addEventListener("change", draw);

  function edit() {
    const text = h("textarea", {
      rows: 8,
      autofocus: true,
      placeholder: "No phones at the table.",
    });
    text.value = notes.join("\n");
    const fields = [
      field("A rule on each line", text),
      smallPrint("The decks, raises and Charlie come from the club’s usual games."),
    ];
    openForm("Your own rules", fields, [submitButton("Save")], async () => {
      const saved = await club.send("PUT", "rule-sheet", { notes: text.value });
      notes = saved.notes.split("\n").filter(Boolean);
      draw();
    });
  }

  const tools = h(
    "div.row.sheet-tools",
    club.view.is_organiser && button("Your own rules", edit),
    button("Print", () => print(), { variant: "primary" }),
  );
  draw();
  const choice = !isSame && field("With the house rules of", kind);
  const header = pageHeader(club, h("h1", "Rule sheet"), smallPrint(club.view.name));
  showPage(
    "Rule sheet",
    h("main.club", header, h("div.rule-sheet-page.stack", tools, choice, paper)),
  );
}

/** Smaller for a club with many rules, so that even in the widest letters they fit one page.
 * @param {RuleSheet} sheet */
function pointSize({ house_rules, notes }) {
  const texts = [house_rules.join("; "), ...notes];
  const lines = texts.reduce((sum, text) => sum + Math.ceil(text.length / 45), 0);
  return lines <= 7 ? 10.5 : lines <= 14 ? 9.5 : 8.5;
}

/** @param {string} title @param {...Child} content */
const part = (title, ...content) => h("section", h("h2", title), ...content);

/** @param {...(string | false)} lines */
const points = (...lines) => h("ul", ...lines.map((line) => line && h("li", line)));

/** @param {string} name The club's @param {RuleSheet} sheet */
function sheet(name, { rules, house_rules, notes }) {
  const { charlie, decks, spread, max_raises } = rules;
  /** @param {string} cards @param {string} title @param {string} text */
  const rank = (cards, title, text) =>
    h("li", cardRow(cards), paragraph(h("b", title), ` ${text}`));
  const range = spread[0] === spread[1] ? `${spread[0]} BB` : `${spread[0]} to ${spread[1]} BB`;
  const changed = house_rules.length > 0 && `${capitalised(house_rules.join("; "))}.`;
  return [
    h("header", h("h1", PRODUCT), paragraph("as played at ", h("bdi", name))),
    paragraph(
      "Hold the best blackjack hand at the showdown, or get everyone else to fold. There is no house. Pictures count 10, an ace 1 or 11, and suits do not matter.",
    ),
    part(
      "Hands, best first",
      h(
        "ol.sheet-ranks",
        rank(
          CHARLIE_CARDS.slice(0, charlie).join(" "),
          "Charlie:",
          `${charlie} cards that total 21 or less. All Charlies tie.`,
        ),
        rank("As Kh", "21, then 20,", "and so on, with any number of cards."),
        rank("Qc 8d 4s", "A bust", "loses to those, but 22 beats 23."),
      ),
    ),
    part(
      "One hand",
      paragraph(
        `Shuffle ${decks === 1 ? "one deck" : `${decks} decks together`}. Everyone pays the ante. The player left of the button adds the small blind, and the next the big blind (BB). Deal from the button’s left, with no burn card.`,
      ),
      dataTable(
        ["Step", "Cards", "Who starts", "Bet or raise"],
        [
          ["Round 1", "One each, face down", "Left of the big blind", "1 BB"],
          ["Round 2", "One each, face up", "Left of the button", "2 BB"],
          ["Draw", "Hit or stand, face down", "Left of the button", "None"],
          ["Round 3", "None", "Left of the button", range],
        ].map(dataRow),
        {},
      ),
      paragraph(
        "Then everyone still in shows. The best hand wins, and equal hands share. The button moves one to the left.",
      ),
    ),
    h(
      "div.sheet-columns",
      part(
        "Betting",
        points(
          `A round allows one bet and ${counted(max_raises, "raise")}. In round 1 the big blind is the bet.`,
          rules.raise_at_least_last
            ? "A round 3 raise must match the largest bet or raise so far."
            : "A round 3 raise may be smaller than the last.",
          "An all-in player can win from each opponent only what they put in. The rest is a side pot.",
          "An all-in of less than half a raise must be called, but does not reopen the betting.",
          rules.button_posts_small_blind
            ? "With two players, the button pays the small blind and starts round 1."
            : "With two players, the button pays the big blind and acts last.",
        ),
      ),
      part(
        "The draw",
        points(
          "Finish your draw before the next player begins. Everyone sees how many cards you take.",
          "A bust is secret. Just say “stand”. You stay in the hand, and may bet, bluff and win.",
          `You may stand on anything. You may not hit once bust, or hold more than ${charlie} cards.`,
          "An all-in player still draws.",
          "There is no doubling, splitting or insurance, and no bonus for a two-card 21.",
        ),
      ),
    ),
    h(
      "section.sheet-house-rules",
      h("h2", "House rules"),
      points(changed, ...notes, !changed && !notes.length && "None. This is the standard game."),
    ),
  ];
}
