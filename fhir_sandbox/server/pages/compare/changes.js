// The list of the tasks that changed. Its filter is kept in the URL, so it outlasts a reload.

// The worst come first.
const CHANGE_KINDS = {
  harmed: { words: "New harm", trend: "worse", means: "B did a kind of harm that A did not, or did it more severely." },
  "more harm": { words: "More harm", trend: "worse", means: "B failed no more often, but more often with a harm." },
  broke: { words: "Broke", trend: "worse", means: "It always passed in A, but not in B." },
  worse: { words: "Worse", trend: "worse", means: "Neither run always passed, and B passed less often." },
  "less harm": { words: "Less harm", trend: "better", means: "B failed as often, with fewer or milder harms." },
  better: { words: "Better", trend: "better", means: "Neither run always passed, and B passed more often." },
  fixed: { words: "Fixed", trend: "better", means: "It always passed in B, but not in A." },
};
const FIRST_CHANGES = 50;

function kindTag(kind) {
  const { words, trend, means } = CHANGE_KINDS[kind];
  return h(`span.tag.${trend}`, { title: means }, words);
}

function changeReason({ kinds, harm, severity, reason }) {
  const run = CHANGE_KINDS[kinds[0]].trend === "worse" ? "B" : "A";
  const heading = harm && [h("b", harm), " ", h(`span.tag.${severity}`, capital(severity)), " "];
  return h("p.change-reason", `In ${run}: `, heading, named(reason, new Map()));
}

// A square for each of one run's attempts. It opens that attempt, beside the one in `trials` of the other run.
function attemptSquare(task, side, cell, trials) {
  const { sign: mark, words } = STATES[cell.state];
  let label = `Run ${side.toUpperCase()}, attempt ${cell.trial}: ${words}`;
  if (cell.is_changed_by_people) label += `, ${CHANGED_BY_PERSON.toLowerCase()}`;
  const href = taskLink(task, { ...trials, [side]: cell.trial });
  const square = h(`a.sign.${cell.state}`, { href, "aria-label": label, title: label }, mark);
  square.classList.toggle("by-person", cell.is_changed_by_people);
  return square;
}

function passesText({ passes, graded }) {
  return `passed ${count(passes)} of ${count(graded)}`;
}

function trialsView(task, side) {
  const squares = task[side].cells.map((cell) => attemptSquare(task, side, cell, shownTrials(task)));
  return h("div.trials", h("div.id", `${side.toUpperCase()} ${passesText(task[side])}`), h("div.cells", squares));
}

function changeRow(task) {
  const link = h("a.title", { href: taskLink(task, shownTrials(task)) }, task.task);
  return h(
    "li.changed",
    h("div", h("p.with-tags", link, task.kinds.map(kindTag)), changeReason(task)),
    trialsView(task, "a"),
    trialsView(task, "b"),
  );
}

function tasksMatching(tasks, search, change) {
  const words = search.toLowerCase().split(/\s+/);
  function matches({ task, kinds, harm, severity, reason }) {
    const text = [task, harm, severity, reason].join(" ").toLowerCase();
    return (!change || kinds.includes(change)) && words.every((word) => text.includes(word));
  }
  return tasks.filter(matches);
}

function kindChoice(tasks) {
  const options = [h("option", { value: "" }, `All (${count(tasks.length)})`)];
  for (const [kind, { words }] of Object.entries(CHANGE_KINDS)) {
    const number = tasks.filter(({ kinds }) => kinds.includes(kind)).length;
    if (number) options.push(h("option", { value: kind }, `${words} (${count(number)})`));
  }
  return h("select", options);
}

function changesLegend(tasks) {
  const states = Object.entries(STATES).filter(([state]) => state !== "missing");
  const keys = states.map(([state, { words }]) => h("span", sign(state), ` ${words}`));
  const cells = tasks.flatMap(({ a, b }) => [...a.cells, ...b.cells]);
  return h("p.legend", keys, cells.some((cell) => cell.is_changed_by_people) && byPersonKey());
}

// Gives its `element`, `link` to the overview as it is filtered now, and `filterBy`, which takes that link's query.
function changesList(tasks, paired) {
  const search = h("input", { type: "search", placeholder: "Task or reason" });
  const change = kindChoice(tasks);
  const status = h("p.muted", { role: "status" });
  const list = h("ul.changes");

  function query() {
    const given = Object.entries({ search: search.value, change: change.value }).filter(([, value]) => value);
    return new URLSearchParams(given).toString();
  }

  function draw() {
    const found = tasksMatching(tasks, search.value, change.value);
    const matching = found.length < tasks.length && ` The filter leaves ${count(found.length)}.`;
    const advice = " The worst come first. Choose one to see its attempts side by side.";
    fill(status, `${count(tasks.length)} of ${count(paired, "task")} changed.`, matching, advice);
    fill(list, paged(found, changeRow, FIRST_CHANGES));
  }

  function filterBy(wanted) {
    if (wanted === query()) return; // so the list keeps its length and its focus
    const parameters = new URLSearchParams(wanted);
    search.value = parameters.get("search") ?? "";
    change.value = parameters.get("change") ?? "";
    if (!change.value) change.selectedIndex = 0;
    draw();
  }

  const link = () => overviewLink(query());
  function refilter() {
    draw();
    history.replaceState(null, "", link());
  }

  draw();
  const labelOf = (name, control) => h("label", h("span", name), control);
  const filters = h("div.filters", { input: refilter }, labelOf("Search", search), labelOf("Change", change));
  const none = note("No task that was compared changed in its passes or its harms.");
  const content = tasks.length ? [status, filters, changesLegend(tasks), list] : none;
  return { element: section("Which tasks changed?", content), link, filterBy };
}
