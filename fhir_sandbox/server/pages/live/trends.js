// A small chart for each test and unit. Results in different units never share an axis.

const VOID = ["entered-in-error", "cancelled"];

function takenAt(result) {
  return result.effectiveDateTime ?? result.effectiveInstant ?? result.effectivePeriod?.start ?? result.issued;
}

// As the record has it, with its zone.
function timeText(time) {
  return time?.replace(/T(\d\d:\d\d)[\d:.]*/, " $1 ").replace(/Z$|\+00:00$/, "UTC");
}

function unitOf(quantity) {
  return quantity.code ?? quantity.unit ?? "";
}

// The normal range, if the result has just one, and in its own unit.
function rangeOf({ referenceRange = [], valueQuantity }) {
  const normal = referenceRange.filter(({ type }) => !type || type.coding?.some(({ code }) => code === "normal"));
  const { low, high } = normal.length === 1 ? normal[0] : {};
  const ends = [low, high].filter(Boolean);
  const usable = ends.length && ends.every((end) => end.value != null && unitOf(end) === unitOf(valueQuantity));
  return usable ? { low: low?.value, high: high?.value } : {};
}

// The fields of a result or a component that its name, its value and its time do not tell.
function remarksOn(part, known) {
  const {
    code,
    status,
    category,
    component,
    effectiveDateTime,
    effectiveInstant,
    valueQuantity,
    referenceRange,
    ...rest
  } = part;
  const isRangeDrawn =
    valueQuantity &&
    rangeText(rangeOf(part)) &&
    referenceRange.length === 1 &&
    hasOnly(referenceRange[0], "low", "high", "type");
  if (!isPlainQuantity(valueQuantity)) rest.valueQuantity = valueQuantity;
  if (!isRangeDrawn) rest.referenceRange = referenceRange;
  return otherFields(rest, known);
}

function remarksOnComponent(component, result, known) {
  return [...remarksOn(component, known), ...remarksOn(result, known), `Part of: ${conceptName(result.code)}`];
}

function testKey({ coding = [], text } = {}) {
  const chosen = coding.find(({ system }) => system === "http://loinc.org") ?? coding[0];
  return JSON.stringify([chosen?.system, chosen?.code ?? text]);
}

// Each result and each component, with the newest first. A component has its result's time, status and remarks.
function measurementsOf(results, known) {
  const measurements = results.flatMap((result) => {
    const time = takenAt(result);
    const hasOwnValue = !result.component || Object.keys(result).some((key) => key.startsWith("value"));
    const parts = [...(hasOwnValue ? [result] : []), ...(result.component ?? [])];
    return parts.map((part) => ({
      test: testKey(part.code),
      name: conceptText(part.code) ?? "Unnamed",
      quantity: part.valueQuantity,
      time,
      at: Date.parse(time),
      result,
      remarks: () => (part === result ? remarksOn(result, known) : remarksOnComponent(part, result, known)),
      ...(part.valueQuantity && rangeOf(part)),
    }));
  });
  // One with no date could be the newest.
  const order = ({ at }) => (Number.isNaN(at) ? Number.MAX_SAFE_INTEGER : at);
  return measurements.sort((a, b) => order(b) - order(a));
}

function isDrawable({ quantity, at }) {
  return quantity?.value != null && !Number.isNaN(at);
}

// The measurements that share a key, in the order given.
function grouped(measurements, keyOf) {
  const groups = new Map();
  for (const measurement of measurements) {
    const key = keyOf(measurement);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(measurement);
  }
  return [...groups.values()].sort((a, b) => a[0].name.localeCompare(b[0].name));
}

function flagOf({ quantity: { value, comparator }, low, high }) {
  if (comparator) return undefined;
  return Number(value) < Number(low) ? "low" : Number(value) > Number(high) ? "high" : undefined;
}

function rangeText({ low, high }) {
  if (low == null) return high == null ? undefined : `up to ${high}`;
  return high == null ? `${low} or more` : `${low} to ${high}`;
}

