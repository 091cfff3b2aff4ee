// Keeps values between visits, for every tab and every revision of this page. Where the browser refuses, they last until
// the page is left, and the page says so.
const storage = (() => {
  /** @type {{key: string}} */
  const { key } = embedded.storage;
  /** @type {Map<string, unknown>} */
  const unstored = new Map();

  /**
   * @template T
   * @param {() => T} use
   * @returns {T | undefined} Undefined if the browser refuses, or what it holds is damaged.
   */
  const attempt = (use) => {
    try {
      return use();
    } catch {
      return undefined;
    }
  };

  /**
   * @param {string} name
   * @param {unknown} value
   */
  const write = (name, value) => {
    const isStored = attempt(() => {
      localStorage.setItem(`${key}-${name}`, JSON.stringify(value));
      return true;
    });
    if (isStored) unstored.delete(name);
    else unstored.set(name, value);
    document.documentElement.classList.toggle("forgets", unstored.size > 0);
  };

  /**
   * The list that is stored now, which another tab may just have changed.
   * @param {string} name
   * @returns {any[]}
   */
  const read = (name) => {
    const value = unstored.get(name) ?? attempt(() => JSON.parse(localStorage.getItem(`${key}-${name}`) ?? "[]"));
    return Array.isArray(value) ? value : [];
  };

  /**
   * Calls back now, and whenever what is stored may have changed behind this page.
   * @param {() => void} show
   */
  const watch = (show) => {
    for (const type of ["storage", "pageshow", "visibilitychange"]) addEventListener(type, show);
    show();
  };

  // A trial lets the page warn before anything is ticked.
  write("trial", []);
  attempt(() => localStorage.removeItem(`${key}-trial`));
  return { attempt, read, write, watch };
})();
