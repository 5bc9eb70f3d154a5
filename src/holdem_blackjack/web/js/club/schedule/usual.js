// The club's usual settings, and the buttons that start a game with them.

import { cashFields } from "../../cash/settings.js";
import { h } from "../../lib/dom.js";
import { setupForm } from "../../tournament/setup/form.js";
import { button, buttonRow, described, iconButton, menuRow } from "../../ui/buttons.js";
import { openDialog } from "../../ui/dialog.js";
import { openForm, submitButton } from "../../ui/form.js";
import { icon } from "../../ui/icons.js";
import { section } from "../layout.js";
import { mountLoaded } from "../loading.js";
import { openAndEnter } from "./client.js";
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

/** A section that only organisers have.
 * @param {ClubClient} club @param {string} title
 * @param {(kinds: AnySettings[]) => Child[]} draw @returns {ClubPart} */
function mountUsual(club, title, draw) {
  const load = async () => club.view.is_organiser && club.get("usual");
  return mountLoaded(h("div.hide-empty"), club, load, (/** @type {UsualSettings} */ usual) => [
    usual && section(title, ...draw([usual.tournament, usual.cash])),
  ]);
}

/** @param {ClubClient} club @param {(kind: RoomKind) => unknown} playWithRealCards */
export function mountNewGame(club, playWithRealCards) {
  /** @param {AnySettings} settings */
  function online(settings) {
    const { kind } = settings;
    const noun = KINDS[kind].toLowerCase();
    return h(
      "div.one-tap.inline",
      menuRow(
        () => openAndEnter(club, "rooms", { kind }, true),
        symbolOf(settings),
        described(`Open a ${noun}`, settingsWords(settings)),
      ),
      iconButton("settings", `Settings of the usual ${noun}`, () => editUsual(club, settings)),
    );
  }
  /** @param {AnySettings} settings */
  function real({ kind }) {
    const element = button(KINDS[kind], () => playWithRealCards(kind));
    element.ariaLabel = `${KINDS[kind]} with real cards`;
    return element;
  }
  return mountUsual(club, "Start a game", (kinds) => [
    h("h3", "Online"),
    h("div.club-list", ...kinds.map(online)),
    h("h3", "With real cards"),
    buttonRow(...kinds.map(real)),
  ]);
}

/** @param {ClubClient} club */
export function mountUsualSettings(club) {
  /** @param {AnySettings} settings */
  const row = (settings) =>
    menuRow(
      () => editUsual(club, settings),
      symbolOf(settings),
      described(KINDS[settings.kind], settingsWords(settings)),
    );
  return mountUsual(club, "The usual games", (kinds) => [h("div.club-list", ...kinds.map(row))]);
}