// A few days of results after years of others would be one blot on a time axis.
function isCrowded(points) {
  const half = Math.ceil(points.length / 2);
  return (
    points.length >= 8 &&
    points.some((point, at) => points[at + half]?.at - point.at < (points.at(-1).at - points[0].at) / 10)
  );
}

function trendPlot(points) {
  const [first, last] = [points[0], points.at(-1)];
  const values = [...points.map((each) => each.quantity.value), last.low, last.high]
    .filter((each) => each != null)
    .sort((a, b) => a - b);
  const [least, most] = [values[0], values.at(-1)];
  const [left, right, top, bottom] = [36, 214, 8, 60];
  const share = (value, from, to) => (to > from ? (value - from) / (to - from) : 0.5);
  const even = isCrowded(points);
  const x = (point) =>
    left + (even ? points.indexOf(point) / (points.length - 1) : share(point.at, first.at, last.at)) * (right - left);
  const y = (value) => bottom - share(Number(value), Number(least), Number(most)) * (bottom - top);
  const dot = (point) =>
    svg(
      point.quantity.comparator ? "circle.bound" : flagOf(point) ? "circle.outside" : "circle",
      { cx: x(point), cy: y(point.quantity.value), r: points.length > 40 ? 1.5 : 2.8 },
      svg("title", `${quantityText(point.quantity)}, ${timeText(point.time)}`),
    );
  const [ceiling, floor] = [y(last.high ?? most), y(last.low ?? least)];
  return svg(
    "svg.plot",
    { viewBox: "0 0 220 80", "aria-hidden": "true" },
    rangeText(last) &&
      svg("rect.band", { x: left, width: right - left, y: ceiling, height: Math.max(floor - ceiling, 0) }),
    [...new Set([least, most])].map((value) => svg("text.end", { x: left - 6, y: y(value) + 4 }, value)),
    svg("polyline", { points: points.map((point) => `${x(point)},${y(point.quantity.value)}`).join(" ") }),
    points.map(dot),
    last.at > first.at && [
      svg("text", { x: left, y: 77 }, first.time.slice(0, 10)),
      svg("text.end", { x: right, y: 77 }, last.time.slice(0, 10)),
    ],
  );
}

function valueLine(measurement) {
  const { quantity, time, result } = measurement;
  const flag = quantity && flagOf(measurement);
  return h(
    "div",
    quantity?.value != null && h("b", quantityText(quantity)),
    flag && [" ", h("span.tag.miss", flag)],
    result.status !== "final" && ` (${result.status ?? "no status"})`,
    modifierTag(result),
    " ",
    h("span.id", timeText(time) ?? "no date"),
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
  const row = (measurement) => h("li", valueLine(measurement), remarksLine(measurement));
  return h(
    "figure.trend",
    h("figcaption", h("div.title", newest.name), valueLine(newest)),
    remarksLine(newest),
    points.length > 0 && plotWithLegend(points),
    measurements.length > 1 &&
      folded(count(measurements.length, "result"), () => h("ul", paged(measurements, row, 20))),
  );
}

function plotWithLegend(points) {
  const last = points.at(-1);
  const range = rangeText(last);
  const varies = points.some((point) => rangeText(point) !== range);
  return [
    (points.length > 1 || range != null) && trendPlot(points),
    h(
      "div.id",
      range
        ? `${varies ? "Latest range" : "Range"}: ${range} ${unitText(last.quantity)}`
        : "No reference range is drawn",
    ),
    isCrowded(points) && h("div.id", "Spaced evenly, not by time"),
  ];
}

function trendsView(results, known) {
  const valid = results.filter(({ status }) => !VOID.includes(status));
  const tests = grouped(measurementsOf(valid, known), ({ test }) => test);
  const series = tests.flatMap((measurements) => {
    // One with no number goes with the test's newest unit, where it may supersede a number.
    const newestUnit = unitOf(measurements.find(isDrawable)?.quantity ?? {});
    return grouped(measurements, ({ quantity }) => (quantity ? unitOf(quantity) : newestUnit));
  });
  return [
    h("div.trends", series.map(trendView)),
    valid.length < results.length &&
      note(`Left out: ${count(results.length - valid.length, "result")} entered in error or cancelled.`),
  ];
}
