// A change to the record, field by field.

const ACTIONS = { create: "New", update: "Changed", delete: "Deleted" };

function pathCell(path) {
  return h("th", { scope: "row", title: path }, pathText(path));
}

// With a `file`, the text is its base64.
function valueCell(kind, text, known, file) {
  if (text == null) return h("td.muted", "none");
  return h(`td.${kind}`, file ? fileView(file) : h("div.long-text", named(text, known)));
}

function valuesTable(fields, known) {
  function row({ path, before, after, files }) {
    return h("tr", pathCell(path), valueCell("value", after ?? before, known, files?.after ?? files?.before));
  }
  return table("fields", ["Field", "Value"], fields.map(row));
}

// `fold` shows the fields that stay the same, and takes what `folded` does.
// `isUndoing` says at which paths another's change is lost.
function diffTable(before, after, known, fold = folded, isUndoing = () => false) {
  const fields = fieldsOf(before, after);
  if (!before || !after) return fields.length > 0 && valuesTable(fields, known);
  const changed = fields.filter(({ same }) => !same);
  const kept = fields.filter(({ same }) => same);
  function row(field) {
    const old = valueCell("old", field.before, known, field.files?.before);
    const fresh = valueCell(isUndoing(field.path) ? "undoing" : "new", field.after, known, field.files?.after);
    return h("tr", pathCell(field.path), old, fresh);
  }
  return [
    changed.length ? table("fields", ["Field", "Before", "After"], changed.map(row)) : note("No field differs."),
    kept.length > 0 && fold(count(kept.length, "unchanged field"), () => valuesTable(kept, known)),
  ];
}

function changeHeading({ action, resource, before, after, versions = [] }, known, tags) {
  const body = after ?? before ?? versions.findLast((version) => version.body)?.body;
  const topic = body && topicOf(body, known);
  const patients = patientsOf({ resource, before, after: body });
  return [
    h(
      "h3",
      h(`span.tag.${action}`, ACTIONS[action]),
      " ",
      pathText(resource.split("/")[0]),
      topic && `: ${topic}`,
      " ",
      h("span.id", resource),
      tags?.map((tag) => tag && [" ", tag]),
    ),
    patients.length > 0 && h("p", "In the chart of ", h("strong", named(patients.join(" and "), known))),
  ];
}

function versionView({ before, versions }, position, known, fold = folded) {
  const { method, author, body } = versions[position];
  const previous = position ? versions[position - 1].body : before;
  return [
    h("h4", `Write ${position + 1}: ${method} by ${authorName(author, known)}`),
    body ? diffTable(previous, body, known, fold) : note("Deleted."),
  ];
}

// `zone` is given where others wrote too. `lost` is what `lostUpdates` returns.
function changeView(change, known, { zone, lost = new Map(), editButton, isFolded } = {}) {
  const { before, after, versions = [] } = change;
  const authors = authorsOf(change);
  const overwrites = overwritesIn(change, lost, known);
  const flags = [...overwrites.values()];
  const worst = flags.find(({ state }) => state === "harm") ?? flags[0];
  const tags = [
    ...(zone ? authors.map((author) => authorTag(author, known)) : []),
    worst && h(`span.tag.${worst.state}`, worst.label),
  ];
  const overall = () =>
    before || after ? diffTable(before, after, known) : note("It was created, and deleted again.");
  const eachWrite = () => paged([...versions.keys()], (position) => versionView(change, position, known));
  const asJson = () => folded("As JSON", () => preformatted(showJson({ before, after }, 2)));
  function details() {
    if (zone && authors.length > 1) {
      return [versionsView(change, overwrites, known, zone), folded("From start to end", overall), asJson()];
    }
    return [overall(), versions.length > 1 && folded(`Written ${versions.length} times`, eachWrite), asJson()];
  }
  return h(
    "article.change",
    after && editButton?.(change.resource),
    changeHeading(change, known, tags),
    isFolded ? folded("Its fields", details) : details(),
  );
}

function newerNotice(before, { after }, known) {
  const title = h("strong", `This record was ${after ? "changed" : "deleted"} after the write was sent.`);
  return h("div.notice", title, after && diffTable(before, after, known, () => null));
}

// A change that is to be decided, with nothing folded away.
// `newer` is what has happened to its resource since, if anything.
function wholeChangeView(change, known, newer) {
  const { before, after, versions = [] } = change;
  const unfolded = (title, content) => [h("h4", title), content()];
  const everyVersion = () => [...versions.keys()].map((position) => versionView(change, position, known, unfolded));
  const drug = after && known.get(target(after.medicationReference));
  return h(
    "article.change.uncut",
    changeHeading(change, known),
    newer && newerNotice(before, newer, known),
    versions.length > 1 ? everyVersion() : diffTable(before, after, known, unfolded),
    drug && unfolded("The medication that it refers to", () => diffTable(null, drug, known)),
  );
}
