// The open questions, and how to settle them.

function howToSettle({ how_to_settle: byJury, how_to_review: byPerson }) {
  return ["A person can settle the run’s questions with ", h("code", byPerson), ", or a jury with ", h("code", byJury)];
}

function undecidedAttemptView({ row, cell }) {
  const link = h("a", { href: episodeLink(row, cell) }, `${row.task}, attempt ${cell.trial}`);
  const questions = paged(cell.undecided, (question) => questionView(question), 5);
  return h("div.spaced", link, questions);
}

function undecidedSection({ summary, rows }) {
  if (!summary.undecided) return null;
  const attempts = rows.flatMap((row) => row.cells.map((cell) => ({ row, cell })));
  const undecided = attempts.filter(({ cell }) => cell.undecided);
  return section(
    "What is undecided?",
    note(
      `No rule could read these words, in ${count(summary.undecided, "attempt")}. `,
      "Such an attempt counts in every rate, and never as a pass. A yes to any of its questions fails it.",
    ),
    h("p.notice", howToSettle(summary)),
    paged(undecided, undecidedAttemptView, 3),
  );
}
