import { h, redraw } from "../../lib/dom.js";
import { counted } from "../../lib/format.js";
import { confirm } from "../../room/confirm.js";
import { openAddBot } from "../../room/moderation.js";
import { menuItem, menuList, menuSwitch } from "../../ui/buttons.js";
import { openDialog } from "../../ui/dialog.js";
import { screenLink } from "../big-screen/link.js";
import { startTournament } from "../entering.js";
import { mountSpectators } from "../lobby/spectators.js";
import { mountStandings } from "../lobby/standings.js";
import { openSettings } from "../setup/dialogs.js";
import { openFinish } from "./finish.js";
import * as questions from "./questions.js";

/** @param {TournamentContext} context */
export function openHostControls(context) {
  const { client, defaults, feed } = context;
  const menu = menuList();
  const dialog = openDialog("Host controls", menu, h("h3", "Players"));
  dialog.body.append(
    mountStandings(context, dialog.closed),
    mountSpectators(context, dialog.closed),
  );
  /** @type {StandingView[]} */
  let noShows = [];
  /** @type {ReturnType<typeof confirm>} */
  let askedAboutNoShows;
  /** @param {ClientMessage} command */
  const send = (command) => () => client.send(command) && dialog.close();
  /** @param {(view: TournamentView) => Question | null} getQuestion */
  const asking = (getQuestion) => () => confirm(client, getQuestion, dialog.close);
  const removeNoShows = () =>
    (askedAboutNoShows = asking(() => questions.removeNoShows(noShows))());

  function draw() {
    const { room, you, tournament } = client.view;
    if (!you.is_host || room.status === "ended") return dialog.close();
    const { status, locked, ending } = room;
    const { on_break, entry_open } = tournament;
    const started = status !== "lobby";
    const mayRefit = started && Boolean(tournament.refit);
    const expect = questions.levelFacts(client.view);
    const moveOn = send({ type: "next_level", expect });
    function skip() {
      if (on_break) return menuItem("skip", "End the break", moveOn);
      if (tournament.level.break_after) return menuItem("skip", "Start the break", moveOn);
      return menuItem("skip", "Next level", asking(questions.nextLevel));
    }
    redraw(menu, [status, locked, ending, expect, entry_open, noShows.length, mayRefit], () => [
      status === "running"
        ? menuItem("pause", "Pause", send({ type: "pause" }))
        : menuItem("play", started ? "Resume" : "Start", () =>
            startTournament(client, dialog.close),
          ),
      started && skip(),
      menuItem("settings", "Settings", () => openSettings(client, defaults)),
      entry_open && !ending && menuItem("bot", "Add a bot", () => openAddBot(client, defaults)),
      noShows.length > 0 &&
        menuItem("leave", `Remove ${counted(noShows.length, "no-show")}`, removeNoShows),
      mayRefit && menuItem("trophy", "Refit the payouts", asking(questions.refit)),
      menuSwitch("lock", room.club ? "Club members only" : "Lock the room", locked, () =>
        client.send({ type: "lock", locked: !locked }),
      ),
      screenLink(client),
      ending && menuItem("play", "Play on after this hand", send({ type: "end", cancel: true })),
      started
        ? menuItem("flag", ending ? "Finish now" : "Finish early", () =>
            openFinish(client, dialog.close),
          )
        : menuItem("flag", "Cancel the tournament", asking(questions.cancel)),
    ]);
  }

  /** @param {TournamentLobby} lobby */
  function findNoShows({ standings, room }) {
    noShows = standings.filter(({ no_show, member }) => no_show && member !== room.absent_host);
    askedAboutNoShows?.update();
    draw();
  }

  feed.whileShown(menu, findNoShows, dialog.closed);
  dialog.onClose(client.subscribe(draw));
}
