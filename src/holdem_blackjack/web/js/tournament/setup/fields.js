import { h, smallPrint } from "../../lib/dom.js";
import { houseRuleFields, tableFields } from "../../room/settings-fields.js";
import { botTitle } from "../../ui/bot-level.js";
import {
  checkbox,
  checkField,
  columns,
  field,
  collapsible,
  named,
  numberInput,
  readInputs,
  select,
} from "../../ui/form.js";
import { timeSpan } from "../words.js";
import { levelsEditor } from "./levels-editor.js";
import { payoutsEditor } from "./payouts-editor.js";

const MINUTES = [15, 20, 30, 45, 60, 90, 120, 150, 180, 240, 300, 360];
const PRESETS = [
  ["turbo", "Turbo", "Short"],
  ["regular", "Regular", "Medium"],
  ["deep", "Deep", "Deep"],
];

/**
 * The two questions that a host must answer, and the rest folded away.
 * @param {FlatTournamentSettings} settings @param {Defaults} defaults
 * @param {HTMLElement | undefined} entryOption
 */
export function tournamentFields(settings, defaults, entryOption) {
  const table = tableFields(settings, defaults);
  const houseRules = houseRuleFields(settings);
  const length = lengthFields(settings);
  const inputs = named({
    players: numberInput(settings.players, 2),
    stack: numberInput(settings.stack, 1),
    late_entry: numberInput(settings.late_entry, 0),
    re_entries: numberInput(settings.re_entries, 0),
    buy_in: numberInput(settings.buy_in, 0),
    start_when_full: checkbox(settings.start_when_full),
  });
  const pool = numberInput(settings.prize_pool ?? "", 0);
  Object.assign(pool, { required: false, placeholder: "None" });
  const prizesIn = select(
    [
      ["chips", "Chips"],
      ["points", "Points"],
    ],
    settings.prizes_in,
  );
  /** @type {[string, string][]} */
  const bots = defaults.bots.map(({ name }) => [name, `${botTitle(name)} bots`]);
  const fillWith = select([["", "Nobody"], ...bots], settings.fill_with ?? "");
  named({ prize_pool: pool, prizes_in: prizesIn, fill_with: fillWith });
  const aboutBots = h("p", { class: "hint", "aria-live": "polite" });
  const describeBots = () => {
    aboutBots.textContent = defaults.bots.find(({ name }) => name === fillWith.value)?.about ?? "";
    aboutBots.hidden = !fillWith.value;
  };
  fillWith.addEventListener("change", describeBots);
  describeBots();
  const levels = levelsEditor(settings, length.setOverridden);
  const payouts = payoutsEditor(settings.payouts);

  // A re-entry needs entry to be open, which a host who asks for one should not have to know.
  inputs.re_entries.addEventListener("input", () => {
    if (inputs.re_entries.valueAsNumber > 0 && inputs.late_entry.valueAsNumber === 0)
      inputs.late_entry.valueAsNumber = 3;
  });

  return {
    first: [
      h("div", { class: "lead" }, field("How many players?", inputs.players), length.length),
      length.note,
    ],
    collapsible: [
      collapsible(
        "Entries and bots",
        columns(
          field("Late entry, through level", inputs.late_entry),
          field("Re-entries each", inputs.re_entries),
        ),
        smallPrint("With 0, entry closes at the start."),
        field("Fill free places at the start with", fillWith),
        aboutBots,
        checkField("Start as soon as it is full", inputs.start_when_full),
        entryOption,
      ),
      collapsible(
        "Levels",
        columns(field("Starting stack", inputs.stack), length.depth, levels.unit),
        levels.element,
      ),
      collapsible(
        "Prizes",
        columns(
          field("Buy-in", inputs.buy_in),
          field("Or a fixed pool", pool),
          field("Paid in", prizesIn),
        ),
        payouts.element,
      ),
      collapsible(
        "Name, seats and clock",
        table.name,
        columns(houseRules.seats, table.clock),
        columns(table.timeBank, table.pace),
      ),
      houseRules.section,
    ],
    /** @param {TournamentPlan} plan */
    showPlan(plan) {
      levels.showPlan(plan);
      payouts.showPlan(plan);
    },
    /** A sheet has only levels, and perhaps a stack, so the other fields stay as they are.
     * @param {Partial<NumberedLevel>[]} loaded @param {number} [stack] */
    async loadLevels(loaded, stack) {
      if (!(await levels.replace(loaded))) return false;
      if (stack) inputs.stack.valueAsNumber = stack;
      levels.element.closest("details")?.setAttribute("open", "");
      return true;
    },
    read: () => ({
      kind: "tournament",
      ...readInputs(inputs),
      players: inputs.players.valueAsNumber,
      ...table.read(),
      ...houseRules.read(),
      ...length.read(),
      ...levels.read(),
      payouts: payouts.read(),
      prize_pool: pool.value ? pool.valueAsNumber : null,
      prizes_in: prizesIn.value,
      fill_with: fillWith.value || null,
    }),
  };
}

/** How long it should take: a time, or a preset. A preset also sets how deep the stacks begin.
 * @param {FlatTournamentSettings} settings */
function lengthFields({ minutes, preset }) {
  /** @type {[number, string][]} */
  const times = [...new Set([...MINUTES, minutes ?? MINUTES[0]])]
    .sort((a, b) => a - b)
    .map((time) => [time, timeSpan(time)]);
  /** @type {[string, string][]} */
  const presets = PRESETS.map(([value, name]) => [value, name]);
  const length = select([...presets, ...times], minutes ?? preset);
  const depth = select(
    PRESETS.map(([value, , name]) => [value, name]),
    preset,
  );
  named({ minutes: length, preset: depth });
  const note = h("p", { class: "hint", hidden: true }, "Your own levels set the length.");
  const wantedMinutes = () => Number(length.value) || null;

  length.addEventListener("input", () => wantedMinutes() ?? (depth.value = length.value));
  depth.addEventListener("input", () => wantedMinutes() ?? (length.value = depth.value));
  return {
    length: field("About how long?", length),
    depth: field("Opening depth", depth),
    note,
    /** @param {boolean} overridden by the host's own levels */
    setOverridden(overridden) {
      length.disabled = depth.disabled = overridden;
      note.hidden = !overridden;
    },
    read: () => ({ minutes: wantedMinutes(), preset: depth.value }),
  };
}
