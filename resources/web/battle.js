// Counts what is left of each unit, and keeps the ticks and the turn between visits.
{
  /** @type {{key: string, askToClear: string}} */
  const { key, askToClear } = embedded.battle;
  const kept = inputs("[data-keep]");

  /** @param {HTMLElement} unit */
  const count = (unit) => {
    const left = modelsLeft(unit.dataset.unit ?? "");
    all("output", unit)[0].textContent = `${left} / ${all(".casualties span", unit).length}`;
    unit.classList.toggle("gone", left === 0);
  };

  /** @param {(store: Storage) => void} use */
  const withStorage = (use) => {
    try {
      use(localStorage);
    } catch {
      // A browser may deny a file any storage. The ticks then last until the page is closed.
    }
  };

  withStorage((store) => {
    const ticks = store.getItem(key);
    if (ticks) kept.forEach((box, i) => (box.checked = ticks[i] === "1"));
  });
  all(".unit").forEach(count);

  const section = all("#battle")[0];
  section.addEventListener("change", (event) => {
    const unit = /** @type {HTMLElement} */ (event.target).closest(".unit");
    (unit instanceof HTMLElement ? [unit] : all(".unit")).forEach(count);
    withStorage((store) => store.setItem(key, kept.map((box) => Number(box.checked)).join("")));
  });

  onPress("clear", () => {
    if (!confirm(askToClear)) return;
    for (const box of kept) box.checked = box.defaultChecked;
    section.dispatchEvent(new Event("change", { bubbles: true }));
  });
}
