// A resource as a list of fields, each of which reads as one line.

const UCUM = "http://unitsofmeasure.org";
const HL7_SYSTEM = /http:\/\/terminology\.hl7\.org\/CodeSystem\/[\w-]+\|/g;
const SET_BY_THE_SERVER = ["resourceType", "id", "meta.versionId", "meta.lastUpdated"];

function hasOnly(value, ...keys) {
  return isObject(value) && Object.keys(value).every((key) => keys.includes(key));
}

function isPlainQuantity(value) {
  if (!hasOnly(value, "value", "comparator", "unit", "system", "code")) return false;
  return "value" in value && typeof value.value !== "string" && (value.system ?? UCUM) === UCUM;
}

function isPlainCoding(coding) {
  return hasOnly(coding, "system", "code", "display") && coding.system && typeof coding.code === "string";
}

function codingsLine(codings, text) {
  if (!codings.length) return text;
  const names = codings.map(codeName);
  const labels = [...codings.map(({ display }) => display), text].filter((label) => !names.includes(label));
  return codings.map(({ system, code }) => `${system}|${code}`).join(", ") + labelled(labels);
}

// A value that reads best on one line; undefined for any other. It gives up sooner than leave out a part.
function oneLine(value) {
  if (!isObject(value)) return Array.isArray(value) ? undefined : String(value);
  if (isPlainQuantity(value)) return quantityText(value);
  const { low, high, numerator, denominator } = value;
  if (hasOnly(value, "low", "high") && [low, high].every(isPlainQuantity)) {
    return `${quantityText(low)} to ${quantityText(high)}`;
  }
  if (hasOnly(value, "numerator", "denominator") && [numerator, denominator].every(isPlainQuantity)) {
    return `${quantityText(numerator)} per ${quantityText(denominator)}`;
  }
  if (hasOnly(value, "reference", "display") && value.reference) return value.reference + labelled([value.display]);
  const codings = hasOnly(value, "coding", "text") ? (value.coding ?? []) : [value];
  return codings.every(isPlainCoding) ? codingsLine(codings, value.text) : undefined;
}

// The file that `holder` has under the key, if R4 has base64 there. A SampledData's `data` is a list of numbers.
function fileAt(holder, key, path) {
  if (typeof holder?.[key] !== "string" || !BASE64_PATH.test(path) || "origin" in holder) return undefined;
  return key === "data" ? holder : { data: holder[key] };
}

function childFields(before, after, key, path) {
  const files = { before: fileAt(before, key, path), after: fileAt(after, key, path) };
  const fields = fieldsOf(before?.[key], after?.[key], path);
  return files.before || files.after ? fields.map((field) => ({ ...field, files })) : fields;
}

// Each field that either side has, as {path, before, after, same}. One that holds base64 also has `files`.
function fieldsOf(before, after, path = "") {
  const sides = [before, after];
  const lines = sides.map((side) => (side == null ? null : oneLine(side)));
  const same = showJson(before) === showJson(after);
  const nested = sides.every((side) => side == null || isObject(side) || Array.isArray(side));
  if (path && !lines.includes(undefined) && (same || lines[0] !== lines[1] || !nested)) {
    return [{ path, before: lines[0], after: lines[1], same }];
  }
  const isList = Array.isArray(before ?? after);
  const keys = new Set(sides.flatMap((side) => Object.keys(side ?? {})));
  return [...keys].flatMap((key) => {
    const inner = isList ? `${path}[${key}]` : [path, key].filter(Boolean).join(".");
    return SET_BY_THE_SERVER.includes(inner) ? [] : childFields(before, after, key, inner);
  });
}

// Each field of the value, as "Name: value". HL7's own codes go without their system.
function fieldTexts(value, known) {
  function fieldText({ path, after, files }) {
    const text = files ? readable(files.after) : after.replace(HL7_SYSTEM, "");
    return `${pathText(path)}: ${h("span", named(text, known)).textContent}`;
  }
  const fields = fieldsOf(null, value).filter(({ after }) => after != null);
  return fields.map(fieldText);
}
