// Adding a game that was played outside the club: which one, and who its players are.

import { h, paragraph, setText, smallPrint } from "../../lib/dom.js";
import { dotted, messageOf } from "../../lib/format.js";
import { described, menuList, menuRow } from "../../ui/buttons.js";
import { openDialog } from "../../ui/dialog.js";
import { field, form, openForm, problemLine, select, submitButton } from "../../ui/form.js";
import { toast } from "../../ui/toast.js";
import { mountLoaded } from "../loading.js";
import { day } from "./words.js";

const NEW_MEMBER = "new";

/** @param {ClubClient} club */
export function openPastGames(club) {
  const problem = problemLine();
  const link = h("input", { required: true, autocomplete: "off", inputmode: "url" });

  /** @param {string} room */
  async function choose(room) {
    const game = await club.get(`past-games/${room}`);
    if (!dialog.element.open) return;
    dialog.close();
    openPlayers(club, game);
  }

  /** @param {PastGameChoice} game */
  function row({ room, name, kind, updated_at }) {
    const about = dotted(day(updated_at), kind === "cash" ? "cash game" : "tournament");
    const onclick = () => choose(room).catch((error) => setText(problem, messageOf(error)));
    return menuRow(onclick, described(h("bdi", name), about));
  }

  const load = () => club.get("past-games");
  const own = mountLoaded(h("div"), club, load, (/** @type {PastGameChoices} */ { games }) => [
    games.length ? menuList(...games.map(row)) : smallPrint("You have no other finished games."),
  ]);
  async function chooseByLink() {
    const room = link.value.toLowerCase().match(/(?:\/r\/|^\s*)([a-z0-9]{22})\b/)?.[1];
    if (!room) throw new Error("That is not a game’s link.");
    await choose(room);
  }
  const fields = [field("Or paste a game’s link", link)];
  const byLink = form(fields, [submitButton("Find the game")], chooseByLink, problem);
  const dialog = openDialog("Add a past game", own.element, byLink);
  own.reload();
}

/** @param {ClubClient} club @param {PastGame} game */
function openPlayers(club, { room, name: title, players }) {
  /** @type {[string, string][]} */
  const members = club.view.members.map((member) => [member.id, member.name]);
  const choices = players.map(({ player, name, member }) => {
    /** @type {[string, string][]} */
    const past =
      member && !members.some(([id]) => id === member) ? [[member, "A past member"]] : [];
    const others = /** @type {[string, string][]} */ ([
      [NEW_MEMBER, "A new member"],
      ["", "Not a member"],
    ]);
    return { player, name, who: select([...others, ...past, ...members], member ?? NEW_MEMBER) };
  });
  const fields = [
    paragraph("It will count in the present season. Who was each player?"),
    ...choices.map(({ name, who }) => field(name, who)),
  ];
  openForm(title, fields, [submitButton("Add the game")], async () => {
    const chosen = Object.fromEntries(
      choices.map(({ player, who }) => [player, who.value || null]),
    );
    await club.send("POST", `past-games/${room}`, { members: chosen });
    setTimeout(() => toast(`${title} has been added.`));
  });
}
