// The form in which an organiser corrects a game's results.

import { h, setText, smallPrint } from "../../lib/dom.js";
import { chips } from "../../lib/format.js";
import { button } from "../../ui/buttons.js";
import { field, numberInput, openForm, select, submitButton } from "../../ui/form.js";

const ABSENT = "absent";

/** @typedef {"place" | "prize" | "bought" | "cashed_out"} Column */
/** @type {Record<RoomKind, [Column, string, number][]>} With each one's label and least value. */
const COLUMNS = {
  tournament: [
    ["place", "Place", 1],
    ["prize", "Prize", 0],
  ],
  cash: [
    ["bought", "Bought", 0],
    ["cashed_out", "Out", 0],
  ],
};

/** @param {ClubClient} club */
export function reasonField(club) {
  const input = h("input", { maxlength: club.defaults.limits.chat, autocomplete: "off" });
  return { element: field("Reason (optional)", input), value: () => input.value };
}

/** @param {ClubClient} club @param {GameResults} page */
export function openCorrection(club, { game, results, revision }) {
  const lines = results.map((result) => mountLine(club, game.kind, results, result));
  const headings = ["Player", ...COLUMNS[game.kind].map(([, label]) => label)];
  const list = h(
    "div.correction",
    ...headings.map((text) => h("span.hint", { "aria-hidden": "true" }, text)),
    ...lines.flatMap(({ controls }) => controls),
  );
  const [reason, hint] = [reasonField(club), smallPrint()];

  function addLine() {
    const line = mountLine(club, game.kind, results, null, lines.length + 1);
    lines.push(line);
    list.append(...line.controls);
    line.controls[0].focus();
  }

  function showHint() {
    const gap = lines.reduce((sum, line) => sum + line.net(), 0);
    if (game.kind === "tournament")
      setText(hint, "A prize follows its place. Players with the same place tie.");
    else if (!gap) setText(hint, "The chips bought and the chips out must be equal.");
    else
      setText(
        hint,
        `There are ${chips(Math.abs(gap))} ${gap > 0 ? "more" : "fewer"} chips out than bought.`,
      );
  }

  list.addEventListener("input", showHint);
  showHint();
  const fields = [
    list,
    button("Add a player", addLine, { variant: "quiet", symbol: "plus" }),
    hint,
    reason.element,
    smallPrint("Everyone sees what you changed."),
  ];
  openForm("Correct the results", fields, [submitButton("Save the correction")], () => {
    const changes = lines.map((line) => line.change()).filter(Boolean);
    const body = { revision, changes, reason: reason.value() };
    return club.send("POST", `results/${game.id}/corrections`, body);
  });
}

/** @param {ClubClient} club @param {RoomKind} kind @param {ResultView[]} results
 * @param {ResultView | null} result Null for a line that is being added @param {number} [place] */
function mountLine(club, kind, results, result, place = 0) {
  const was = result ? (result.member ?? "") : ABSENT;
  const who = select(playerOptions(club, result), was);
  who.ariaLabel = result ? `Who played as ${result.name}` : "Who else played";
  const numbers = COLUMNS[kind].map(([column, label, least]) => {
    const input = numberInput(result?.[column] ?? (column === "place" ? place : 0), least);
    input.ariaLabel = `${label} of ${result?.name ?? "the added player"}`;
    return { column, input };
  });
  const [first, second] = numbers.map(({ input }) => input);
  const isAbsent = () => who.value === ABSENT;
  const follow = () => (first.disabled = second.disabled = isAbsent());
  who.addEventListener("change", follow);
  follow();

  const movePrize = () =>
    (second.valueAsNumber = results.find((r) => r.place === first.valueAsNumber)?.prize ?? 0);
  if (kind === "tournament") first.addEventListener("input", movePrize);
  // A prize that the organiser has typed stays.
  second.addEventListener("input", () => first.removeEventListener("input", movePrize));

  /** Null if nothing is different. */
  function change() {
    if (isAbsent()) return result && { line: result.line, remove: true };
    const changed = numbers.filter(({ column, input }) => input.valueAsNumber !== result?.[column]);
    /** @type {[string, string | number][]} */
    const values = changed.map(({ column, input }) => [column, input.valueAsNumber]);
    if (who.value !== was) values.push(["member", who.value]);
    return values.length ? { line: result?.line, ...Object.fromEntries(values) } : null;
  }

  const net = () => (isAbsent() ? 0 : second.valueAsNumber - first.valueAsNumber);
  return { controls: [who, first, second], change, net };
}

/** @param {ClubClient} club @param {ResultView | null} result
 * @returns {import("../../ui/form.js").Option[]} */
function playerOptions({ view }, result) {
  /** @type {[string, string][]} */
  const members = result?.is_bot ? [] : view.members.map(({ id, name }) => [id, name]);
  if (!result) return [[ABSENT, "Choose a member"], ...members];
  const { member, name, is_bot } = result;
  /** @type {[string, string][]} */
  const own = member ? [[member, name]] : [];
  return [
    ...own,
    ["", `${name} (${is_bot ? "bot" : "not a member"})`],
    [ABSENT, `${name} did not play`],
    ...members.filter(([id]) => id !== member),
  ];
}
