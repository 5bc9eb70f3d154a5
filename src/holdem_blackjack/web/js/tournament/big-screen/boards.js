// The lists beside the big screen's clock. Each holds only what fits without scrolling.

import { h, paragraph } from "../../lib/dom.js";
import { chips, counted, shortChips } from "../../lib/format.js";
import { roomQrUrl } from "../../net/api.js";
import { mayGrow, prizeBands } from "../lobby/structure.js";
import { placeNumber, timeSpan } from "../words.js";

const LINES = 10;
const LINES_UNDER_CODE = 3;

/** @param {string} title @param {(string | HTMLElement)[][]} lines @param {string | false} more */
export function board(title, lines, more) {
  /** @param {string | HTMLElement} cell */
  const drawCell = (cell) => (typeof cell === "string" ? h("span", cell) : cell);
  const items = lines.map((cells) => h("li", ...cells.map(drawCell)));
  return [h("h2", title), h("ul", ...items), more && paragraph(more)];
}

/** Who has registered, who leads, or how they finished. @param {Scoreboard} lobby */
export function leaders({ room, standings }) {
  const ended = room.status === "ended";
  const listed = ended ? standings : standings.filter(({ state }) => state !== "out");
  const more = listed.length > LINES && `and ${chips(listed.length - LINES)} more`;
  if (room.status === "lobby") {
    // The newest are shown, so that each friend sees their own name arrive.
    const newest = listed.slice(-LINES).map(({ name }) => [h("bdi.truncate", name)]);
    return board("Registered", newest, more);
  }
  /** @param {EntryView} standing */
  const amount = ({ prize, chips: stack }) =>
    ended ? (prize ? chips(prize) : "") : shortChips(stack);
  const lines = listed
    .slice(0, LINES)
    .map((standing) => [placeNumber(standing), h("bdi.truncate", standing.name), amount(standing)]);
  return board(ended ? "Results" : "Leaders", lines, more);
}

/** @param {Scoreboard} lobby @param {boolean} isUnderCode */
export function prizeList(lobby, isUnderCode) {
  const { prizes, settings } = lobby;
  const bands = prizeBands(prizes);
  const most = isUnderCode ? LINES_UNDER_CODE : LINES;
  const title = `${settings.prizes_in === "points" ? "Points" : "Prizes"}${mayGrow(lobby) ? ", if full" : ""}`;
  const more = bands.length > most && `${counted(prizes.length, "place")} paid`;
  return board(title, bands.slice(0, most), more);
}

/** @param {RoomInfo} info */
export const joinCode = (info) =>
  h(
    "div.join",
    h("h2", "Scan to play"),
    h("img.qr", { src: roomQrUrl(info), alt: "QR code of the link" }),
    paragraph(
      info.reach === "local"
        ? "This link works only on this computer"
        : info.url.replace(/^https?:\/\//, ""),
    ),
  );

/** As one more figure, or none if no break is to come. @param {Scoreboard} lobby */
export function nextBreak({ levels, room, tournament: { level, on_break, clock } }) {
  const ahead = levels.filter(({ number }) => number >= level.number + Number(on_break));
  const last = ahead.findIndex(({ break_after }) => break_after);
  if (last < 0 || room.status === "ended") return [];
  const between = ahead.slice(on_break ? 0 : 1, last + 1);
  const isByHands = between.some(({ minutes }) => minutes === null);
  if (room.status === "lobby" || clock.left_ms === null || isByHands)
    return [["Next break", `after level ${ahead[last].number}`]];
  const wait = between.reduce((sum, { minutes }) => sum + (minutes ?? 0), clock.left_ms / 60_000);
  return [["Next break", `in ${timeSpan(Math.max(1, Math.ceil(wait)))}`]];
}
