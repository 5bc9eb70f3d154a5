import { fill, h, paragraph } from "../../lib/dom.js";
import { chips, counted, prizeWords } from "../../lib/format.js";
import { botTitle } from "../../ui/bot-level.js";
import { explain, form, mistakeIn, problemLine, submitButton } from "../../ui/form.js";
import { structuresApi } from "../api.js";
import { roughly, stakes } from "../words.js";
import { tournamentFields } from "./fields.js";
import { announceEdit, confirmDiscard } from "./row-editor.js";
import { savedStructures } from "./saved.js";

const TYPING_PAUSE_MS = 250;
const AT_A_REAL_TABLE = /** @type {const} */ ({ fill_with: null, levels_by: "minutes" });

/**
 * A tournament's settings, with what they come to kept up to date by the server.
 * @param {FlatTournamentSettings} settings @param {Defaults} defaults
 * @param {object} options
 * @param {HTMLElement} [options.lead] A field before the rest
 * @param {HTMLElement} [options.entryOption] One more among those about entering
 * @param {() => number} options.people How many are known to play
 * @param {boolean} [options.isRealCards] The field is then just those people, whom `lead` may change
 * @param {string} options.label
 * @param {(settings: object) => Promise<void>} options.submit
 */
export function setupForm(settings, defaults, options) {
  const { lead, entryOption, people, isRealCards = false, label, submit } = options;
  const problem = problemLine();
  const summary = h("div.plan", { role: "status" });
  const body = h("div.stack");
  let fields = build(settings);
  let kept = work();
  let pause = 0;
  let edits = 0;

  /** @param {FlatTournamentSettings} from */
  function build(from) {
    const start = isRealCards ? { ...from, ...AT_A_REAL_TABLE } : from;
    const built = tournamentFields(start, defaults, entryOption, isRealCards);
    fill(body, ...built.first, summary, ...built.folded);
    /** @type {typeof built.read} */
    const read = () => ({ ...built.read(), players: people() > 1 ? people() : from.players });
    return isRealCards ? { ...built, read } : built;
  }

  /** What loading a structure would lose. */
  function work() {
    return JSON.stringify({ ...fields.read(), name: "", players: 0 });
  }

  function changed() {
    edits++;
    summary.classList.add("stale");
    clearTimeout(pause);
    pause = setTimeout(replan, TYPING_PAUSE_MS);
  }

  /** Runs a request with the settings, and words a refusal as the form does.
   * @template Result @param {(settings: object) => Promise<Result>} request */
  async function withSettings(request) {
    const read = fields.read();
    if (mistakeIn(body)) throw new Error(mistakeIn(body));
    return request(read).catch((error) => {
      throw new Error(explain(error, body));
    });
  }

  async function replan() {
    // A field that is empty for a moment is not yet a mistake.
    if ([...body.querySelectorAll("input")].some(({ validity }) => validity.valueMissing)) return;
    const asked = edits;
    const outcome = await withSettings((read) => summarise(read, people())).catch(
      (/** @type {Error} */ error) => error.message,
    );
    if (asked !== edits) return;
    problem.textContent = typeof outcome === "string" ? outcome : "";
    if (typeof outcome === "string") return;
    summary.classList.remove("stale");
    fill(summary, ...outcome.lines);
    fields.showPlan(outcome.plan);
  }

  /** Returns whether the host let it replace what was there.
   * @param {Partial<FlatTournamentSettings>} loaded @param {string} title */
  async function load(loaded, title) {
    const { levels, stack, ...rest } = loaded;
    if (levels && !Object.keys(rest).length) return fields.loadLevels(levels, stack);
    const detail = "It replaces the settings, levels and prizes that you have entered.";
    if (work() !== kept && !(await confirmDiscard(`Load “${title}”?`, detail, "Replace")))
      return false;
    // A structure means the same here as anywhere: what it leaves out is the default.
    const { name = "", players } = fields.read();
    const own = { name, players: players || settings.players };
    fields = build({ ...defaults.tournament, ...own, ...loaded });
    kept = work();
    announceEdit(body);
    return true;
  }

  body.addEventListener("input", changed);
  if (isRealCards) lead?.addEventListener("change", changed);
  // Among so many fields, Enter means that one is done, and not all of them.
  body.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && /** @type {Element} */ (event.target).matches("input, select"))
      event.preventDefault();
  });
  replan();
  const saved = savedStructures({ withSettings, load, onSaved: () => (kept = work()) });
  const parts = [lead, saved.picker, body, saved.section];
  return form(parts, [submitButton(label)], () => submit(fields.read()), problem);
}

/** What settings come to: their plan, and the same in words.
 * @param {Record<string, any>} settings
 * @param {number} people How many are known to play */
async function summarise(settings, people) {
  const { players, fill_with } = settings;
  const bots = fill_with ? Math.max(0, players - people) : 0;
  // Nobody knows yet how many friends will come, so the other extreme is shown too.
  const [plan, withoutBots] = await Promise.all([
    structuresApi.plan(settings, people),
    bots ? structuresApi.plan(settings, players) : null,
  ]);
  const field = [
    people && `${chips(people)} ${people === 1 ? "person" : "people"}`,
    counted(bots, `${botTitle(fill_with ?? "")} bot`),
  ];
  const ifFull = withoutBots && roughly(withoutBots.minutes);
  const aboutBots =
    ifFull === roughly(plan.minutes)
      ? "Bots take only the places still free at the start"
      : `About ${ifFull} if people take all ${chips(players)} places`;
  const lines = [
    paragraph(
      h("b", `About ${roughly(plan.minutes)}`),
      ` with ${bots ? field.filter(Boolean).join(" and ") : counted(players, "player")}`,
    ),
    ifFull && paragraph(aboutBots),
    ...facts(plan).map((fact) => paragraph(fact)),
  ];
  return { plan, lines };
}

/** @param {TournamentPlan} plan */
function facts({ levels, prizes, prize_pool, settings }) {
  const [first] = levels;
  const breaks = levels.filter((level) => level.break_after).length;
  const depth = counted(Math.floor(settings.stack / first.big_blind), "big blind");
  const length = first.hands === null ? `${first.minutes} min` : counted(first.hands, "hand");
  const isEven = levels.every(
    ({ minutes, hands }) => minutes === first.minutes && hands === first.hands,
  );
  return [
    `${counted(levels.length, "level")}${isEven ? ` of ${length}` : ""}${breaks ? `, ${counted(breaks, "break")}` : ""}`,
    `Opens at ${stakes(first)}: ${depth} each`,
    `${counted(prizes.length, "place")} paid, from ${prizeWords(prize_pool, settings)}`,
  ];
}
