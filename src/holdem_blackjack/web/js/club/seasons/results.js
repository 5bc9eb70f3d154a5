// The club's past games, the latest first.

import { h } from "../../lib/dom.js";
import { button, iconButton, menuRow } from "../../ui/buttons.js";
import { icon } from "../../ui/icons.js";
import { section } from "../layout.js";
import { openGame } from "./game.js";
import { mountLoaded } from "../loading.js";
import { openPastGames } from "./past-game.js";
import { aboutGame, gameBadges, listed } from "./words.js";

const [LATEST, PAGE] = [3, 10];

/** @param {ClubClient} club @returns {ClubPart} */
export function mountLatestResults(club) {
  const load = () => club.get(`results?most=${LATEST}`);
  return mountLoaded(h("div.hide-empty"), club, load, (/** @type {GameList} */ { games }) => [
    games.length > 0 && section("Latest results", gameRows(club, games)),
  ]);
}

/** @param {ClubClient} club @returns {ClubPart} */
export function mountResults(club) {
  let skip = 0;
  const load = async () => ({ skip, ...(await club.get(`results?skip=${skip}&most=${PAGE}`)) });
  const list = mountLoaded(h("div.stack"), club, load, (/** @type {GameList} */ page) => [
    club.view.is_organiser &&
      button("Add a past game", () => openPastGames(club), { symbol: "plus" }),
    page.games.length ? gameRows(club, page.games) : h("p.empty", "No game has finished yet."),
    (skip > 0 || page.more) && pager(page),
  ]);

  /** @param {GameList} page */
  function pager({ games, more }) {
    /** @param {number} to */
    const turn = (to) => () => ((skip = to), list.reload());
    const later = iconButton("back", "Later games", turn(skip - PAGE));
    const earlier = iconButton("next", "Earlier games", turn(skip + PAGE));
    [later.disabled, earlier.disabled] = [!skip, !more];
    return h("div.pager.inline", later, `${skip + 1}–${skip + games.length}`, earlier);
  }

  return { element: section("Results", list.element), update: list.update };
}

/** @param {ClubClient} club @param {GameListing[]} games */
function gameRows(club, games) {
  const rows = games.map((game) => {
    const won = game.winners.length > 0 && h("small.winner", ` Won by ${listed(game.winners)}`);
    const about = h("small", ` ${aboutGame(game)}`);
    const words = h("span", h("bdi", game.name), ...gameBadges(game), won, about);
    return h(
      "li",
      menuRow(() => openGame(club, game), words, icon("next")),
    );
  });
  return h("ul.club-list", ...rows);
}
