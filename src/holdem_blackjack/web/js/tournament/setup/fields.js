import { h, smallPrint } from "../../lib/dom.js";
import { optionsWith, SettingsFields } from "../../ui/settings-fields.js";
import { botTitle } from "../../ui/bot-level.js";
import { collapsible, columns, field, select } from "../../ui/form.js";
import { timeSpan } from "../words.js";
import { levelsEditor } from "./levels-editor.js";
import { payoutsEditor } from "./payouts-editor.js";

const MINUTES = [15, 20, 30, 45, 60, 90, 120, 150, 180, 240, 300, 360];
const PRESETS = Object.entries({ turbo: "Turbo", regular: "Regular", deep: "Deep" });
const DEPTHS = Object.entries({ turbo: "Short", regular: "Medium", deep: "Deep" });
const PRIZES_IN = Object.entries({ chips: "Chips", points: "Points" });

/**
 * The two questions that a host must answer, and the rest folded away.
 * @param {FlatTournamentSettings} settings @param {Defaults} defaults
 * @param {HTMLElement | undefined} entryOption
 * @param {boolean} isRealCards It leaves out what matters only online, and the number of players
 */
export function tournamentFields(settings, defaults, entryOption, isRealCards) {
  /** @param {...Child} fields */
  const online = (...fields) => (isRealCards ? [] : fields);
  const make = new SettingsFields(settings);
  const length = lengthFields(make);
  const levels = levelsEditor(settings, length.setOverridden);
  const payouts = payoutsEditor(settings.payouts);
  /** @type {[string, string][]} */
  const bots = defaults.bots.map(({ name }) => [name, `${botTitle(name)} bots`]);
  const aboutBots = h("p.hint", { "aria-live": "polite" });
  const players = make.number("players", "How many players?", 2);
  const fillWith = make.choice("fill_with", "Fill free places at the start with", [
    [null, "Nobody"],
    ...bots,
  ]);
  const first = [
    h(
      "div.lead-fields",
      ...(isRealCards ? [length.length, make.seats()] : [players, length.length]),
    ),
    length.note,
  ];
  const folded = [
    collapsible(
      isRealCards ? "Late entry and re-entries" : "Entries and bots",
      columns(
        make.number("late_entry", "Late entry, through level", 0),
        make.number("re_entries", "Re-entries each", 0),
      ),
      smallPrint("With 0, entry closes at the start."),
      ...online(fillWith, aboutBots, make.check("start_when_full", "Start as soon as it is full")),
      entryOption,
    ),
    collapsible(
      "Levels",
      columns(make.number("stack", "Starting stack", 1), length.depth, ...online(levels.unit)),
      levels.element,
    ),
    collapsible(
      "Prizes",
      columns(
        make.number("buy_in", "Buy-in", 0),
        make.number("prize_pool", "Or a fixed pool", 0),
        make.choice("prizes_in", "Paid in", PRIZES_IN),
      ),
      payouts.element,
    ),
    ...(isRealCards
      ? [collapsible("Name", make.name(defaults))]
      : [
          collapsible(
            "Name, seats and clock",
            make.name(defaults),
            columns(make.seats(), make.clock()),
            columns(make.timeBank(), make.pace()),
          ),
          make.houseRules(),
        ]),
  ];

  const { fill_with, late_entry, re_entries, prize_pool, stack } = make.controls;
  Object.assign(prize_pool, { required: false, placeholder: "None" });
  const describeBots = () => {
    aboutBots.textContent = defaults.bots.find(({ name }) => name === fill_with.value)?.about ?? "";
    aboutBots.hidden = !fill_with.value;
  };
  fill_with.addEventListener("change", describeBots);
  describeBots();
  // A re-entry needs entry to be open, which a host who asks for one should not have to know.
  re_entries.addEventListener("input", () => {
    if (re_entries.valueAsNumber > 0 && late_entry.valueAsNumber === 0)
      late_entry.valueAsNumber = 3;
  });

  return {
    first,
    folded,
    /** @param {TournamentPlan} plan */
    showPlan(plan) {
      levels.showPlan(plan);
      payouts.showPlan(plan);
    },
    /** A sheet has only levels, and perhaps a stack, so the other fields stay as they are.
     * @param {Partial<NumberedLevel>[]} loaded @param {number} [chips] */
    async loadLevels(loaded, chips) {
      if (!(await levels.replace(loaded))) return false;
      if (chips) stack.valueAsNumber = chips;
      levels.element.closest("details")?.setAttribute("open", "");
      return true;
    },
    /** @returns {Record<string, any>} */
    read: () => ({ kind: "tournament", ...make.read(), ...levels.read(), payouts: payouts.read() }),
  };
}

/** How long it should take: a time, or a preset. A preset also sets how deep the stacks begin.
 * @param {SettingsFields} make */
function lengthFields(make) {
  const { minutes, preset } = make.settings;
  const length = select(
    [...PRESETS, ...optionsWith(MINUTES, minutes, timeSpan)],
    minutes ?? preset,
  );
  const wantedMinutes = () => Number(length.value) || null;
  make.bind("minutes", length, wantedMinutes);
  const depthField = make.choice("preset", "Opening depth", DEPTHS);
  const depth = make.controls.preset;
  const note = h("p.hint", { hidden: true }, "Your own levels set the length.");

  length.addEventListener("input", () => wantedMinutes() ?? (depth.value = length.value));
  depth.addEventListener("input", () => wantedMinutes() ?? (length.value = depth.value));
  return {
    length: field("About how long?", length),
    depth: depthField,
    note,
    /** @param {boolean} overridden by the host's own levels */
    setOverridden(overridden) {
      length.disabled = depth.disabled = overridden;
      note.hidden = !overridden;
    },
  };
}
