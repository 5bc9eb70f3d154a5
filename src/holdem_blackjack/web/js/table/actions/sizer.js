import { readAmount } from "../../lib/amounts.js";
import { h, setText } from "../../lib/dom.js";
import { chips, messageOf } from "../../lib/format.js";

/** The sizes that a bet may have, or null if there is no choice. The slider has a position for
 * every quarter of a big blind, and its last is the largest size. @param {TableView} view */
export function betRange({ decision, room }) {
  const [least, most] = decision?.legal.raise_to ?? [0, 0];
  if (least >= most) return null;
  const step = Math.ceil(room.settings.big_blind / 4);
  /** @param {number} amount */
  const clamp = (amount) => Math.max(least, Math.min(amount, most));
  return {
    least,
    most,
    step,
    clamp,
    /** @param {number} amount */
    positionOf: (amount) => Math.ceil((amount - least) / step),
    /** @param {number} position */
    amountAt: (position) => clamp(least + position * step),
  };
}

/** Presets, a slider and a typed amount. `amount` is legal, or NaN while the text is no amount.
 * @param {() => void} onChange @param {() => void} onEnter */
export function mountSizer(onChange, onEnter) {
  const presets = h("div.presets");
  const slider = h("input", { type: "range", min: 0, "aria-label": "Size of the bet" });
  const typed = h("input", {
    inputmode: "numeric",
    enterkeyhint: "send",
    autocomplete: "off",
    "aria-label": "Amount",
  });
  const problem = h("p.problem", { role: "alert" });
  const element = h("div.sizer", { hidden: true }, problem, presets, slider, typed);
  /** @type {DecisionView | null} */
  let decision = null;
  /** Set whenever the controls are shown. @type {NonNullable<ReturnType<typeof betRange>>} */
  let range;
  let amount = 0;

  /** @param {number} wanted */
  function choose(wanted, { typing = false } = {}) {
    const { least, most } = range;
    amount = range.clamp(wanted);
    slider.value = String(range.positionOf(amount));
    slider.setAttribute("aria-valuetext", chips(amount));
    slider.style.setProperty("--filled", `${(100 * (amount - least)) / (most - least)}%`);
    if (!typing) typed.value = chips(amount);
    typed.setAttribute("aria-invalid", String(typing && wanted !== amount));
    setText(problem, "");
    decision?.presets.forEach((preset, index) => {
      presets.children[index].setAttribute("aria-pressed", String(preset.amount === amount));
    });
  }

  /** @param {number} wanted @param {{typing?: boolean}} [how] */
  function change(wanted, how) {
    choose(wanted, how);
    onChange();
  }

  slider.addEventListener("input", () => change(range.amountAt(slider.valueAsNumber)));
  typed.addEventListener("focus", () => typed.select());
  typed.addEventListener("blur", () => problem.textContent || choose(amount));
  typed.addEventListener("input", () => {
    try {
      choose(typed.value ? readAmount("The amount", typed.value) : 0, { typing: true });
    } catch (error) {
      typed.setAttribute("aria-invalid", "true");
      setText(problem, `${messageOf(error)}.`);
    }
    onChange();
  });
  typed.addEventListener("keydown", ({ key }) => {
    if (key === "Escape") typed.blur();
    if (key !== "Enter" || problem.textContent) return;
    // An amount that had to be corrected is shown first, and sent by a second Enter.
    if (typed.ariaInvalid === "false") onEnter();
    else choose(amount);
  });

  /** @param {TableView} view */
  function update(view) {
    const offered = betRange(view);
    const next = offered && view.decision;
    element.hidden = !next;
    if (next?.id === decision?.id) return;
    decision = next;
    if (!decision || !offered) return;
    range = offered;
    slider.max = String(range.positionOf(range.most));
    presets.replaceChildren(
      ...decision.presets.map((preset) =>
        h("button", { type: "button", onclick: () => change(preset.amount) }, preset.label),
      ),
    );
    choose(range.least);
  }

  /** Returns whether the key meant something here. @param {string} key */
  function press(key) {
    if (!decision) return false;
    const preset = decision.presets[Number(key) - 1];
    if (preset) change(preset.amount);
    else if (key === "arrowup") change(amount + range.step);
    else if (key === "arrowdown") change(amount - range.step);
    else if (key === "a") typed.focus();
    else return false;
    return true;
  }

  const chosen = () => (!decision ? null : problem.textContent ? NaN : amount);
  return { element, update, press, amount: chosen };
}
