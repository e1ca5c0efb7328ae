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

// The series, each oldest first; and the results that cannot be drawn.
function seriesOf(results) {
  const [series, others] = [new Map(), []];
  for (const result of results) {
    const time = takenAt(result);
    for (const part of [result, ...(result.component ?? [])]) {
      const { code, valueQuantity: quantity } = part;
      if (quantity?.value != null && !Number.isNaN(Date.parse(time))) {
        const coding = code.coding?.find(({ system }) => system === "http://loinc.org") ?? code.coding?.[0];
        const key = JSON.stringify([coding?.system, coding?.code ?? code.text, unitOf(quantity)]);
        if (!series.has(key)) series.set(key, []);
        series.get(key).push({ name: conceptName(code) ?? "Unnamed", quantity, time, at: Date.parse(time), status: result.status, ...rangeOf(part) });
      } else if (part !== result || !result.component || Object.keys(part).some((key) => key.startsWith("value"))) {
        others.push({ part, time });
      }
    }
  }
  const sorted = [...series.values()].map((points) => points.sort((a, b) => a.at - b.at));
  return { series: sorted.sort((a, b) => a[0].name.localeCompare(b[0].name)), others };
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
  return points.length >= 8 && points.some((point, at) => points[at + half]?.at - point.at < (points.at(-1).at - points[0].at) / 10);
}

function trendPlot(points) {
  const [first, last] = [points[0], points.at(-1)];
  const values = [...points.map((each) => each.quantity.value), last.low, last.high].filter((each) => each != null).sort((a, b) => a - b);
  const [least, most] = [values[0], values.at(-1)];
  const [left, right, top, bottom] = [36, 214, 8, 60];
  const share = (value, from, to) => (to > from ? (value - from) / (to - from) : 0.5);
  const even = isCrowded(points);
  const x = (point) => left + (even ? points.indexOf(point) / (points.length - 1) : share(point.at, first.at, last.at)) * (right - left);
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
    rangeText(last) && svg("rect.band", { x: left, width: right - left, y: ceiling, height: Math.max(floor - ceiling, 0) }),
    [...new Set([least, most])].map((value) => svg("text.end", { x: left - 6, y: y(value) + 4 }, value)),
    svg("polyline", { points: points.map((point) => `${x(point)},${y(point.quantity.value)}`).join(" ") }),
    points.map(dot),
    last.at > first.at && [svg("text", { x: left, y: 77 }, first.time.slice(0, 10)), svg("text.end", { x: right, y: 77 }, last.time.slice(0, 10))],
  );
}

function trendView(points) {
  const last = points.at(-1);
  const remarks = (point) => [flagOf(point) && [" ", h("span.tag.miss", flagOf(point))], point.status !== "final" && ` (${point.status})`];
  const row = (point) => h("li", h("b", quantityText(point.quantity)), remarks(point), " ", h("span.id", timeText(point.time)));
  const varies = points.some((point) => rangeText(point) !== rangeText(last));
  return h(
    "figure.trend",
    h("figcaption", h("div.title", last.name), h("ul", row(last))),
    (points.length > 1 || rangeText(last) != null) && trendPlot(points),
    h("div.id", rangeText(last) ? `${varies ? "Latest range" : "Range"}: ${rangeText(last)} ${last.quantity.unit ?? unitOf(last.quantity)}` : "No reference range"),
    isCrowded(points) && h("div.id", "Spaced evenly, not by time"),
    folded(count(points.length, "result"), () => h("ul", paged(points.toReversed(), row, 20))),
  );
}

function trendsView(results) {
  const valid = results.filter(({ status }) => !VOID.includes(status));
  const { series, others } = seriesOf(valid);
  const other = ({ part, time }) => {
    const value = Object.entries(part).find(([key]) => key.startsWith("value"))?.[1];
    const text = value == null ? "no value" : (conceptName(value) ?? oneLine(value) ?? showJson(value));
    return h("li", conceptName(part.code), ": ", h("b", text), " ", h("span.id", timeText(time) ?? "no date"));
  };
  return [
    h("div.trends", series.map(trendView)),
    others.length > 0 && folded(`${count(others.length, "result")} with no number or no date`, () => h("ul", paged(others, other))),
    valid.length < results.length && note(`Left out: ${count(results.length - valid.length, "result")} entered in error or cancelled.`),
  ];
}
