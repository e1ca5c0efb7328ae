// Results by test, each with a small graph for each unit. Results in different units never share an axis.

function takenAt(result) {
  return result.effectiveDateTime ?? result.effectiveInstant ?? result.effectivePeriod?.start ?? result.issued;
}

// As the record has it, with its zone.
function recordedTimeText(time) {
  return time?.replace(/T(\d\d:\d\d)[\d:.]*/, " $1 ").replace(/Z$|\+00:00$/, "UTC");
}

function unitOf(quantity) {
  return quantity.code ?? quantity.unit ?? "";
}

// The normal range, if the result has just one, and in its own unit.
function normalRangeOf({ referenceRange = [], valueQuantity }) {
  const normal = referenceRange.filter(({ type }) => !type || type.coding?.some(({ code }) => code === "normal"));
  if (!valueQuantity || normal.length !== 1) return {};
  const { low, high } = normal[0];
  const ends = [low, high].filter(Boolean);
  const isUsable = ends.every((end) => end.value != null && unitOf(end) === unitOf(valueQuantity));
  return isUsable ? { low: low?.value, high: high?.value } : {};
}

function normalRangeText({ low, high }) {
  if (low == null && high == null) return undefined;
  if (low == null) return `up to ${high}`;
  if (high == null) return `${low} or more`;
  return `${low} to ${high}`;
}

// "low", "high" or nothing.
function outOfRange({ quantity, low, high }) {
  if (!quantity || quantity.comparator) return undefined;
  if (Number(quantity.value) < Number(low)) return "low";
  if (Number(quantity.value) > Number(high)) return "high";
  return undefined;
}

// The fields of a result or a component that its name, its value and its time do not tell.
function remarksOn(part, known) {
  const { code, status, category, component, effectiveDateTime, effectiveInstant, ...rest } = part;
  const { valueQuantity, referenceRange = [], ...remarks } = rest;
  const hasPlainRange = referenceRange.length === 1 && hasOnly(referenceRange[0], "low", "high", "type");
  const isRangeDrawn = hasPlainRange && normalRangeText(normalRangeOf(part));
  if (!isPlainQuantity(valueQuantity)) remarks.valueQuantity = valueQuantity;
  if (!isRangeDrawn) remarks.referenceRange = referenceRange;
  return otherFields(remarks, known);
}

// A component has its result's time, status and remarks.
function measurementOf(part, result, known) {
  const { coding = [], text } = part.code ?? {};
  const testCode = coding.find(({ system }) => system === "http://loinc.org") ?? coding[0];
  const time = takenAt(result);

  function remarks() {
    if (part === result) return remarksOn(result, known);
    return [...remarksOn(part, known), ...remarksOn(result, known), `Part of: ${conceptName(result.code)}`];
  }

  return {
    test: JSON.stringify([testCode?.system, testCode?.code ?? text]),
    name: conceptText(part.code) ?? "Unnamed",
    quantity: part.valueQuantity,
    time,
    at: Date.parse(time),
    result,
    remarks,
    ...normalRangeOf(part),
  };
}

// Every result and every component, with the newest first.
function measurementsOf(results, known) {
  const measurements = results.flatMap((result) => {
    const parts = [...(result.component ?? [])];
    const hasOwnValue = !result.component || Object.keys(result).some((key) => key.startsWith("value"));
    if (hasOwnValue) parts.unshift(result);
    return parts.map((part) => measurementOf(part, result, known));
  });
  // One with no date could be the newest.
  const order = ({ at }) => (Number.isNaN(at) ? Number.MAX_SAFE_INTEGER : at);
  return measurements.sort((a, b) => order(b) - order(a));
}

function isDrawable({ quantity, at }) {
  return quantity?.value != null && !Number.isNaN(at);
}

// The measurements that share a key, in the order given.
function groupMeasurements(measurements, keyOf) {
  const groups = new Map();
  for (const measurement of measurements) {
    const key = keyOf(measurement);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(measurement);
  }
  return [...groups.values()].sort((a, b) => a[0].name.localeCompare(b[0].name));
}

// One with no number goes with the test's newest unit, where it may supersede a number.
function groupByUnit(measurements) {
  const newestUnit = unitOf(measurements.find(isDrawable)?.quantity ?? {});
  return groupMeasurements(measurements, ({ quantity }) => (quantity ? unitOf(quantity) : newestUnit));
}

function measurementLine(measurement) {
  const { quantity, time, result } = measurement;
  const flag = outOfRange(measurement);
  return h(
    "div",
    quantity?.value != null && h("b", quantityText(quantity)),
    flag && [" ", h("span.tag.miss", flag)],
    result.status !== "final" && ` (${result.status ?? "no status"})`,
    modifierTag(result),
    " ",
    h("span.id", recordedTimeText(time) ?? "no date"),
  );
}

// A value that is no number is among the remarks.
function remarksLine({ quantity, remarks }) {
  const text = remarks().join(" · ");
  return quantity?.value == null ? h("div", text || "No value") : h("div.id", text);
}

// The measurements of one test and unit, with the newest first. The newest is shown even if it has no number.
function trendView(measurements) {
  const [newest] = measurements;
  const points = measurements.filter(isDrawable).reverse();
  const row = (measurement) => h("li", measurementLine(measurement), remarksLine(measurement));
  const history = () => h("ul", paged(measurements, row, 20));
  return h(
    "figure.trend",
    h("figcaption", h("div.title", newest.name), measurementLine(newest)),
    remarksLine(newest),
    points.length > 0 && trendPlotWithLegend(points),
    measurements.length > 1 && folded(count(measurements.length, "result"), history),
  );
}

function trendsView(results, { known }) {
  const valid = results.filter(({ status }) => !VOID_STATUSES.includes(status));
  const leftOut = results.length - valid.length;
  const tests = groupMeasurements(measurementsOf(valid, known), ({ test }) => test);
  return [
    h("div.trends", tests.flatMap(groupByUnit).map(trendView)),
    leftOut > 0 && note(`Left out: ${count(leftOut, "result")} entered in error or cancelled.`),
  ];
}
