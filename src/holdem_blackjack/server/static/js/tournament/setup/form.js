import { fill, h } from "../../lib/dom.js";
import { counted, messageOf, prizeWords } from "../../lib/format.js";
import { form, problemLine, submitButton } from "../../ui/form.js";
import { tournamentApi } from "../api.js";
import { roughly, stakes } from "../words.js";
import { tournamentFields } from "./fields.js";
import { savedStructures } from "./saved.js";

const TYPING_PAUSE_MS = 250;

/**
 * A tournament's settings, with what they come to kept up to date by the server.
 * @param {TournamentSettings} settings @param {Defaults} defaults
 * @param {object} options
 * @param {HTMLElement} [options.lead] A field before the rest
 * @param {HTMLElement} [options.entryOption] One more among those about entering
 * @param {boolean} options.isKnown Whether the server knows this browser, and may have its structures
 * @param {string} options.label
 * @param {(settings: object) => Promise<void>} options.submit
 */
export function setupForm(settings, defaults, { lead, entryOption, isKnown, label, submit }) {
  const problem = problemLine();
  const summary = h("div", { class: "plan", role: "status" });
  const body = h("div", { class: "stack" });
  let fields = build(settings);
  let pause = 0;
  let edits = 0;

  /** @param {TournamentSettings} from */
  function build(from) {
    const built = tournamentFields(from, defaults, entryOption, changed);
    fill(body, ...built.first, summary, ...built.folded);
    return built;
  }

  function changed() {
    edits++;
    summary.classList.add("stale");
    clearTimeout(pause);
    pause = setTimeout(replan, TYPING_PAUSE_MS);
  }

  async function replan() {
    // A field that is empty for a moment is not yet a mistake.
    if ([...body.querySelectorAll("input")].some(({ validity }) => validity.valueMissing)) return;
    const asked = edits;
    const outcome = await tournamentApi.plan(fields.read()).catch(messageOf);
    if (asked !== edits) return;
    problem.textContent = typeof outcome === "string" ? outcome : "";
    if (typeof outcome === "string") return;
    summary.classList.remove("stale");
    fill(summary, ...describe(outcome));
    fields.showPlan(outcome);
  }

  /** A structure means the same here as anywhere: what it leaves out is the default.
   * @param {Partial<TournamentSettings>} loaded */
  function load(loaded) {
    const { name = "", players } = fields.read();
    fields = build({
      ...defaults.tournament,
      name,
      players: players || settings.players,
      ...loaded,
    });
    changed();
  }

  body.addEventListener("input", changed);
  replan();
  const saved = savedStructures({ isKnown, read: () => fields.read(), load });
  return form(
    [lead, saved.picker, body, saved.section],
    [submitButton(label)],
    () => submit(fields.read()),
    problem,
  );
}

/** @param {Plan} plan */
function describe({ levels, minutes, prizes, prize_pool, settings }) {
  const [first] = levels;
  const breaks = levels.filter((level) => level.break_after).length;
  const depth = counted(Math.floor(settings.stack / first.big_blind), "big blind");
  const length = first.hands === null ? `${first.minutes} min` : counted(first.hands, "hand");
  const isEven = levels.every(
    (level) => level.minutes === first.minutes && level.hands === first.hands,
  );
  return [
    h(
      "p",
      {},
      h("b", {}, `About ${roughly(minutes)}`),
      ` with ${counted(settings.players, "player")}`,
    ),
    h(
      "p",
      {},
      `${counted(levels.length, "level")}${isEven ? ` of ${length}` : ""}${breaks ? `, ${counted(breaks, "break")}` : ""}`,
    ),
    h("p", {}, `Opens at ${stakes(first)}: ${depth} each`),
    h("p", {}, `${counted(prizes.length, "place")} paid, from ${prizeWords(prize_pool, settings)}`),
  ];
}
