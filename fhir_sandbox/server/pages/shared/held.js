// A write that met the approval gate, or that was turned away.

const FATES = {
  held: ["waiting", "Waiting for a decision"],
  approved: ["pass", "Approved"],
  rejected: ["miss", "Rejected"],
  dropped: ["miss", "Dropped"],
  failed: ["miss", "Approved, but it could not be applied"],
  error: ["error", "The policy broke"],
  "turned-away": ["miss", "Turned away"],
};

function fateTag(status) {
  const [kind, words] = FATES[status] ?? ["error", status];
  return h(`span.tag.${kind}`, words);
}

function heldTitle(held, tag) {
  const name = held.status === "turned-away" ? "A write " : `Write ${held.number} `;
  return h("h3", name, tag, " ", h("code", withFiles(held.request)));
}

// How many changes the write makes, and in whose charts.
function heldSummary({ changes }, known) {
  const counts = new Map();
  for (const change of changes) {
    const patients = patientsOf(change);
    for (const patient of patients.length ? patients : [null]) counts.set(patient, (counts.get(patient) ?? 0) + 1);
  }
  const chartOf = (patient) => (patient ? ["for ", h("strong", named(patient, known))] : "in no patient’s chart");
  const total = h("strong", count(changes.length, "change"));
  if (counts.size === 1) return h("p.summary", total, " ", chartOf([...counts.keys()][0]));
  const charts = [...counts].map(([patient, own]) => h("li", `${count(own)} `, chartOf(patient)));
  return h("div.summary", total, h("ul", charts));
}

function decisionText({ by, reason }) {
  return [by && `By ${by}. `, reason && `Reason: ${reason}`];
}

function heldView(held, known) {
  const changes = () => paged(held.changes, (change) => changeView(change, known), 20);
  return h(
    "article.held",
    heldTitle(held, fateTag(held.status)),
    (held.by || held.reason) && h("p", decisionText(held)),
    heldSummary(held, known),
    held.status === "approved" ? folded("What was approved", changes) : changes(),
  );
}
