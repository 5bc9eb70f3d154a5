// Choosing players: members to tick, and names to type or paste.

import { fill, h, smallPrint } from "../../lib/dom.js";
import { chips, counted, messageOf } from "../../lib/format.js";
import { call } from "../../net/api.js";
import { checkbox, checkField, field } from "../../ui/form.js";

const TYPING_PAUSE_MS = 300;

const EXAMPLES = { tournament: "Ann, Bob, Cy", cash: "Ann 2000 3500\nBob 2000+1000 1500" };
const ADVICE = {
  tournament: "Or type or paste names",
  cash: "Or type or paste names, each with any buy-ins and final stack",
};

/**
 * Its element gets a `change` event of its own whenever `count` has a new value.
 * @param {ClubClient} club @param {RoomKind} kind
 * @param {{entered?: RealPlayerView[], ticked?: string[]}} who Those in the game, and members' ids
 */
export function playerPicker(club, kind, { entered = [], ticked = [] }) {
  const members = club.view.members
    .filter(({ id }) => !entered.some(({ member }) => member === id))
    .sort((a, b) => a.name.localeCompare(b.name))
    .map((member) => ({ ...member, box: checkbox(ticked.includes(member.id)) }));
  const names = h("textarea", {
    rows: 4,
    placeholder: EXAMPLES[kind],
    spellcheck: "false",
    autocapitalize: "words",
  });
  const reading = h("div.list-reading.hide-empty", { role: "status" });
  const ticks = members.map(({ name, box }) => checkField(name, box));
  const element = h(
    "div.stack",
    ticks.length > 0 &&
      h("fieldset.member-ticks", h("legend", "Who is playing?"), h("div", ...ticks)),
    field(ADVICE[kind], names),
    reading,
  );
  const read = () => ({
    members: members.filter(({ box }) => box.checked).map(({ id }) => id),
    names: names.value,
  });
  let [count, edits, pause] = [0, 0, 0];

  async function showReading() {
    const asked = edits;
    try {
      /** @type {ListedPlayers} */
      const { players } = await call("POST", `clubs/${club.id}/real-games/names`, {
        ...read(),
        kind,
      });
      if (asked !== edits) return;
      count = players.length;
      fill(reading, ...(count ? inWords(players) : []));
      element.dispatchEvent(new Event("change"));
    } catch (error) {
      if (asked === edits) fill(reading, h("p.problem", messageOf(error)));
    }
  }

  element.addEventListener("input", () => {
    edits++;
    clearTimeout(pause);
    pause = setTimeout(showReading, TYPING_PAUSE_MS);
  });
  if (ticked.length) showReading();
  return { element, read, count: () => count };
}

/** @param {ListedPlayer[]} players */
function inWords(players) {
  /** @param {ListedPlayer} player */
  const item = ({ name, member, bought, final }) =>
    h(
      "li",
      { class: !member && "new" },
      h("bdi", name),
      !member && " (new)",
      bought !== null && ` · in ${chips(bought)}`,
      final !== null && ` · out ${chips(final)}`,
    );
  const hasNew = players.some(({ member }) => !member);
  return [
    smallPrint(
      `${counted(players.length, "player")}.`,
      hasNew && " New names can join the club when you record the results.",
    ),
    h("ul", ...players.map(item)),
  ];
}
