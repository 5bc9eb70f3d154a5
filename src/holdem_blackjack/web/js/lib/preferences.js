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

/** A number that outlasts a reload of this tab, where storage allows. @param {string} name */
export function tabNumber(name) {
  const key = `hbj.${name}`;
  return {
    read() {
      try {
        return Number(sessionStorage.getItem(key)) || null;
      } catch {
        return null;
      }
    },
    /** @param {number | null} value */
    write(value) {
      try {
        sessionStorage.setItem(key, String(value));
      } catch {
        // Storage is blocked.
      }
    },
  };
}

export const sound = preference("sound");
export const shortcuts = preference("shortcuts");
