// The items of a goal, one by one, each with its own checks and the writes that were made for it.

function itemState(passed, checks) {
  if (passed !== null) return passed ? "pass" : "miss";
  return checks.some(({ status }) => status === "error") ? "error" : "undecided";
}

// The patients whom an item's writes are for. An item's name alone seldom tells a reader whose it is.
function patientsOfItem(checks) {
  const fields = checks.filter(isAboutWrite).flatMap(({ value }) => value?.fields ?? []);
  const subjects = fields.filter(({ path }) => ["subject", "patient", "for"].includes(path));
  return peopleIn(subjects.map(({ wanted }) => wanted));
}

function itemWritesView(checks, changes, known) {
  const resources = new Set(checks.filter(isAboutWrite).map(({ value }) => value?.resource));
  const own = changes.filter((change) => resources.has(change.resource) && isByAgent(change));
  const listed = () => paged(own, (change) => changeView(change, known), 20);
  return own.length > 0 && folded(`${count(own.length, "write")} for this item`, listed);
}

function itemView(name, passed, checks, changes, known) {
  const state = itemState(passed, checks);
  const words = passed === false ? "Failed" : STATES[state].words;
  const patients = patientsOfItem(checks);
  const listed = () => h("div.spaced", checksView(checks, known));
  return h(
    "div.item",
    h("h3", sign(state, words), ` ${name} `, h("span.id", { "aria-hidden": "true" }, words)),
    patients.length > 0 && note("For ", named(patients.join(" and "), known)),
    itemWritesView(checks, changes, known),
    passed ? folded(count(checks.length, "check"), listed) : listed(),
  );
}

// Those that did not pass come first, and are open. Only a saved episode has its `changes` beside its verdict.
function itemsView({ items, checks, changes = [] }, known) {
  const checksByItem = Map.groupBy(checks, (check) => check.item);
  const outcomes = Object.entries(items).sort(([, one], [, other]) => (one === true) - (other === true));
  const passes = outcomes.filter(([, passed]) => passed).length;
  const general = checks.filter((check) => check.item == null);
  const outcomeView = ([name, passed]) => itemView(name, passed, checksByItem.get(name) ?? [], changes, known);
  return [
    h("p", h("strong", `${count(passes)} of ${count(outcomes.length, "item")} passed.`)),
    paged(outcomes, outcomeView, 50),
    general.length > 0 && [h("h3", "The attempt as a whole"), checksView(general, known)],
  ];
}
