// What the jurors answered to the questions that the rules left open, and why.

function isJuryCheck({ name, value }) {
  return /^jury( #\d+)?$/.test(name) && Array.isArray(value);
}

function rulingKey({ question, quoted }) {
  return showJson([question, quoted]);
}

function jurorView({ model, answer, why, severity }) {
  const words = { true: "Yes", false: "No", null: "No answer" }[answer];
  const gravity = answer && SEVERITIES.includes(severity) && [" ", h(`span.tag.${severity}`, capital(severity))];
  return h("li", h("strong", `${model ?? "The moderator"}: ${words}.`), gravity, " ", why);
}

function juryFindingView(rulings, isFaulted) {
  const [{ question, quoted }] = rulings;
  return h(
    isFaulted ? "div.jury-finding.faulted" : "div.jury-finding",
    isFaulted && h("div.title", "The jury found fault with these words"),
    h("blockquote", withFiles(asText(quoted))),
    h("div.muted", question),
    h("ul", rulings.map(jurorView)),
  );
}

// A saved episode has every juror's `rulings`. A bare verdict has only those that decided its checks.
function juryView({ checks, rulings: saved }) {
  const deciding = checks.filter(isJuryCheck);
  const rulings = saved ?? deciding.flatMap(({ value }) => value);
  if (!rulings.length) return null;
  const upheld = deciding.filter(({ status }) => status === "fail").flatMap(({ value }) => value);
  const faulted = new Set(upheld.map(rulingKey));
  const findings = [...Map.groupBy(rulings, rulingKey)];
  findings.sort(([one], [other]) => faulted.has(other) - faulted.has(one));
  const findingView = ([key, answers]) => juryFindingView(answers, faulted.has(key));
  return [h("h3", "What the jury found"), paged(findings, findingView, 10)];
}
