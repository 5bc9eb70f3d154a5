import { fill, h, setText, smallPrint } from "../../lib/dom.js";
import { chips, messageOf, shortChips } from "../../lib/format.js";
import { ApiError } from "../../net/api.js";
import { button } from "../../ui/buttons.js";
import { dataTable, dataRow } from "../../ui/data-table.js";
import { openDialog } from "../../ui/dialog.js";
import { checkbox, checkField, form, problemLine, submitButton } from "../../ui/form.js";
import { disableBriefly } from "../../ui/tap-guard.js";
import { tournamentApi } from "../api.js";

const LISTED = 50;
const MIN_POLL_MS = 1000;
const WAYS =
  "By chips, the biggest stack wins first prize, and so on down. ICM shares the prizes left by each stack’s chance of winning them.";
const AS_SHOWN = "These prizes are paid at once. Hands in progress are called off and refunded.";
const LATER =
  "The prizes are worked out from the stacks when those hands end. Until then you can change your mind.";
const MOVED = "The stacks have changed, so check the prizes again. A pause holds them still.";

/** Ending before there is a winner. It pays the prizes that it shows, or shows none.
 * @param {RoomClient<TournamentView>} client @param {() => void} then */
export function openFinish(client, then) {
  const working = h("p.empty", "Working out the prizes…");
  const preview = h("div.preview", working);
  const [playOut, outcome, problem] = [checkbox(false), smallPrint(), problemLine()];
  const pause = button("Pause while you decide", () => client.send({ type: "pause" }));
  const buttons = ["chips", "ICM"].map((way) => submitButton(`Finish by ${way}`, "danger"));
  const choice = checkField("Play out the hands in progress first", playOut);
  const fields = [smallPrint(WAYS), choice, outcome, preview, pause];
  const dialog = openDialog("Finish early", form(fields, buttons, finish, problem));
  /** What the prizes on show follow from. @type {string | undefined} */
  let standings;
  let [version, isThrottled] = [-1, false];

  /** @param {HTMLElement | null} pressed */
  async function finish(pressed) {
    if (!playOut.checked && !standings) throw new Error("The prizes are not ready yet.");
    const when = playOut.checked ? {} : { now: true, expect: { standings } };
    try {
      await client.request({ type: "end", by: pressed === buttons[1] ? "icm" : "chips", ...when });
    } catch (error) {
      throw error instanceof ApiError && error.code === "changed" ? new Error(MOVED) : error;
    }
    dialog.close();
    then();
  }

  async function load() {
    [version, isThrottled] = [client.view.tournament.version, true];
    try {
      const prizes = await tournamentApi.earlyFinish(client.id);
      if (standings && standings !== prizes.standings && !playOut.checked) askAgain();
      standings = prizes.standings;
      fill(preview, ...prizeTable(prizes.players));
    } catch (error) {
      [standings, version] = [undefined, -1];
      fill(preview, h("p.problem", messageOf(error)));
    }
    setTimeout(() => ((isThrottled = false), update()), MIN_POLL_MS);
  }

  function askAgain() {
    setText(problem, MOVED);
    for (const submit of buttons) disableBriefly(submit);
  }

  function update() {
    const { room, you, tournament } = client.view;
    if (dialog.closed.aborted) return;
    if (room.status === "ended" || !you.is_host) return dialog.close();
    preview.hidden = playOut.checked;
    pause.hidden = playOut.checked || room.status !== "running";
    setText(outcome, playOut.checked ? LATER : AS_SHOWN);
    if (!isThrottled && version !== tournament.version) load();
  }

  // The tick is a choice of question, not work that could be lost.
  playOut.addEventListener("input", (event) => (event.stopPropagation(), update()));
  dialog.onClose(client.subscribe(update));
}

/** @param {EarlyPrize[]} players */
function prizeTable(players) {
  const rows = players
    .slice(0, LISTED)
    .map(({ name, chips: stack, by_chips, by_icm }) =>
      dataRow([h("bdi", name), shortChips(stack), chips(by_chips), chips(by_icm)]),
    );
  const more = players.length - LISTED;
  return [
    dataTable(["Player", "Stack", "By chips", "By ICM"], rows),
    more > 0 && smallPrint(`And ${chips(more)} more.`),
  ];
}
