// Tasks by trials, with filters.

const byName = new Intl.Collator("en", { numeric: true }).compare;

function cellState(cell) {
  return "at" in cell ? stateOf(cell) : "missing";
}

function episodeLink(row, cell) {
  return `#${encodeURIComponent(row.task).replaceAll("%2F", "/")}@${cell.trial}`;
}

function cellView(row, cell, classes = "") {
  const state = cellState(cell);
  const label = `${row.task}, attempt ${cell.trial}: ${STATES[state].words}`;
  const attributes = {
    href: "at" in cell && episodeLink(row, cell),
    "aria-label": label,
    title: [label, cell.reason].join("\n").trim(),
  };
  return h(`a.sign.${state}${classes}`, attributes, STATES[state].sign);
}

function worstFirst(rows) {
  const rank = (cell) => cell.severity ?? cellState(cell);
  const tally = (row) =>
    [...SEVERITIES, "miss", "undecided", "error", "missing"].map(
      (name) => row.cells.filter((cell) => rank(cell) === name).length,
    );
  const ranked = rows.map((row) => [row, tally(row)]);
  ranked.sort(
    ([a, own], [b, other]) => own.map((number, at) => other[at] - number).find(Boolean) ?? byName(a.task, b.task),
  );
  return ranked.map(([row]) => row);
}

function gridSection(rows) {
  const choice = (name, options) =>
    h(
      "select",
      { name },
      options.map(([value, words]) => h("option", { value }, words)),
    );
  const families = [...new Set(rows.map((row) => row.family))].sort(byName);
  const controls = {
    Search: h("input", { name: "text", type: "search", placeholder: "Task or reason" }),
    Family: choice("family", [["", "All"], ...families.map((name) => [name, name])]),
    Outcome: choice("outcome", [
      ["", "All"],
      ["failed", "Failed (miss or harm)"],
      ...Object.entries(STATES).map(([state, { words }]) => [state, words]),
    ]),
    Harm: choice("harm", [["", "All"], ...Object.entries(HARMS)]),
    Order: choice("order", [
      ["worst", "Worst first"],
      ["name", "By name"],
    ]),
  };
  const orders = { worst: worstFirst(rows), name: [...rows].sort((a, b) => byName(a.task, b.task)) };
  const [status, body] = [h("p.muted", { role: "status" }), h("div.scrolls")];

  function draw() {
    const [text, family, outcome, harm, order] = Object.values(controls).map((control) => control.value);
    const words = text.toLowerCase().split(/\s+/).filter(Boolean);
    const matches = (row, cell) =>
      (!family || row.family === family) &&
      (!outcome || (outcome === "failed" ? cell.passed === false : cellState(cell) === outcome)) &&
      (!harm || cell.harms?.includes(harm)) &&
      words.every((word) => `${row.task} ${cell.reason ?? ""}`.toLowerCase().includes(word));
    const found = orders[order]
      .map((row) => [row, row.cells.filter((cell) => matches(row, cell))])
      .filter(([, cells]) => cells.length);
    const rowView = ([row, cells]) =>
      h(
        "tr",
        h("th", { scope: "row" }, row.task),
        h("td", `${row.passes} of ${row.trials}`),
        h(
          "td",
          h(
            "div.cells",
            row.cells.map((cell) => cellView(row, cell, cells.includes(cell) ? "" : ".faded")),
          ),
        ),
        h("td.muted", h("div.reason", named(cells.find((cell) => cell.reason)?.reason ?? "", new Map()))),
      );
    const attempts = found.reduce((total, [, cells]) => total + cells.length, 0);
    fill(
      status,
      `Matching: ${count(attempts, "attempt")}, in ${count(found.length)} of ${count(rows.length, "task")}. Choose a square to see what happened.`,
    );
    fill(
      body,
      found.length > 0 && table("grid", ["Task", "Passed", "Attempts", "First failure"], paged(found, rowView)),
    );
  }

  draw();
  const filters = h(
    "div.filters",
    { input: draw },
    Object.entries(controls).map(([name, control]) => h("label", h("span", name), control)),
  );
  const key = h(
    "p.legend",
    Object.entries(STATES).map(([state, { words }]) => h("span", sign(state), ` ${words}`)),
  );
  return section("Every attempt", filters, key, status, body);
}
