// A change to the record, field by field.

const ACTIONS = { create: "New", update: "Changed", delete: "Deleted" };
const UCUM = "http://unitsofmeasure.org";

function hasOnly(value, ...keys) {
  return isObject(value) && Object.keys(value).every((key) => keys.includes(key));
}

// A value that reads best on one line; undefined for any other. It gives up sooner than leave out a part.
function oneLine(value) {
  if (!isObject(value)) return Array.isArray(value) ? undefined : String(value);
  if (hasOnly(value, "value", "comparator", "unit", "system", "code") && "value" in value && typeof value.value !== "string") {
    const coded = value.unit && value.code && value.unit !== value.code ? ` (coded as ${value.code})` : "";
    return (value.system ?? UCUM) === UCUM ? quantityText(value) + coded : undefined;
  }
  if (hasOnly(value, "reference", "display") && value.reference) return value.reference + labelled([value.display]);
  const codings = hasOnly(value, "coding", "text") ? (value.coding ?? []) : [value];
  if (codings.every((each) => hasOnly(each, "system", "code", "display") && each.system && typeof each.code === "string")) {
    const names = codings.map(codeName);
    const labels = [...codings.map((each) => each.display), value.text].filter((label) => !names.includes(label));
    return codings.length ? codings.map(({ system, code }) => `${system}|${code}`).join(", ") + labelled(labels) : value.text;
  }
}

function labelled(labels) {
  return [...new Set(labels.filter(Boolean))].map((label) => ` “${label}”`).join("");
}

// A note's text is in base64, which nobody could approve.
function readable({ data }) {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(fromBase64(data));
  } catch {
    return data;
  }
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
  const part = (side, key) => (key === "data" && side?.data && side.contentType?.startsWith("text/") ? readable(side) : side?.[key]);
  return [...new Set(sides.flatMap((side) => Object.keys(side ?? {})))].flatMap((key) => {
    const inner = Array.isArray(before ?? after) ? `${path}[${key}]` : path ? `${path}.${key}` : key;
    const serverSets = ["resourceType", "id", "meta.versionId", "meta.lastUpdated"].includes(inner);
    return serverSets ? [] : fieldsOf(part(before, key), part(after, key), inner);
  });
}

function pathCell(path) {
  return h("th", { scope: "row", title: path }, pathText(path));
}

function valueCell(kind, text, known) {
  return text == null ? h("td.muted", "none") : h(`td.${kind}`, named(text, known));
}

function diffTable(before, after, known) {
  const fields = fieldsOf(before, after);
  const listed = (rows) =>
    table("fields", ["Field", "Value"], rows.map((row) => h("tr", pathCell(row.path), valueCell("value", row.after ?? row.before, known))));
  if (!before || !after) return fields.length > 0 && listed(fields);
  const [changed, kept] = [false, true].map((same) => fields.filter((row) => row.same === same));
  const compared = (row) => h("tr", pathCell(row.path), valueCell("old", row.before, known), valueCell("new", row.after, known));
  return [
    changed.length ? table("fields", ["Field", "Before", "After"], changed.map(compared)) : note("No field differs."),
    kept.length > 0 && folded(count(kept.length, "unchanged field"), () => listed(kept)),
  ];
}

function changeView(change, known) {
  const { action, resource, before, after, versions = [] } = change;
  const body = after ?? before ?? versions.findLast((each) => each.body)?.body;
  const topic = body && topicOf(body, known);
  const patients = patientsOf({ resource, before, after: body });
  const others = [...new Set(versions.map(({ author }) => author))].filter((author) => author !== "agent");
  const step = (version, position) => [
    h("h4", `Write ${position + 1}: ${version.method} by ${version.author}`),
    version.body ? diffTable(position ? versions[position - 1].body : before, version.body, known) : note("Deleted."),
  ];
  return h(
    "article.change",
    h("h3", h(`span.tag.${action}`, ACTIONS[action]), " ", pathText(resource.split("/")[0]), topic && `: ${topic}`, " ", h("span.id", resource)),
    patients.length > 0 && h("p", "In the chart of ", h("strong", named(patients.join(" and "), known))),
    others.length > 0 && h("p.notice", `Not all of this is the agent’s. It includes a write by ${others.join(" and ")}.`),
    before || after ? diffTable(before, after, known) : note("It was created, and deleted again."),
    versions.length > 1 && folded(`Written ${versions.length} times`, () => paged(versions, step)),
    folded("As JSON", () => h("pre", showJson({ before, after }, 2))),
  );
}

const FATES = {
  held: ["waiting", "Waiting for a decision"],
  approved: ["pass", "Approved"],
  rejected: ["miss", "Rejected"],
  dropped: ["miss", "Dropped"],
  failed: ["miss", "Approved, but it could not be applied"],
  error: ["error", "The policy broke"],
};

function fateTag(status) {
  const [kind, words] = FATES[status] ?? ["error", status];
  return h(`span.tag.${kind}`, words);
}

// A write that met the approval gate.
function heldView(held, known, ...controls) {
  const changes = () => paged(held.changes, (change) => changeView(change, known), 20);
  return h(
    "article.held",
    h("h3", `Write ${held.number} `, fateTag(held.status), " ", h("code", held.request)),
    (held.by || held.reason) && h("p", held.by && `By ${held.by}. `, held.reason && `Reason: ${held.reason}`),
    held.status === "approved" ? folded("What was approved", changes) : changes(),
    controls,
  );
}
