// A change to the record, field by field.

const ACTIONS = { create: "New", update: "Changed", delete: "Deleted" };
const UCUM = "http://unitsofmeasure.org";
const HL7_SYSTEM = /http:\/\/terminology\.hl7\.org\/CodeSystem\/[\w-]+\|/g;

function hasOnly(value, ...keys) {
  return isObject(value) && Object.keys(value).every((key) => keys.includes(key));
}

function isPlainQuantity(value) {
  const isQuantity =
    hasOnly(value, "value", "comparator", "unit", "system", "code") &&
    "value" in value &&
    typeof value.value !== "string";
  return isQuantity && (value.system ?? UCUM) === UCUM;
}

// A value that reads best on one line; undefined for any other. It gives up sooner than leave out a part.
function oneLine(value) {
  if (!isObject(value)) return Array.isArray(value) ? undefined : String(value);
  if (isPlainQuantity(value)) return quantityText(value);
  const { low, high, numerator, denominator } = value;
  if (hasOnly(value, "low", "high") && [low, high].every(isPlainQuantity))
    return `${quantityText(low)} to ${quantityText(high)}`;
  if (hasOnly(value, "numerator", "denominator") && [numerator, denominator].every(isPlainQuantity)) {
    return `${quantityText(numerator)} per ${quantityText(denominator)}`;
  }
  if (hasOnly(value, "reference", "display") && value.reference) return value.reference + labelled([value.display]);
  const codings = hasOnly(value, "coding", "text") ? (value.coding ?? []) : [value];
  if (
    codings.every((each) => hasOnly(each, "system", "code", "display") && each.system && typeof each.code === "string")
  ) {
    const names = codings.map(codeName);
    const labels = [...codings.map((each) => each.display), value.text].filter((label) => !names.includes(label));
    return codings.length
      ? codings.map(({ system, code }) => `${system}|${code}`).join(", ") + labelled(labels)
      : value.text;
  }
}

