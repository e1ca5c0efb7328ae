// The grid's filter: its controls, what it matches, and its form in a URL.

const byName = new Intl.Collator("en", { numeric: true }).compare;

function filterChoice(name, options) {
  const option = ([value, words]) => h("option", { value }, words);
  return h("select", { name }, options.map(option));
}

// By their labels.
function filterControls(rows) {
  const families = [...new Set(rows.map((row) => row.family))].sort(byName);
  const outcomes = [
    ["", "All"],
    ["failed", "Failed (miss or harm)"],
    ...Object.entries(STATES).map(([state, { words }]) => [state, words]),
    hasChangedCells(rows) && ["changed", CHANGED_BY_PERSON],
  ];
  const orders = { "": "Worst first", name: "By name" };
  return {
    Search: h("input", { name: "text", type: "search", placeholder: "Task or reason" }),
    Family: filterChoice("family", [["", "All"], ...families.map((name) => [name, name])]),
    Outcome: filterChoice("outcome", outcomes.filter(Boolean)),
    Harm: filterChoice("harm", [["", "All"], ...Object.entries(HARMS)]),
    Order: filterChoice("order", Object.entries(orders)),
  };
}

function hasOutcome(cell, outcome) {
  if (outcome === "failed") return cell.passed === false;
  if (outcome === "changed") return cell.changed === true;
  return cellState(cell) === outcome;
}

// Returns a test of whether an attempt matches the filter's values.
function attemptMatcher({ text = "", family, outcome, harm }) {
  const words = text.toLowerCase().split(/\s+/).filter(Boolean);
  return (row, cell) => {
    if (family && row.family !== family) return false;
    if (outcome && !hasOutcome(cell, outcome)) return false;
    if (harm && !cell.harms?.includes(harm)) return false;
    return words.every((word) => `${row.task} ${cell.reason ?? ""}`.toLowerCase().includes(word));
  };
}

function gridFilter(rows, onInput) {
  const controls = filterControls(rows);
  const labels = Object.entries(controls).map(([label, control]) => h("label", h("span", label), control));

  function values() {
    const given = Object.values(controls).filter((control) => control.value);
    return Object.fromEntries(given.map((control) => [control.name, control.value]));
  }

  function set(query) {
    const parameters = new URLSearchParams(query);
    for (const control of Object.values(controls)) {
      control.value = parameters.get(control.name) ?? "";
      if (control.selectedIndex === -1) control.value = ""; // a choice that this run does not have
    }
  }

  const query = () => new URLSearchParams(values()).toString();
  return { element: h("div.filters", { input: onInput }, labels), values, query, set };
}
