import { h, redraw, setText } from "../../lib/dom.js";
import { chips, dotted } from "../../lib/format.js";
import { icon } from "../../ui/icons.js";
import { placeNumber } from "../words.js";

/** @param {() => void} onManage what a host's tap on the name does */
export function standingRow(onManage) {
  const [place, stack, prize] = [h("td"), h("td"), h("td", { class: "prize" })];
  const name = h("span", { class: "entrant" });
  const note = h("small");
  const player = h("th", { scope: "row" });
  const element = h("tr", {}, place, player, stack, prize);

  /** @param {Standing} standing @param {TournamentView} view */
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
      h("bdi", {}, standing.name),
      ...badges.flatMap((word) => (word ? [" ", h("span", { class: `badge ${word}` }, word)] : [])),
    ]);
    redraw(player, manages, () => {
      const words = h("span", {}, name, " ", note);
      return [
        manages ? h("button", { type: "button", onclick: onManage }, words, icon("next")) : words,
      ];
    });
  }

  return { element, update };
}

/** @param {Standing} standing @param {TournamentView} view */
function noteOn({ state, table, attempt, withdrawn, no_show, sitting_out }, { tournament }) {
  const isIn = state === "playing";
  return dotted(
    isIn && tournament.tables > 1 && `table ${table}`,
    isIn && (no_show ? "no-show" : sitting_out && "sitting out"),
    attempt > 1 && `entry ${attempt}`,
    withdrawn && "withdrawn",
  );
}
