import { fill, h } from "../../lib/dom.js";
import { chips, messageOf, shortChips } from "../../lib/format.js";
import { openDialog } from "../../ui/dialog.js";
import { checkbox, checkField, form, submitButton } from "../../ui/form.js";
import { tournamentApi } from "../api.js";
import { sheet, sheetRow } from "../lobby/sheet.js";

/** @import { RoomClient } from "../../net/room-client.js" */

const LISTED = 50;

/** Ending before there is a winner, with what each way would pay.
 * @param {RoomClient<TournamentView>} client @param {() => void} then */
export async function openFinish(client, then) {
  const preview = h(
    "div",
    { class: "preview" },
    h("p", { class: "empty" }, "Working out the prizes…"),
  );
  const now = checkbox(false);
  const byIcm = submitButton("Finish by ICM", "danger");
  const fields = [
    h(
      "p",
      { class: "hint" },
      "By chips, the biggest stack wins first prize, and so on down. ICM shares the prizes left by each stack’s chance of winning them.",
    ),
    checkField("Call off the hands in progress and refund them", now),
    h("p", { class: "hint" }, "Otherwise they are played out first, and these figures may change."),
    preview,
  ];
  const dialog = openDialog(
    "Finish early",
    form(fields, [submitButton("Finish by chips", "danger"), byIcm], async (pressed) => {
      await client.request({
        type: "end",
        by: pressed === byIcm ? "icm" : "chips",
        now: now.checked,
      });
      dialog.close();
      then();
    }),
  );
  try {
    const { players } = await tournamentApi.earlyFinish(client.id);
    const rows = players
      .slice(0, LISTED)
      .map((player) =>
        sheetRow(
          h("bdi", {}, player.name),
          shortChips(player.chips),
          chips(player.by_chips),
          chips(player.by_icm),
        ),
      );
    fill(
      preview,
      sheet(["Player", "Stack", "By chips", "By ICM"], h("tbody", {}, ...rows)),
      players.length > LISTED &&
        h("p", { class: "hint" }, `And ${chips(players.length - LISTED)} more.`),
    );
  } catch (error) {
    fill(preview, h("p", { class: "problem" }, messageOf(error)));
  }
}
