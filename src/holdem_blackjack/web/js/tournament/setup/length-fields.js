import { h } from "../../lib/dom.js";
import { field, select } from "../../ui/form.js";
import { named } from "../../ui/labels.js";
import { timeSpan } from "../words.js";

const MINUTES = [15, 20, 30, 45, 60, 90, 120, 150, 180, 240, 300, 360];
const PRESETS = [
  ["turbo", "Turbo", "Short"],
  ["regular", "Regular", "Medium"],
  ["deep", "Deep", "Deep"],
];

/** How long it should take: a time, or a preset. A preset also sets how deep the stacks begin.
 * @param {TournamentSettings} settings */
export function lengthFields({ minutes, preset }) {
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
