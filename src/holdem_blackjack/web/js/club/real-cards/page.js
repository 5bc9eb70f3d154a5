// The page of a game with real cards. Every member can follow it, and organisers keep the score.

import { h, paragraph, redraw, setText, smallPrint } from "../../lib/dom.js";
import { isoDay } from "../../lib/format.js";
import { wakeLockSwitch } from "../../lib/wake-lock.js";
import { button, iconButton, linkButton, menuList } from "../../ui/buttons.js";
import { openMenu } from "../../ui/dialog.js";
import { checkbox, checkField, field, openForm, submitButton } from "../../ui/form.js";
import { icon } from "../../ui/icons.js";
import { showPage } from "../../ui/page.js";
import { toast } from "../../ui/toast.js";
import { confirmChange } from "../confirm.js";
import { pageHeader } from "../layout.js";
import { RealGameClient } from "./client.js";
import { mountLedger } from "./ledger.js";
import { openAddPlayers, openSettings } from "./setup.js";
import { mountTournament, tournamentMenu } from "./tournament.js";

/** @param {ClubClient} club @param {string[]} steps */
export async function showRealGame(club, [id]) {
  const game = new RealGameClient(club, await club.get(`real-games/${id}`));
  const body = game.view.kind === "cash" ? mountLedger(game) : mountTournament(game);
  const [title, problem] = [h("h1"), h("p.problem.hide-empty", { role: "alert" })];
  const [ending, undo] = [h("div.stack.hide-empty"), h("div.undo-bar.inline.hide-empty")];
  const menu = iconButton("menu", "Menu", () => openGameMenu(game));
  const header = pageHeader(
    club,
    title,
    smallPrint(h("bdi", club.view.name), " · real cards"),
    menu,
  );
  const content = h("div.club-tab.stack", problem, ...body.top, ending, ...body.rest);
  const foot = h("div.real-foot", ...body.foot, undo);
  showPage(game.view.name, h("main.club.real-game", header, content, foot));
  const keepAwake = wakeLockSwitch();

  game.subscribe((view) => {
    setText(title, view.name);
    body.update(view);
    const isReady = game.canChange && view.why_unfinished === null;
    redraw(ending, [view.is_recorded, isReady], () => [
      isReady && button("Record the results", () => openRecord(game), { variant: "primary" }),
      view.is_recorded &&
        h("p.recorded", { role: "status" }, "Recorded. It counts for the season."),
      view.is_recorded && linkButton("Back to the club", club.pageUrl(), "primary"),
    ]);
    const last = game.canChange ? view.last_change : null;
    redraw(undo, last, () => [
      last && h("p", { role: "status" }, last.text),
      last && button("Undo", game.acting({ type: "undo", change: last.number })),
    ]);
    keepAwake(view.kind === "tournament" && view.status === "running");
  });
  game.poll((text) => setText(problem, text));
}

/** @param {RealGameClient<any>} game */
function openGameMenu(game) {
  const { canChange, club } = game;
  openMenu("Menu", (row) => [
    menuList(
      canChange && row("plus", "Add players", () => openAddPlayers(game)),
      ...(game.view.kind === "tournament" ? tournamentMenu(game, row) : []),
      canChange && row("settings", "Settings", () => openSettings(game)),
      h(
        "a.menu-item",
        { href: club.pageUrl("rules"), target: "_blank" },
        icon("help"),
        "Rule sheet",
      ),
      canChange && row("trash", "Delete this game", () => askToDelete(game)),
    ),
  ]);
}

/** @param {RealGameClient} game */
function askToDelete({ club, path }) {
  const detail = "All that was entered is lost, and nothing counts for the season.";
  async function discard() {
    await club.send("DELETE", path);
    location.assign(club.pageUrl());
  }
  confirmChange("Delete this game?", detail, "Delete", discard, "danger", "Keep it");
}

/** @param {RealGameClient} game */
async function openRecord(game) {
  await game.settled();
  const { version, played_at, players, why_unfinished } = game.view;
  if (why_unfinished) return toast(why_unfinished, "alert");
  const setUpOn = isoDay(new Date(1000 * played_at));
  // This device's clock may be behind the server's.
  const max = isoDay(new Date(Math.max(Date.now(), 1000 * played_at)));
  const day = h("input", { type: "date", required: true, value: setUpOn, max });
  const newcomers = players.filter(({ member }) => !member).map(({ name }) => name);
  const join = checkbox(true);
  const who = new Intl.ListFormat("en").format(newcomers);
  const fields = [
    paragraph("The game then counts for the season, where an organiser can still correct it."),
    field("Played on", day),
    newcomers.length > 0 &&
      checkField(`Add ${who} to the club, so that they are in the standings`, join),
  ];
  openForm("Record the results", fields, [submitButton("Record")], () =>
    game.request("POST", "/record", {
      version,
      add_members: join.checked,
      played_at: day.value === setUpOn ? null : new Date(`${day.value}T12:00`).getTime() / 1000,
    }),
  );
}
