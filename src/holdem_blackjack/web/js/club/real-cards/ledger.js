// A cash game's buy-ins and final stacks.

import { h, redraw, setText } from "../../lib/dom.js";
import { chips, signed } from "../../lib/format.js";
import { button, iconButton, menuList } from "../../ui/buttons.js";
import { figures } from "../../ui/data-table.js";
import { openMenu } from "../../ui/dialog.js";
import { numberInput } from "../../ui/form.js";
import { toastError } from "../../ui/toast.js";
import { section } from "../layout.js";
import { openAddPlayers, openRename } from "./setup.js";

/** @typedef {import("./client.js").RealGameClient<RealCashView>} CashClient */

/** @param {CashClient} game */
export function mountLedger(game) {
  const totals = h("dl.figures");
  const verdict = h("p", { role: "status" });
  const list = h("ul.real-ledger");
  const add = button("Add players", () => openAddPlayers(game), { symbol: "plus" });
  const headings = h(
    "div.real-ledger-headings",
    { "aria-hidden": "true" },
    h("span", "Bought in"),
    h("span", "Final stack"),
  );
  /** A row lasts as long as its player, so that what is being typed survives a poll.
   * @type {Map<number, ReturnType<typeof mountLine>>} */
  const lines = new Map();

  /** @param {RealCashView} view */
  function update({ players, settings, why_unfinished }) {
    /** @param {"bought" | "final"} column */
    const sum = (column) => players.reduce((total, player) => total + (player[column] ?? 0), 0);
    const isComplete = players.every(({ final }) => final !== null);
    const pairs = [
      ["Bought in", chips(sum("bought"))],
      ["Final stacks", chips(sum("final"))],
      isComplete
        ? ["Difference", signed(sum("final") - sum("bought"))]
        : ["Still to count", chips(sum("bought") - sum("final"))],
    ];
    redraw(totals, pairs, () => figures(pairs));
    setText(
      verdict,
      why_unfinished ?? `It balances. The big blind is ${chips(settings.big_blind)}.`,
    );
    verdict.className = isComplete && why_unfinished ? "unbalanced" : "";
    const rows = players.map((player) => {
      const line = lines.get(player.number) ?? mountLine(game, player);
      lines.set(player.number, line);
      line.update(player);
      return line.element;
    });
    redraw(
      list,
      players.map(({ number }) => number),
      () => rows,
    );
    add.hidden = !game.canChange;
  }

  const summary = h("div.clock-card.felt.balance", totals, verdict);
  return {
    top: [summary],
    rest: [section("Ledger", h("div", headings, list), add)],
    foot: [],
    update,
  };
}

/** @param {CashClient} game @param {RealLedgerLine} player */
function mountLine(game, player) {
  const name = h("button.truncate", { type: "button", onclick: () => openPlayer(game, player) });
  const net = h("span.net");
  const inputs = { bought: numberInput("", 0), final: numberInput("", 0) };
  const problem = h("p.problem.hide-empty", { role: "alert" });
  const rebuy = iconButton("plus", "", async () => {
    await game.settled();
    const bought = player.bought + game.view.settings.buy_in;
    await game.acting({ type: "set_chips", player: player.number, bought })();
  });
  /** The fields whose text the server does not have yet. @type {Set<HTMLInputElement>} */
  const edited = new Set();
  inputs.final.required = false;

  for (const column of /** @type {const} */ (["bought", "final"])) {
    const input = inputs[column];
    input.addEventListener("input", () => edited.add(input));
    input.addEventListener("focus", () => input.select());
    input.addEventListener("change", async () => {
      const [text, amount] = [input.value, input.valueAsNumber];
      setText(problem, input.value ? input.validationMessage : "");
      if (input.value && Number.isNaN(amount)) return;
      const action = { [column]: text ? amount : column === "bought" ? 0 : null };
      await game.act({ type: "set_chips", player: player.number, ...action }).catch(toastError);
      if (input.value === text) edited.delete(input);
      update(player);
    });
  }

  /** @param {RealLedgerLine} line */
  function update(line) {
    player = line;
    setText(name, line.name);
    const won = line.final === null ? null : line.final - line.bought;
    setText(net, won === null ? "" : signed(won));
    net.dataset.sign = String(Math.sign(won ?? 0));
    inputs.bought.ariaLabel = `${line.name}’s buy-ins`;
    inputs.final.ariaLabel = `${line.name}’s final stack`;
    rebuy.title = `Add a buy-in of ${chips(game.view.settings.buy_in)} for ${line.name}`;
    rebuy.ariaLabel = rebuy.title;
    for (const column of /** @type {const} */ (["bought", "final"])) {
      const [input, amount] = [inputs[column], line[column]];
      const text = amount === null ? "" : chips(amount);
      if (!edited.has(input) && input.value !== text) input.value = text;
      input.readOnly = !game.canChange;
    }
    name.disabled = rebuy.hidden = !game.canChange;
  }

  const element = h(
    "li",
    h("div.who", name, net),
    h("div.inline", inputs.bought, rebuy),
    inputs.final,
    problem,
  );
  return { element, update };
}

/** @param {CashClient} game @param {RealLedgerLine} player */
function openPlayer(game, player) {
  const remove = game.acting({ type: "remove", player: player.number });
  openMenu(player.name, (row) => [
    menuList(
      row("settings", "Change the name", () => openRename(game, player)),
      row("trash", "Remove, as never entered", remove),
    ),
  ]);
}
