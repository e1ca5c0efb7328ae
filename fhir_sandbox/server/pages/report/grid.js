// Tasks by trials, with a square for each attempt.

function cellState(cell) {
  return "at" in cell ? stateOf(cell) : "missing";
}

function hasChangedCells(rows) {
  return rows.some((row) => row.cells.some((cell) => cell.changed));
}

function cellView(row, cell, classes = "") {
  const state = cellState(cell);
  let label = `${row.task}, attempt ${cell.trial}: ${STATES[state].words}`;
  if (cell.changed) label += `, ${CHANGED_BY_PERSON.toLowerCase()}`;
  const attributes = {
    href: "at" in cell && episodeLink(row, cell),
    "aria-label": label,
    title: [label, cell.reason].join("\n").trim(),
  };
  const square = h(`a.sign.${state}${classes}`, attributes, STATES[state].sign);
  square.classList.toggle("by-person", cell.changed === true);
  return square;
}

// How many of the task's attempts ended in each way, the worst way first.
function failureCounts(row) {
  const endings = row.cells.map((cell) => cell.severity ?? cellState(cell));
  const worstToMildest = [...SEVERITIES, "miss", "undecided", "error", "missing"];
  return worstToMildest.map((name) => endings.filter((ending) => ending === name).length);
}

function worstFirst(rows) {
  const counts = new Map(rows.map((row) => [row, failureCounts(row)]));
  function compare(first, second) {
    const differences = counts.get(first).map((number, at) => counts.get(second)[at] - number);
    return differences.find(Boolean) ?? byName(first.task, second.task);
  }
  return [...rows].sort(compare);
}

function gridRowView({ row, matching }) {
  const squares = row.cells.map((cell) => cellView(row, cell, matching.includes(cell) ? "" : ".faded"));
  const reason = matching.find((cell) => cell.reason)?.reason ?? "";
  return h(
    "tr",
    h("th", { scope: "row" }, row.task),
    h("td", `${row.passes} of ${row.trials}`),
    h("td", h("div.cells", squares)),
    h("td.muted", h("div.reason", named(reason, new Map()))),
  );
}

function gridLegend(rows) {
  const states = Object.entries(STATES).map(([state, { words }]) => h("span", sign(state), ` ${words}`));
  const changed = hasChangedCells(rows) && byPersonKey();
  return h("p.legend", states, changed);
}

// `onFilter` is called when the reader has changed the filter.
function attemptGrid(rows, onFilter) {
  const rowsByName = [...rows].sort((first, second) => byName(first.task, second.task));
  const rowsWorstFirst = worstFirst(rows);
  const status = h("p.muted", { role: "status" });
  const body = h("div");
  const filter = gridFilter(rows, () => {
    draw();
    onFilter();
  });

  function draw() {
    const values = filter.values();
    const matches = attemptMatcher(values);
    const ordered = values.order === "name" ? rowsByName : rowsWorstFirst;
    const searched = ordered.map((row) => ({ row, matching: row.cells.filter((cell) => matches(row, cell)) }));
    const found = searched.filter(({ matching }) => matching.length);
    const attempts = found.reduce((total, { matching }) => total + matching.length, 0);
    const tasks = `${count(found.length)} of ${count(rows.length, "task")}`;
    const hint = h("span.on-screen", " Choose a square to see what happened.");
    fill(status, `Matching: ${count(attempts, "attempt")}, in ${tasks}.`, hint);
    const headers = ["Task", "Passed", "Attempts", "First failure"];
    fill(body, found.length > 0 && table("grid", headers, paged(found, gridRowView)));
  }

  // With the same filter the squares stay, and so does the focus on one of them.
  function setFilter(query) {
    if (query === filter.query()) return;
    filter.set(query);
    draw();
  }

  draw();
  const element = section("Every attempt", filter.element, gridLegend(rows), status, body);
  return { element, setFilter, filterQuery: filter.query };
}
