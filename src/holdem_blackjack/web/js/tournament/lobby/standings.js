import { h, redraw, setText } from "../../lib/dom.js";
import { chips, dotted } from "../../lib/format.js";
import { button, iconButton } from "../../ui/buttons.js";
import { dataTable } from "../../ui/data-table.js";
import { icon } from "../../ui/icons.js";
import { openEntrant } from "../host/entrant.js";
import { placeNumber } from "../words.js";

const PAGE = 20;

/** Every entry, a page at a time. A row lasts as long as it is on the page, and so does its focus.
 * @param {TournamentContext} context @param {AbortSignal} [until] */
export function mountStandings(context, until) {
  const { client, feed } = context;
  /** @type {Map<StandingView["entry"], ReturnType<typeof standingRow>>} */
  let rows = new Map();
  /** @type {StandingView[]} */
  let standings = [];
  let page = 0;
  let followingMe = false;

  const search = h("input", {
    type: "search",
    placeholder: "Find a player",
    "aria-label": "Find a player",
    oninput: () => turnTo(0),
  });
  const findMe = button("Find me", () => {
    [search.value, followingMe] = ["", true];
    draw();
    body.querySelector(".me")?.scrollIntoView({ block: "nearest" });
  });
  const range = h("span");
  const pager = h(
    "div.pager.inline",
    iconButton("back", "Previous page", () => turnTo(page - 1)),
    range,
    iconButton("next", "Next page", () => turnTo(page + 1)),
  );
  const finder = h("div.finder", { hidden: true }, search, findMe, pager);
  const table = dataTable(["#", "Player", "Chips", "Prize"], []);
  const [body] = table.tBodies;
  const empty = h("p.empty", "Loading…");
  const element = h("div.standings", finder, table, empty);
  table.hidden = true;

  /** @param {number} wanted */
  function turnTo(wanted) {
    [page, followingMe] = [wanted, false];
    draw();
  }

  function draw() {
    const { you, room, tournament } = client.view;
    const sought = search.value.trim().toLowerCase();
    const found = standings.filter(({ name }) => name.toLowerCase().includes(sought));
    const mine = standings.findIndex(({ member }) => member === you.member);
    if (followingMe) page = Math.floor(mine / PAGE);
    page = Math.max(0, Math.min(page, Math.ceil(found.length / PAGE) - 1));
    const shown = found.slice(page * PAGE, (page + 1) * PAGE);

    finder.hidden = standings.length <= PAGE && !sought;
    findMe.hidden = mine < 0;
    pager.hidden = found.length <= PAGE;
    const before = page * PAGE;
    setText(
      range,
      `${chips(before + 1)}–${chips(before + shown.length)} of ${chips(found.length)}`,
    );
    table.hidden = !shown.length;
    empty.hidden = !table.hidden;
    setText(empty, sought ? "Nobody has that name." : "Nobody has entered.");
    table.classList.toggle("no-places", !standings.some(({ place }) => place));
    table.classList.toggle("no-prizes", !standings.some(({ prize }) => prize));
    table.classList.toggle("no-chips", room.status === "lobby" || tournament.ended_by === "play");
    drawRows(shown);
  }

  /** @param {StandingView[]} shown */
  function drawRows(shown) {
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    const kept = rows;
    rows = new Map();
    shown.forEach((standing, index) => {
      const row = kept.get(standing.entry) ?? standingRow(() => openEntrant(context, standing));
      rows.set(standing.entry, row);
      row.update(standing, client.view);
      const occupant = body.children[index] ?? null;
      if (occupant !== row.element) body.insertBefore(row.element, occupant);
    });
    while (body.children.length > shown.length) body.lastElementChild?.remove();
    if (body.contains(focused)) focused.focus({ preventScroll: true });
  }

  /** @param {TournamentLobby} lobby */
  function update(lobby) {
    standings = lobby.standings;
    draw();
  }

  feed.whileShown(element, update, until);
  return element;
}

/** @param {() => void} onManage what a host's tap on the name does */
function standingRow(onManage) {
  const [place, stack, prize] = [h("td"), h("td"), h("td.prize")];
  const name = h("span.entrant.inline");
  const note = h("small");
  const words = h("span", name, " ", note);
  const player = h("th", { scope: "row" });
  const element = h("tr", place, player, stack, prize);

  /** @param {StandingView} standing @param {TournamentView} view */
  function update(standing, view) {
    const { you, room } = view;
    const isYou = standing.member === you.member;
    const isOver = room.status === "ended";
    const isOut = standing.state === "out";
    const manages = you.is_host && !isOver;
    element.classList.toggle("me", isYou);
    element.classList.toggle("out", isOut && !isOver);
    setText(place, placeNumber(standing));
    setText(stack, isOut ? "Out" : chips(standing.chips));
    setText(prize, standing.prize ? chips(standing.prize) : "");
    setText(note, noteOn(standing, view));
    const isAway = !standing.connected && !isOut && !isOver;
    const badges = [
      isYou && "you",
      standing.member === room.host && "host",
      standing.bot && "bot",
      isAway && "away",
    ];
    redraw(name, [standing.name, badges], () => [
      h("bdi.truncate", standing.name),
      ...badges.flatMap((word) => (word ? [" ", h("span", { class: `badge ${word}` }, word)] : [])),
    ]);
    redraw(player, manages, () => [
      manages
        ? h("button.inline", { type: "button", onclick: onManage }, words, icon("next"))
        : words,
    ]);
  }

  return { element, update };
}

/** @param {StandingView} standing @param {TournamentView} view */
function noteOn({ state, table, attempt, withdrawn, no_show, sitting_out }, { tournament }) {
  const isIn = state === "playing";
  return dotted(
    isIn && tournament.tables > 1 && `table ${table}`,
    isIn && (no_show ? "no-show" : sitting_out && "sitting out"),
    attempt > 1 && `entry ${attempt}`,
    withdrawn && "withdrawn",
  );
}
