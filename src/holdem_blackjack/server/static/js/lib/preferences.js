/** One of these options, remembered. Where storage is blocked it lasts as long as the page.
 * @param {string} name @param {string[]} options @param {string} usual */
export function choice(name, options, usual) {
  const key = `hbj.${name}`;
  let value = usual;
  try {
    value = options.find((option) => option === localStorage.getItem(key)) ?? usual;
  } catch {
    // Storage is blocked.
  }
  return {
    get value() {
      return value;
    },
    /** @param {string} option */
    set(option) {
      value = option;
      try {
        localStorage.setItem(key, option);
      } catch {
        // Storage is blocked.
      }
    },
  };
}

/** An on/off choice, on at first. @param {string} name */
function preference(name) {
  const state = choice(name, ["on", "off"], "on");
  return {
    get on() {
      return state.value === "on";
    },
    toggle: () => state.set(state.value === "on" ? "off" : "on"),
  };
}

export const sound = preference("sound");
export const shortcuts = preference("shortcuts");
