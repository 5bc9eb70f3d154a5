import { openAddBot } from "../../dialogs/add-bot.js";
import { h, redraw } from "../../lib/dom.js";
import { counted } from "../../lib/format.js";
import { menuItem, menuSwitch } from "../../ui/buttons.js";
import { ask, openDialog } from "../../ui/dialog.js";
import { mountOnlookers } from "../lobby/onlookers.js";
import { mountStandings } from "../lobby/standings.js";
import { screenLink } from "../screen/link.js";
import { openSettings } from "../setup/dialogs.js";
import { stakes } from "../words.js";
import { openFinish } from "./finish.js";

/** @import { Venue } from "../room.js" */

const NAMED_NO_SHOWS = 12;

/** @param {Venue} venue */
export function openHostControls(venue) {
  const { client, defaults, feed } = venue;
  const menu = h("div", { class: "menu" });
  const dialog = openDialog("Host controls", menu, h("h3", {}, "Players"));
  dialog.body.append(mountStandings(venue, dialog.closed), mountOnlookers(venue, dialog.closed));
  /** @type {string[]} */
  let noShows = [];
  /** @param {string} type */
  const send = (type) => () => client.send({ type }) && dialog.close();
  /** @param {string} question @param {string} detail @param {string} label @param {string} type */
  const confirm = (question, detail, label, type) =>
    ask(question, detail, { label: "Not now" }, { label, look: "danger", run: send(type) });

  function skipLevel() {
    const next = client.view.tournament.next_level;
    confirm(
      `Go to level ${next.number}?`,
      `Blinds become ${stakes(next)}. There is no way back.`,
      "Go on",
      "next_level",
    );
  }

  function removeNoShows() {
    const more = noShows.length - NAMED_NO_SHOWS;
    const names =
      noShows.slice(0, NAMED_NO_SHOWS).join(", ") + (more > 0 ? ` and ${more} more` : "");
    const detail = `Away, and yet to take a turn: ${names}. Their chips leave play.`;
    confirm(`Remove ${counted(noShows.length, "no-show")}?`, detail, "Remove", "remove_no_shows");
  }

  const cancel = () =>
    confirm(
      "Cancel the tournament?",
      "Nobody plays, and its link stops taking entries.",
      "Cancel it",
      "end",
    );

  function draw() {
    const { room, you, tournament } = client.view;
    if (!you.is_host || room.status === "ended") return dialog.close();
    const { status, locked, ending } = room;
    const { on_break, entry_open } = tournament;
    const started = status !== "lobby";
    const breakIsNext = !on_break && Boolean(tournament.level.break_after);
    redraw(
      menu,
      [status, locked, ending, on_break, entry_open, breakIsNext, noShows.length],
      () => [
        status === "running"
          ? menuItem("pause", "Pause", send("pause"))
          : menuItem("play", started ? "Resume" : "Start", send("start")),
        started && on_break && menuItem("skip", "End the break", send("next_level")),
        started && breakIsNext && menuItem("skip", "Start the break", send("next_level")),
        started && !on_break && !breakIsNext && menuItem("skip", "Next level", skipLevel),
        menuItem("settings", "Settings", () => openSettings(client, defaults)),
        entry_open && menuItem("bot", "Add a bot", () => openAddBot(client, defaults)),
        noShows.length > 0 &&
          menuItem("leave", `Remove ${counted(noShows.length, "no-show")}`, removeNoShows),
        menuSwitch("lock", "Lock the room", locked, () =>
          client.send({ type: "lock", locked: !locked }),
        ),
        screenLink(client.id),
        started
          ? menuItem("flag", ending ? "Finishing after this hand" : "Finish early", () =>
              openFinish(client, dialog.close),
            )
          : menuItem("flag", "Cancel the tournament", cancel),
      ],
    );
  }

  /** @param {Lobby} lobby */
  function findNoShows({ standings }) {
    noShows = standings.filter(({ no_show }) => no_show).map(({ name }) => name);
    draw();
  }

  feed.whileShown(menu, findNoShows, dialog.closed);
  dialog.onClose(client.subscribe(draw));
}
