// Counts what is left of each unit, and keeps the ticks and the turn between visits.
{
  /**
   * @typedef {{turn: number, units: Record<string, number[]>}} Battle The places of the ticked boxes, by unit's key.
   * @type {{keys: Record<string, string>, rowKey: string, lastTurn: number, askToClear: string}}
   */
  const { keys, rowKey, lastTurn, askToClear } = embedded.battle;
  const turnsInRow = 6;
  const mostTurns = lastTurn || 999;
  const section = all("#battle")[0];
  const units = all(".unit").map((card) => ({ card, key: keys[card.dataset.unit ?? ""], boxes: inputs("input", card) }));

  /**
   * Scenarios may share a title. A stored battle is this page's if most units of the smaller one are in the other.
   * @returns {{battles: Battle[], ours: Battle | undefined}}
   */
  const readBattles = () => {
    /** @type {Battle[]} */
    const battles = storage
      .read("battles")
      .filter((each) => each?.turn >= 1 && each.units instanceof Object && Object.values(each.units).every(Array.isArray));
    /** @param {Battle} battle */
    const shared = (battle) => units.filter(({ key }) => key in battle.units).length;
    const alike = battles.filter((battle) => {
      const fewer = Math.min(units.length, Object.keys(battle.units).length);
      return fewer === 0 || 2 * shared(battle) > fewer;
    });
    return { battles, ours: alike.sort((a, b) => shared(b) - shared(a))[0] };
  };

  /** @param {number} turn */
  const showTurn = (turn) => {
    const labels = all(".turns label");
    if (!labels.length) return;
    const wanted = Math.min(mostTurns, turnsInRow * Math.ceil((turn + 1) / turnsInRow));
    for (let number = labels.length + 1; number <= wanted; ++number) {
      const radio = labels[0].children[0].cloneNode();
      labels[0].parentElement?.append(make("label", "", radio, make("span", "", make("b", "", String(number)))));
    }
    const radios = inputs(".turns input");
    radios[Math.min(Math.floor(turn), radios.length) - 1].checked = true;
  };

  const show = () => {
    const { ours } = readBattles();
    showTurn(ours?.turn ?? 1);
    for (const { card, key, boxes } of units) {
      const ticks = ours?.units[key] ?? [];
      boxes.forEach((box, place) => (box.checked = ticks.includes(place)));
      // A unit that a revision has made smaller keeps its losses.
      const strays = ticks.filter((place) => place >= boxes.length).length;
      for (const box of boxes.filter((each) => !each.checked).reverse().slice(0, strays)) box.checked = true;

      const left = modelsLeft(card.dataset.unit ?? "");
      all("output", card)[0].textContent = `${left} / ${all(".casualties span", card).length}`;
      card.classList.toggle("gone", left === 0);
    }
    dispatchEvent(new Event("casualties"));
  };

  /** Stores the page's boxes. The ticks of units that only another copy has are kept. */
  const save = () => {
    const { battles, ours = { turn: 1, units: {} } } = readBattles();
    ours.turn = inputs(".turns input").findIndex((radio) => radio.checked) + 1 || ours.turn;
    for (const { key, boxes } of units) ours.units[key] = boxes.flatMap((box, place) => (box.checked ? [place] : []));
    storage.write("battles", [ours, ...battles.filter((battle) => battle !== ours)]);
  };

  // Ticks that are stored as one row of digits, the turns and then the casualties, belong to exactly these rosters.
  const row = storage.attempt(() => localStorage.getItem(rowKey));
  if (row && !readBattles().ours) {
    const boxes = inputs(".casualties input");
    const turns = row.length - boxes.length;
    showTurn(Math.max(1, row.slice(0, turns).indexOf("1") + 1));
    boxes.forEach((box, place) => (box.checked = row[turns + place] === "1"));
    save();
  }
  storage.watch(show);

  // This tab may be behind another, so a tap changes only its own box in what is stored.
  section.addEventListener("change", (event) => {
    const box = /** @type {HTMLInputElement} */ (event.target);
    const { checked } = box;
    show();
    box.checked = checked;
    save();
    show();
  });

  onPress("clear", () => {
    if (!confirm(askToClear)) return;
    const { battles, ours } = readBattles();
    if (!ours) return;
    ours.turn = 1;
    for (const key of Object.keys(ours.units)) ours.units[key] = [];
    storage.write("battles", battles);
    show();
  });
}
