/** Storage can be blocked, and then nothing is read or kept.
 * @param {"localStorage" | "sessionStorage"} where @param {string} name */
function stored(where, name) {
  /** @template Result @param {(storage: Storage, key: string) => Result} use */
  function attempt(use) {
    try {
      return use(window[where], `hbj.${name}`);
    } catch {
      return null;
    }
  }
  return {
    read: () => attempt((storage, key) => storage.getItem(key)),
    /** @param {string | number | null} value */
    write: (value) => attempt((storage, key) => storage.setItem(key, String(value))),
  };
}

/** One of these options, remembered. Where storage is blocked it lasts as long as the page.
 * @param {string} name @param {string[]} options @param {string} usual */
export function choice(name, options, usual) {
  const { read, write } = stored("localStorage", name);
  const state = {
    value: options.find((option) => option === read()) ?? usual,
    /** @param {string} option */
    set: (option) => void write((state.value = option)),
  };
  return state;
}

/** An on/off choice, on at first. @param {string} name */
function preference(name) {
  const state = choice(name, ["on", "off"], "on");
  const isOn = () => state.value === "on";
  return { isOn, toggle: () => state.set(isOn() ? "off" : "on") };
}

/** A number that outlasts a reload of this tab, where storage allows. @param {string} name */
export function tabNumber(name) {
  const { read, write } = stored("sessionStorage", name);
  return { read: () => Number(read()) || null, write };
}

/** Short texts by key, of which the latest `most` are remembered.
 * @param {string} name @param {number} most */
export function recentNotes(name, most) {
  const { read, write } = stored("localStorage", name);
  /** For where storage is blocked. @type {Record<string, string>} */
  let notes = {};

  /** Read afresh, since another tab may have written. */
  function all() {
    try {
      return (notes = { ...(JSON.parse(read() ?? "null") ?? notes) });
    } catch {
      return notes;
    }
  }

  /** @param {[string, string][]} entries */
  const keep = (entries) => void write(JSON.stringify((notes = Object.fromEntries(entries))));
  return {
    /** @param {string} key @returns {string | undefined} */
    get: (key) => all()[key],
    /** @param {string} key @param {string} text */
    set: (key, text) => keep(Object.entries({ ...all(), [key]: text }).slice(-most)),
    clear: () => keep([]),
  };
}

export const sound = preference("sound");
export const shortcuts = preference("shortcuts");
export const tips = preference("tips");
export const wakeVideo = preference("wake-video");
