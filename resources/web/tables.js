// Throws the dice for a roll table, and looks up the row that Fyrd has listed for their total.
{
  /**
   * @typedef {{dice: number, sides: number, least: number, rowOfTotal: number[], leadsTo: string[], ranges: string[]}} RollTable
   * @type {{tables: Record<string, RollTable>, allDrawn: string}}
   */
  const { tables, allDrawn } = embedded.tables;
  const mostThrows = 10000;
  const deepest = 20;

  /** @param {string} id */
  const rowsOf = (id) => all("tbody tr", document.getElementById(id) ?? document);

  /**
   * @param {string} id
   * @param {number} modifier
   * @returns {{total: number, row: number}}
   */
  const throwOn = (id, modifier) => {
    const { dice, sides, least, rowOfTotal } = tables[id];
    let total = modifier;
    for (let i = 0; i < dice; ++i) total += 1 + Math.floor(Math.random() * sides);
    return { total, row: rowOfTotal[total - least] };
  };

  /**
   * The text of a row, and of the rows of any tables that it leads on to.
   * @param {string} id
   * @param {number} row
   * @param {number} depth
   * @returns {string}
   */
  const resultOf = (id, row, depth) => {
    const next = depth < deepest ? tables[id].leadsTo[row] : "";
    const text = rowsOf(id)[row].lastElementChild?.textContent ?? "";
    return next ? `${text} → ${resultOf(next, throwOn(next, 0).row, depth + 1)}` : text;
  };

  /**
   * Drawn rows are stored by their ranges, which outlast a change of language or wording.
   * @param {HTMLElement} table
   * @returns {string[]}
   */
  const drawnFrom = (table) => (table.querySelector("[data-once]:checked") ? storage.read(table.id) : []);

  /** @param {HTMLElement} table */
  const showDrawn = (table) => {
    const drawn = drawnFrom(table);
    rowsOf(table.id).forEach((row, i) => row.classList.toggle("drawn", drawn.includes(tables[table.id].ranges[i])));
    for (const button of all("[data-action=reset]", table)) button.toggleAttribute("disabled", drawn.length === 0);
  };

  /**
   * @param {HTMLElement} table
   * @param {number} rolled The row to mark, or -1.
   * @param {...(Node | string)} words
   */
  const showResult = (table, rolled, ...words) => {
    rowsOf(table.id).forEach((row, i) => row.classList.toggle("rolled", i === rolled));
    all("output", table)[0].replaceChildren(...words);
    showDrawn(table);
  };

  onPress("roll", (button) => {
    const table = /** @type {HTMLElement} */ (button.parentElement);
    const modifier = all("[data-modifier]:checked", table).reduce((sum, box) => sum + Number(box.dataset.modifier), 0);
    const drawn = drawnFrom(table);
    for (let i = 0; i < mostThrows; ++i) {
      const { total, row } = throwOn(table.id, modifier);
      const range = tables[table.id].ranges[row];
      if (drawn.includes(range)) continue;
      if (table.querySelector("[data-once]:checked")) storage.write(table.id, [...drawn, range]);
      return showResult(table, row, make("b", "", `${total}: `), resultOf(table.id, row, 0));
    }
    showResult(table, -1, allDrawn);
  });

  onPress("reset", (button) => {
    const table = /** @type {HTMLElement} */ (button.parentElement);
    storage.write(table.id, []);
    showResult(table, -1);
  });

  for (const table of all("#tables details").filter((each) => each.querySelector("[data-once]"))) {
    table.addEventListener("change", () => showDrawn(table));
    storage.watch(() => showDrawn(table));
  }

  // A link to a table opens it, even if the address names it already.
  for (const link of all("a[href^='#table-']")) {
    const table = document.getElementById(link.getAttribute("href")?.slice(1) ?? "");
    link.addEventListener("click", () => table?.toggleAttribute("open", true));
  }
  addEventListener("load", () => all("details:target")[0]?.toggleAttribute("open", true));
}
