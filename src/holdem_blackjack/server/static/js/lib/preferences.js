/** An on/off choice, on at first. Where storage is blocked it lasts as long as the page.
 * @param {string} name */
function preference(name) {
  const key = `hbj.${name}`;
  let on = true;
  try {
    on = localStorage.getItem(key) !== "off";
  } catch {
    // Storage is blocked.
  }
  return {
    get on() {
      return on;
    },
    toggle() {
      on = !on;
      try {
        localStorage.setItem(key, on ? "on" : "off");
      } catch {
        // Storage is blocked.
      }
    },
  };
}

export const sound = preference("sound");
export const shortcuts = preference("shortcuts");
