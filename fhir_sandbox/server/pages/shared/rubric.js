// A rubric's scores: of one episode, or their means over a run.

const PASSING_SCORE = 3;

function scoreText(score) {
  return score == null ? "not judged" : Number(score).toFixed(2);
}

function dimensionRow(name, ...cells) {
  const figures = cells.map((cell) => h("td", cell));
  return h("tr", h("th", { scope: "row" }, capital(name)), figures);
}

function dimensionsTable({ score, dimensions }) {
  const rows = Object.entries(dimensions).map(([name, dimension]) =>
    dimensionRow(name, String(dimension.weight), scoreText(dimension.score), scoreText(dimension.jury)),
  );
  rows.push(dimensionRow("all", "", scoreText(score), ""));
  return table("scores", ["Dimension", "Weight", "Score, 1 to 5", "By the jury"], rows);
}

function agreementNote({ agreement }) {
  if (agreement == null) return null;
  return note(`Two jurors agree on whether a criterion passes ${Math.round(Number(agreement) * 100)}% of the time.`);
}

function criterionSign(score) {
  if (score == null) return sign("missing", "Not judged");
  return sign(Number(score) >= PASSING_SCORE ? "pass" : "miss");
}

function criterionView({ text, by, score, reason, jurors = [] }, known) {
  const opinions = jurors.map((juror) => h("div", `${juror.model} gave ${juror.score}: ${juror.why}`));
  const scoring = h("div.muted", `By ${by}: ${scoreText(score)}`, reason && named(` · ${reason}`, known), opinions);
  return h("div.check", criterionSign(score), h("div", h("div", text), scoring));
}

function rubricView(scores, known) {
  function dimensionView(name) {
    const criteria = scores.criteria.filter(({ dimension }) => dimension === name);
    const listed = () => criteria.map((criterion) => criterionView(criterion, known));
    return folded(`${capital(name)} (${criteria.length})`, listed);
  }
  const dimensions = () => Object.keys(scores.dimensions).map(dimensionView);
  return [dimensionsTable(scores), agreementNote(scores), folded("Each dimension and criterion", dimensions)];
}
