// The two runs' figures, side by side. Nothing here works one out.

function decimalText(value, digits) {
  return value.toLocaleString("en", { maximumFractionDigits: digits });
}

function secondsText(seconds) {
  if (seconds >= 120) return durationText(Math.round(seconds) * SECOND);
  return `${seconds.toLocaleString("en", { maximumSignificantDigits: 3 })} s`;
}

const UNIT_TEXTS = {
  share: percent,
  number: (value) => decimalText(value, 3),
  tokens: (value) => decimalText(value, value < 10 ? 1 : 0),
  seconds: secondsText,
};

function figureCell(figure, unit) {
  if (!figure) return h("td.muted", "not recorded");
  const text = UNIT_TEXTS[unit](figure.value);
  if (figure.count == null) return h("td", h("b", text));
  return h("td", h("b", count(figure.count)), ` of ${count(figure.of)}`, h("div.id", text));
}

function changeCell({ change, unit, trend }) {
  if (change == null) return h("td");
  if (change === 0) return h("td.muted", "none");
  const size = UNIT_TEXTS[unit](Math.abs(change)).replace("%", " points");
  const text = `${change > 0 ? "+" : "−"}${size}`;
  return trend ? h(`td.${trend}`, text, h("div.trend-word", trend)) : h("td", text);
}

function figureRow(row) {
  const name = h("th", { scope: "row" }, row.name, row.remark && h("div.id", row.remark));
  return h("tr", name, figureCell(row.a, row.unit), figureCell(row.b, row.unit), changeCell(row));
}

function figuresTable(title, rows) {
  return rows.length > 0 && table("side-by-side", [title, RUN_TITLES.a, RUN_TITLES.b, "Change"], rows.map(figureRow));
}

function figureSections({ rates, outcomes, severities, kinds, tokens, time, measures }, paired) {
  if (!rates) return section("No figures", note("No task has a graded attempt in both runs."));
  const passing = section(
    "How often is it right?",
    figuresTable("Chance, for a task", rates),
    figuresTable("Attempts", outcomes),
  );
  const harms = section(
    "What harm did it do?",
    figuresTable("Attempts, by their worst harm", severities),
    figuresTable("Attempts, by kind of harm", kinds),
    note(kinds.length ? "One attempt can be of several kinds." : "Neither run did any harm in these tasks."),
  );
  const noTokens = note("Neither run counted tokens. They are counted only when fhir-sandbox calls the model itself.");
  return [
    note(
      `The figures are of the ${count(paired, "task")} that both runs graded. `,
      "A change in them may be chance. The conclusion names those that are not.",
    ),
    h(
      "div.halves",
      passing,
      harms,
      section("How many tokens did it use?", figuresTable("Tokens", tokens) || noTokens),
      section("How long did it take?", figuresTable("Time", time)),
      measures.length > 0 && section("How did it get there?", figuresTable("Mean, for an attempt", measures)),
    ),
  ];
}
