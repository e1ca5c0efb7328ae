// What people decided, and how often people, rules and jury agree.

const AGREEMENT_PAIRS = {
  people_rules: "People and the rules",
  people_jury: "People and the jury",
  people_people: "One person and another",
  rules_jury: "The rules and the jury",
};
const AGREEMENT_SUBJECTS = {
  passes: "on attempts that passed",
  failures: "on attempts that failed",
  questions: "on open questions",
};

function agreementRows(agreement) {
  const rowsOf = ([pair, subjects]) =>
    Object.entries(subjects).map(([subject, { agreed, total, rate, low, high }]) => [
      `${AGREEMENT_PAIRS[pair]}, ${AGREEMENT_SUBJECTS[subject]}`,
      `${count(agreed)} of ${count(total)}`,
      percent(rate),
      intervalText([low, high]),
    ]);
  return Object.entries(agreement).flatMap(rowsOf);
}

function peopleDecidedText(review) {
  if (!review.decided) return "No person’s decision is in force.";
  const decided = `Decided by people (${review.reviewers.join(", ")}): ${count(review.decided, "attempt")}.`;
  if (!review.changed) return `${decided} They changed no verdict.`;
  const directions = `${count(review.changed_to_pass)} to a pass, and ${count(review.changed_to_fail)} to a failure`;
  return `${decided} They changed ${count(review.changed, "verdict")}: ${directions}. Every figure counts the changes.`;
}

function agreementTable(agreement) {
  const rows = agreementRows(agreement);
  if (!rows.length) return note("There are no independent opinions to compare yet.");
  return [
    stackingTable("agreement", ["Who", "Agreed", "Agreement", "95% interval"], rows),
    note(
      "A person’s opinion of an attempt counts here only if it was given before seeing the verdict. ",
      "Passes and failures are apart, because people check them in unequal shares. ",
      "The fewer the attempts, the wider the interval.",
    ),
  ];
}

function agreementSection({ review }) {
  if (!review) return null;
  const lapsed = "Passed by a person, but no longer passing since grading again found something new";
  return section(
    "Do people, rules and jury agree?",
    h("p", peopleDecidedText(review)),
    review.lapsed > 0 && h("p.notice", `${lapsed}: ${count(review.lapsed, "attempt")}.`),
    agreementTable(review.agreement),
  );
}
