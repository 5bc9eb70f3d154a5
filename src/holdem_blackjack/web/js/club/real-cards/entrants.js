// A tournament's players by table, and the moves that keep the tables in balance.

import { h, paragraph, redraw, smallPrint } from "../../lib/dom.js";
import { chips, dotted, ordinal } from "../../lib/format.js";
import { placeNumber } from "../../tournament/words.js";
import { button, menuList } from "../../ui/buttons.js";
import { openMenu } from "../../ui/dialog.js";
import { field, openForm, select, submitButton } from "../../ui/form.js";
import { openRename } from "./setup.js";

/** @import { TournamentClient } from "./tournament.js" */

/** @param {HTMLElement} into @param {TournamentClient} game */
export function drawEntrants(into, game) {
  const { players, tables, status, tournament } = game.view;
  const [hasStarted, { canChange }] = [status !== "lobby", game];

  /** @param {RealEntrantView} player @param {string} lead */
  function row(player, lead) {
    const { number, name, state, entries, has_moved, member, prize } = player;
    const about = dotted(
      prize &&
        `Prize ${chips(prize)}${tournament.entry_open && status !== "ended" ? " so far" : ""}`,
      has_moved && status !== "ended" && "new seat",
      entries > 1 && `${ordinal(entries)} entry`,
      !member && "not a member",
    );
    const who = [h("bdi", name), about && h("small", ` ${about}`)];
    /** @param {string} label @param {string} type */
    function action(label, type) {
      const control = button(label, game.acting({ type, player: number }));
      control.ariaLabel = `${label} ${name}`;
      return control;
    }
    const isIn = state === "playing" && status !== "ended";
    return h(
      "li.inline",
      h("span.number", lead),
      canChange
        ? h("button.who", { type: "button", onclick: () => openEntrant(game, player) }, ...who)
        : h("span.who", ...who),
      canChange && hasStarted && isIn && action("Knock out", "knock_out"),
      canChange && player.can_re_enter && action("Re-enter", "re_enter"),
    );
  }

  /** @param {string} title @param {HTMLElement[]} rows */
  const group = (title, rows) => (rows.length ? [h("h2", title), h("ul", ...rows)] : []);
  const placed = players.filter(({ place }) => place !== null);
  into.classList.add("real-entrants");
  redraw(into, [players, hasStarted, canChange, tournament.entry_open], () => [
    ...tables.flatMap(({ number }) => {
      const seated = players.filter(({ table, place }) => table === number && place === null);
      const rows = seated.map((player) => row(player, String(player.seat)));
      return group(`Table ${number}, by seat`, rows);
    }),
    ...group(
      status === "ended" ? "Results" : "Out, by place",
      placed.map((player) => row(player, placeNumber(player))),
    ),
  ]);
}

/** What the tables need, as a sentence. @param {TableChangeView} due */
export const tableChangeWords = ({ table, to }) =>
  to === null
    ? `Table ${table} breaks after its hand.`
    : `Table ${table}’s next big blind moves to table ${to}.`;

/** @param {HTMLElement} into @param {TournamentClient} game */
export function drawTableChange(into, game) {
  const { due } = game.view;

  /** @param {TableChangeView} change */
  const control = ({ table, to }) =>
    to === null
      ? button("Break the table", game.acting({ type: "break_table", table }), {
          variant: "primary",
        })
      : button("Move a player", () => openMove(game, (p) => p.table === table, to), {
          variant: "primary",
        });

  into.setAttribute("role", "status");
  redraw(into, [due, game.canChange], () => [
    due &&
      h("div.room-notice.inline", paragraph(tableChangeWords(due)), game.canChange && control(due)),
  ]);
}

/** @param {TournamentClient} game @param {(player: RealEntrantView) => boolean} mayMove
 * @param {number} [to] The table, if it is settled */
function openMove(game, mayMove, to) {
  const movers = game.view.players.filter(mayMove);
  const seats = game.view.tables
    .filter(({ number }) => number === (to ?? number))
    .flatMap(({ number, free_seats }) => free_seats.map((seat) => ({ table: number, seat })));
  const who = select(
    movers.map(({ number, name, seat }) => [number, `${name}, in seat ${seat}`]),
    null,
  );
  const where = select(
    seats.map(({ table, seat }, n) => [n, `Table ${table}, seat ${seat}`]),
    null,
  );
  const advice = "Move whoever is due the big blind, to the seat that it will reach soonest.";
  const fields = [
    to !== undefined && smallPrint(advice),
    field("Who moves", who),
    field("To", where),
  ];
  openForm("Move a player", fields, [submitButton("Move")], () =>
    game.act({ type: "move", player: Number(who.value), ...seats[where.selectedIndex] }),
  );
}

/** @param {TournamentClient} game @param {RealEntrantView} player */
function openEntrant(game, player) {
  const { players, tables, status, tournament } = game.view;
  const { number, state } = player;
  const isIn = state === "playing" && status !== "ended";
  const lastOut = players.find((other) => other.state === "out");
  const tie = game.acting({ type: "knock_out", player: number, tied: true });
  const hasFreeSeat = tables.some(({ free_seats }) => free_seats.length);
  openMenu(player.name, (row) => [
    menuList(
      isIn && lastOut && row("flag", `Knock out, tied with ${lastOut.name}`, tie),
      isIn && hasFreeSeat && row("grid", "Move", () => openMove(game, (p) => p.number === number)),
      row("settings", "Change the name", () => openRename(game, player)),
      row("trash", "Remove, as never entered", game.acting({ type: "remove", player: number })),
    ),
    state === "out" &&
      !player.can_re_enter &&
      tournament.ended_by === null &&
      smallPrint("To allow a re-entry, change the late entry and re-entries in the settings."),
  ]);
}
