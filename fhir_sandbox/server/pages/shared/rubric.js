// A rubric's scores: of one episode, or their means over a run.

function scoreText(score) {
  return score == null ? "not judged" : Number(score).toFixed(2);
}

function dimensionsTable({ score, dimensions }) {
  const row = (name, cells) =>
    h(
      "tr",
      h("th", { scope: "row" }, capital(name)),
      cells.map((cell) => h("td", cell)),
    );
  const rows = Object.entries(dimensions).map(([name, each]) =>
    row(name, [String(each.weight), scoreText(each.score), scoreText(each.jury)]),
  );
  return h(
    "div.scrolls",
    table(
      "breakdown",
      ["Dimension", "Weight", "Score, 1 to 5", "By the jury"],
      [rows, row("all", ["", scoreText(score), ""])],
    ),
  );
}

function agreementNote({ agreement }) {
  return (
    agreement != null &&
    note(`Two jurors agree on whether a criterion passes ${Math.round(Number(agreement) * 100)}% of the time.`)
  );
}

function criterionView({ text, by, score, reason, jurors = [] }) {
  const state = score == null ? sign("missing", "Not judged") : Number(score) >= 3 ? sign("pass") : sign("miss");
  const opinions = jurors.map((each) => h("div", `${each.model} gave ${each.score}: ${each.why}`));
  return h(
    "div.check",
    state,
    h("div", h("div", text), h("div.muted", `By ${by}: ${scoreText(score)}`, reason && ` · ${reason}`, opinions)),
  );
}

function rubricView(scores) {
  const of = (name) => scores.criteria.filter((each) => each.dimension === name);
  const parts = Object.keys(scores.dimensions).map((name) =>
    folded(`${capital(name)} (${of(name).length})`, () => of(name).map(criterionView)),
  );
  return [dimensionsTable(scores), agreementNote(scores), parts];
}
