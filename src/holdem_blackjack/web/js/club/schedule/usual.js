// The club's usual settings, and the one tap that opens a game with them.

import { cashFields } from "../../cash/settings.js";
import { h, redraw } from "../../lib/dom.js";
import { setupForm } from "../../tournament/setup/form.js";
import { described, iconButton, menuRow } from "../../ui/buttons.js";
import { openDialog } from "../../ui/dialog.js";
import { openForm, submitButton } from "../../ui/form.js";
import { icon } from "../../ui/icons.js";
import { section } from "../section.js";
import { openAndEnter, orToast } from "./client.js";
import { KINDS, settingsWords } from "./words.js";

/** @typedef {FlatCashSettings | FlatTournamentSettings} AnySettings */

/** The form that a one-off game has.
 * @param {ClubClient} club @param {string} title @param {AnySettings} settings
 * @param {(settings: Record<string, any>) => Promise<unknown>} save */
export function openSettingsForm(club, title, settings, save) {
  if (settings.kind === "cash") {
    const { fields, read } = cashFields(settings, club.defaults);
    openForm(title, fields, [submitButton("Save")], () => save({ kind: "cash", ...read() }));
    return;
  }
  const content = setupForm(settings, club.defaults, {
    people: () => Math.min(club.view.members.length, settings.players),
    label: "Save",
    submit: (read) => save(read).then(() => dialog.close()),
  });
  const dialog = openDialog(title, content);
  dialog.element.classList.add("setup");
}

/** @param {ClubClient} club @param {AnySettings} settings */
const editUsual = (club, settings) =>
  openSettingsForm(club, `The usual ${KINDS[settings.kind].toLowerCase()}`, settings, (changes) =>
    club.send("PATCH", "usual", changes),
  );

/** @param {AnySettings} settings */
const symbolOf = ({ kind }) => icon(kind === "cash" ? "chips" : "trophy");

/** A section for organisers, with a row for each kind of game.
 * @param {ClubClient} club @param {string} title @param {(settings: AnySettings) => Child} row
 * @returns {ClubPart} */
function mountKinds(club, title, row) {
  const list = h("div.club-list");
  const element = section(title, list);
  let loadedSeq = -1;
  element.hidden = true;

  /** @param {ClubView} view */
  async function update({ is_organiser, seq }) {
    /** @type {UsualSettings | null} */
    const usual =
      is_organiser && seq > loadedSeq ? await club.get("usual").catch(() => null) : null;
    if (usual && seq > loadedSeq) {
      loadedSeq = seq;
      redraw(list, usual, () => [usual.tournament, usual.cash].map(row));
    }
    element.hidden = !is_organiser || loadedSeq < 0;
  }

  return { element, update };
}

/** @param {ClubClient} club */
export const mountOneTap = (club) =>
  mountKinds(club, "Play online now", (settings) => {
    const { kind } = settings;
    const noun = KINDS[kind].toLowerCase();
    return h(
      "div.one-tap.inline",
      menuRow(
        () => orToast(openAndEnter(club, "rooms", { kind }, true)),
        symbolOf(settings),
        described(`Open a ${noun}`, settingsWords(settings)),
      ),
      iconButton("settings", `Settings of the usual ${noun}`, () => editUsual(club, settings)),
    );
  });

/** @param {ClubClient} club */
export const mountUsualSettings = (club) =>
  mountKinds(club, "The usual games", (settings) =>
    menuRow(
      () => editUsual(club, settings),
      symbolOf(settings),
      described(KINDS[settings.kind], settingsWords(settings)),
    ),
  );
