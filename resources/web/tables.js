// Throws the dice for a roll table, and looks up the row that Fyrd has listed for their total.
{
  /**
   * @typedef {{dice: number, sides: number, least: number, rowOfTotal: number[], leadsTo: string[]}} RollTable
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

  onPress("roll", (button) => {
    const table = /** @type {HTMLElement} */ (button.parentElement);
    const rows = rowsOf(table.id);
    const output = all("output", table)[0];
    const modifier = all("[data-modifier]:checked", table).reduce((sum, box) => sum + Number(box.dataset.modifier), 0);
    const once = table.querySelector("[data-once]:checked") !== null;
    for (const row of rows) row.classList.remove("rolled", ...(once ? [] : ["drawn"]));

    for (let i = 0; i < mostThrows; ++i) {
      const { total, row } = throwOn(table.id, modifier);
      if (rows[row].classList.contains("drawn")) continue;
      rows[row].classList.add("rolled", ...(once ? ["drawn"] : []));
      output.replaceChildren(make("b", "", `${total}: `), resultOf(table.id, row, 0));
      return;
    }
    output.textContent = allDrawn;
    for (const row of rows) row.classList.remove("drawn");
  });
}
