import { fill, h } from "../../lib/dom.js";
import { form, mistakeIn, problemLine, submitButton } from "../../ui/form.js";
import { explain } from "../../ui/labels.js";
import { announceEdit, mayLose } from "./edits.js";
import { tournamentFields } from "./fields.js";
import { savedStructures } from "./saved.js";
import { summarise } from "./summary.js";

const TYPING_PAUSE_MS = 250;

/**
 * A tournament's settings, with what they come to kept up to date by the server.
 * @param {TournamentSettings} settings @param {Defaults} defaults
 * @param {object} options
 * @param {HTMLElement} [options.lead] A field before the rest
 * @param {HTMLElement} [options.entryOption] One more among those about entering
 * @param {() => number} options.people How many are known to play
 * @param {string} options.label
 * @param {(settings: object) => Promise<void>} options.submit
 */
export function setupForm(settings, defaults, { lead, entryOption, people, label, submit }) {
  const problem = problemLine();
  const summary = h("div", { class: "plan", role: "status" });
  const body = h("div", { class: "stack" });
  let fields = build(settings);
  let kept = work();
  let pause = 0;
  let edits = 0;

  /** @param {TournamentSettings} from */
  function build(from) {
    const built = tournamentFields(from, defaults, entryOption);
    fill(body, ...built.first, summary, ...built.folded);
    return built;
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
   * @template Result @param {(settings: ReturnType<typeof fields.read>) => Promise<Result>} request */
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
   * @param {Partial<TournamentSettings>} loaded @param {string} title */
  async function load(loaded, title) {
    const { levels, stack, ...rest } = loaded;
    if (levels && !Object.keys(rest).length) return fields.takeSheet(levels, stack);
    const detail = "It replaces the settings, levels and prizes that you have entered.";
    if (work() !== kept && !(await mayLose(`Load “${title}”?`, detail, "Replace"))) return false;
    // A structure means the same here as anywhere: what it leaves out is the default.
    const { name = "", players } = fields.read();
    fields = build({
      ...defaults.tournament,
      name,
      players: players || settings.players,
      ...loaded,
    });
    kept = work();
    announceEdit(body);
    return true;
  }

  body.addEventListener("input", changed);
  // Among so many fields, Enter means that one is done, and not all of them.
  body.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && /** @type {Element} */ (event.target).matches("input, select"))
      event.preventDefault();
  });
  replan();
  const saved = savedStructures({ withSettings, load, onSaved: () => (kept = work()) });
  return form(
    [lead, saved.picker, body, saved.section],
    [submitButton(label)],
    () => submit(fields.read()),
    problem,
  );
}
