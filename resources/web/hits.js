// Opens and closes the list of hits. The open list is a step in the browser's history, so that Back closes it, and
// whatever the reader goes on to takes that step's place, so that Back then returns to where the search began.
const hitList = (() => {
  const box = inputs("#query")[0];
  const list = all("#hits")[0];
  const stepInHistory = () => (history.state?.isSearch ? location.href : undefined);
  /** The address of the search's step, while the page is on it. */
  let step = stepInHistory();

  /** @param {HTMLElement[]} items None closes the list. */
  const show = (items) => {
    if (items.length && !step) {
      notePlace();
      history.pushState({ isSearch: true }, "");
    }
    step = stepInHistory();
    list.replaceChildren(...items);
    list.hidden = items.length === 0;
    list.scrollTop = 0;
  };

  const close = () => {
    list.hidden = true;
    box.blur();
  };

  addEventListener("popstate", () => {
    // Emptying the box closes the list but leaves its step, which shouldn't cost a press of Back.
    const wasIdle = list.hidden && step === location.href;
    step = stepInHistory();
    close();
    if (step) box.dispatchEvent(new Event("input"));
    else if (wasIdle) history.back();
  });

  addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    if (!link || !step) return;
    event.preventDefault();
    step = undefined;
    close();
    history.replaceState(null, "");
    location.replace(link.href);
  });

  box.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !list.hidden) all("a", list)[0]?.click();
  });
  return { show };
})();
