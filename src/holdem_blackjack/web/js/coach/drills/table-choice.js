// The table that drills are set at: its size, the learner's position and the stacks.

import { h } from "../../lib/dom.js";
import { choice } from "../../lib/preferences.js";
import { field, select } from "../../ui/form.js";

/** @import { Option } from "../../ui/form.js" */

/** Each is empty for any. @typedef {{seats: string, position: string, depth: string}} Table */

export const SEATS = ["2", "3", "4", "5", "6", "7", "8", "9"];
const POSITIONS = ["Small blind", "Big blind", "Early", "Middle", "Cutoff", "Button"];
/** @type {Record<Depth, string>} */
const DEPTHS = { short: "Short", medium: "Medium", deep: "Deep" };

const chosen = {
  seats: choice("drill-seats", SEATS, ""),
  position: choice("drill-position", POSITIONS, ""),
  depth: choice("drill-depth", Object.keys(DEPTHS), ""),
};

/** Without what is left open. @param {Partial<Table>} table */
export const tableQuery = (table) =>
  String(new URLSearchParams(Object.entries(table).filter(([, value]) => value)));

/** @returns {Table} */
export function tableInAddress() {
  const query = new URLSearchParams(location.search);
  const [seats, position, depth] = Object.keys(chosen).map((key) => query.get(key) ?? "");
  return { seats, position, depth };
}

/** As the route takes it. @param {Table} table */
export const tableRequest = ({ seats, position, depth }) => ({
  seats: seats ? Number(seats) : null,
  position: position || null,
  depth: depth || null,
});

/** @param {DrillMenu["positions"]} positions By the size of the table @param {() => void} onChange */
export function mountTableChoice(positions, onChange) {
  /** @param {keyof Table} key @param {Option[]} options */
  function picker(key, options) {
    const control = select([["", "Any"], ...options], chosen[key].value);
    control.addEventListener("change", () => {
      chosen[key].set(control.value);
      offerPositions();
      onChange();
    });
    return control;
  }

  const seats = picker(
    "seats",
    SEATS.map((count) => [count, count]),
  );
  const position = picker(
    "position",
    POSITIONS.map((name) => [name, name]),
  );
  const depth = picker("depth", Object.entries(DEPTHS));

  function offerPositions() {
    const offered = ["", ...(positions[Number(seats.value)] ?? POSITIONS)];
    for (const option of position.options) option.disabled = !offered.includes(option.value);
    if (!offered.includes(position.value)) chosen.position.set((position.value = ""));
  }

  offerPositions();
  return {
    element: h(
      "div.filters",
      field("Players", seats),
      field("Position", position),
      field("Stacks", depth),
    ),
    /** @returns {Table} */
    value: () => ({ seats: seats.value, position: position.value, depth: depth.value }),
  };
}