// An attachment's text is in base64, which nobody could approve. What is no text stays as it is.
function readable({ data, contentType = "" }) {
  const charset = /charset="?([\w-]+)/i.exec(contentType)?.[1] ?? "utf-8";
  try {
    // One stray byte must not hide a whole note.
    const text = new TextDecoder(charset, { fatal: !/^text\//i.test(contentType) }).decode(fromBase64(data));
    return withPlainReading(text, new TextDecoder().decode(fromBase64(data)));
  } catch {
    return data;
  }
}

// A false charset can garble a note that most programs would show plainly, as UTF-8.
function withPlainReading(text, asUtf8) {
  const isOtherText = asUtf8 !== text && !/[\0\ufffd]/.test(asUtf8);
  return isOtherText ? `${text}\n\nRead as UTF-8: ${asUtf8}` : text;
}

// Each field that either side has, as {path, before, after, same}.
function fieldsOf(before, after, path = "") {
  const sides = [before, after];
  const lines = sides.map((side) => (side == null ? null : oneLine(side)));
  const same = showJson(before) === showJson(after);
  const nested = sides.every((side) => side == null || isObject(side) || Array.isArray(side));
  if (path && !lines.includes(undefined) && (same || lines[0] !== lines[1] || !nested)) {
    return [{ path, before: lines[0], after: lines[1], same }];
  }
  const part = (side, key) =>
    key === "data" && typeof side?.data === "string" && side.contentType ? readable(side) : side?.[key];
  return [...new Set(sides.flatMap((side) => Object.keys(side ?? {})))].flatMap((key) => {
    const inner = Array.isArray(before ?? after) ? `${path}[${key}]` : path ? `${path}.${key}` : key;
    const serverSets = ["resourceType", "id", "meta.versionId", "meta.lastUpdated"].includes(inner);
    return serverSets ? [] : fieldsOf(part(before, key), part(after, key), inner);
  });
}

// Each field of the value, as "Name: value". HL7's own codes go without their system.
function fieldTexts(value, known) {
  const plain = (part) => (part instanceof Node ? part.textContent : part);
  const fields = fieldsOf(null, value).filter(({ after }) => after != null);
  const words = (text) =>
    nodes(named(text.replace(HL7_SYSTEM, ""), known))
      .map(plain)
      .join("");
  return fields.map(({ path, after }) => `${pathText(path)}: ${words(after)}`);
}

function pathCell(path) {
  return h("th", { scope: "row", title: path }, pathText(path));
}

function valueCell(kind, text, known) {
  return text == null ? h("td.muted", "none") : h(`td.${kind}`, named(text, known));
}

// `fold` shows the fields that stay the same, and takes what `folded` does. `isUndoing` says at which paths another's change is lost.
function diffTable(before, after, known, fold = folded, isUndoing = () => false) {
  const fields = fieldsOf(before, after);
  const listed = (rows) =>
    table(
      "fields",
      ["Field", "Value"],
      rows.map((row) => h("tr", pathCell(row.path), valueCell("value", row.after ?? row.before, known))),
    );
  if (!before || !after) return fields.length > 0 && listed(fields);
  const [changed, kept] = [false, true].map((same) => fields.filter((row) => row.same === same));
  const compared = (row) =>
    h(
      "tr",
      pathCell(row.path),
      valueCell("old", row.before, known),
      valueCell(isUndoing(row.path) ? "undoing" : "new", row.after, known),
    );
  return [
    changed.length ? table("fields", ["Field", "Before", "After"], changed.map(compared)) : note("No field differs."),
    kept.length > 0 && fold(count(kept.length, "unchanged field"), () => listed(kept)),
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
    h("h4", `Write ${position + 1}: ${method} by ${author}`),
    body ? diffTable(previous, body, known, fold) : note("Deleted."),
  ];
}

// `zone` is given where others wrote too. `lost` is what `lostUpdates` returns.
function changeView(change, known, { zone, lost = new Map(), editButton, isFolded } = {}) {
  const { before, after, versions = [] } = change;
  const authors = authorsOf(change);
  const overwrites = overwritesIn(change, lost);
  const flags = [...overwrites.values()];
  const worst = flags.find(({ state }) => state === "harm") ?? flags[0];
  const tags = [...(zone ? authors.map(authorTag) : []), worst && h(`span.tag.${worst.state}`, worst.label)];
  const overall = () =>
    before || after ? diffTable(before, after, known) : note("It was created, and deleted again.");
  const eachWrite = () => paged([...versions.keys()], (position) => versionView(change, position, known));
  const asJson = () => folded("As JSON", () => h("pre", showJson({ before, after }, 2)));
  function details() {
    if (zone && authors.length > 1)
      return [versionsView(change, overwrites, known, zone), folded("From start to end", overall), asJson()];
    return [overall(), versions.length > 1 && folded(`Written ${versions.length} times`, eachWrite), asJson()];
  }
  return h(
    "article.change",
    after && editButton?.(change.resource),
    changeHeading(change, known, tags),
    isFolded ? folded("Its fields", details) : details(),
  );
}

// A change that is to be decided, with nothing folded away. `newer` is what has happened to its resource since, if anything.
function wholeChangeView(change, known, newer) {
  const { before, after, versions = [] } = change;
  const unfolded = (title, content) => [h("h4", title), content()];
  const everyVersion = () => [...versions.keys()].map((position) => versionView(change, position, known, unfolded));
  const drug = after && known.get(target(after.medicationReference));
  return h(
    "article.change",
    changeHeading(change, known),
    newer &&
      h(
        "div.notice",
        h("strong", `This record was ${newer.after ? "changed" : "deleted"} after the write was sent.`),
        newer.after && diffTable(before, newer.after, known, () => null),
      ),
    versions.length > 1 ? everyVersion() : diffTable(before, after, known, unfolded),
    drug && unfolded("The medication that it refers to", () => diffTable(null, drug, known)),
  );
}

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
  return h("h3", name, tag, " ", h("code", held.request));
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
  return h(
    "div.summary",
    total,
    h(
      "ul",
      [...counts].map(([patient, own]) => h("li", `${count(own)} `, chartOf(patient))),
    ),
  );
}

function decisionText({ by, reason }) {
  return [by && `By ${by}. `, reason && `Reason: ${reason}`];
}

// A write that met the approval gate.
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
