// The graph of one test in one unit. Its points are measurements (trends.js), with the oldest first.

const TREND_FRAME = { left: 36, right: 214, top: 8, bottom: 60, dates: 77 };

// A few days of results after years of others would be one blot on a time axis.
function isCrowded(points) {
  const half = Math.ceil(points.length / 2);
  const tenthOfTheAxis = (points.at(-1).at - points[0].at) / 10;
  return (
    points.length >= 8 && points.some((point, position) => points[position + half]?.at - point.at < tenthOfTheAxis)
  );
}

function shareOfAxis(value, from, to) {
  return to > from ? (value - from) / (to - from) : 0.5;
}

function trendDotSelector(point) {
  if (point.quantity.comparator) return "circle.bound";
  return outOfRange(point) ? "circle.outside" : "circle";
}

function trendPlot(points) {
  const { left, right, top, bottom, dates } = TREND_FRAME;
  const first = points[0];
  const last = points.at(-1);
  const values = [...points.map(({ quantity }) => quantity.value), last.low, last.high];
  const sorted = values.filter((value) => value != null).sort((a, b) => a - b);
  const least = sorted[0];
  const most = sorted.at(-1);
  const isEven = isCrowded(points);

  function x(point, position) {
    const share = isEven ? position / (points.length - 1) : shareOfAxis(point.at, first.at, last.at);
    return left + share * (right - left);
  }

  function y(value) {
    return bottom - shareOfAxis(Number(value), Number(least), Number(most)) * (bottom - top);
  }

  function dot(point, position) {
    const place = { cx: x(point, position), cy: y(point.quantity.value), r: points.length > 40 ? 1.5 : 2.8 };
    const label = `${quantityText(point.quantity)}, ${recordedTimeText(point.time)}`;
    return svg(trendDotSelector(point), place, svg("title", label));
  }

  const ceiling = y(last.high ?? most);
  const floor = y(last.low ?? least);
  const band = { x: left, width: right - left, y: ceiling, height: Math.max(floor - ceiling, 0) };
  const corners = points.map((point, position) => `${x(point, position)},${y(point.quantity.value)}`);
  return svg(
    "svg.plot",
    { viewBox: "0 0 220 80", "aria-hidden": "true" },
    normalRangeText(last) && svg("rect.band", band),
    [...new Set([least, most])].map((value) => svg("text.end", { x: left - 6, y: y(value) + 4 }, value)),
    svg("polyline", { points: corners.join(" ") }),
    points.map(dot),
    last.at > first.at && [
      svg("text", { x: left, y: dates }, first.time.slice(0, 10)),
      svg("text.end", { x: right, y: dates }, last.time.slice(0, 10)),
    ],
  );
}

function trendPlotWithLegend(points) {
  const last = points.at(-1);
  const range = normalRangeText(last);
  const rangeVaries = points.some((point) => normalRangeText(point) !== range);
  const label = rangeVaries ? "Latest range" : "Range";
  return [
    (points.length > 1 || range != null) && trendPlot(points),
    h("div.id", range ? `${label}: ${range} ${unitText(last.quantity)}` : "No reference range is drawn"),
    isCrowded(points) && h("div.id", "Spaced evenly, not by time"),
  ];
}
