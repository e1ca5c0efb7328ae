// A verdict's checks, with each of a goal's fields beside what was written.

const CHECK_STATES = { pass: "pass", fail: "miss", error: "error", skipped: "missing" };
const CHECK_TITLES = { any_of: "One of the accepted ways", review: "A person’s decision" };

function isAboutWrite({ name }) {
  return /^(create|update|delete) /.test(name);
}

// Checks that share a name are numbered: "jury #2".
function checkKind({ name }) {
  return name.replace(/ #\d+$/, "");
}

// A grader's value can be anything, so the name is asked too.
function listsQuestions(check) {
  return ["undecided", "rules only"].includes(checkKind(check)) && Array.isArray(check.value);
}

function isFailedChoice(check) {
  return checkKind(check) === "any_of" && check.status === "fail";
}

function goalTable(fields, known) {
  function row({ path, wanted, found, met }) {
    const cells = [pathCell(path), valueCell("value", wanted, known), valueCell("value", found, known)];
    return h(met ? "tr" : "tr.unmet", cells, h("td", met ? sign("pass", "Met") : sign("miss", "Not met")));
  }
  return table("fields.goal", ["Field", "The goal wants", "Found", "Met"], fields.map(row));
}

function goalFieldsView(fields, known) {
  const met = fields.filter((field) => field.met);
  const unmet = fields.filter((field) => !field.met);
  return [
    unmet.length > 0 && goalTable(unmet, known),
    met.length > 0 && folded(`${count(met.length, "field")} as the goal wants`, () => goalTable(met, known)),
  ];
}

function partsTable(parts) {
  function row({ name, weight, score, reason }) {
    const cells = [String(weight), scoreText(score), reason].map((cell) => h("td", cell));
    return h("tr", h("th", { scope: "row" }, capital(name)), cells);
  }
  return table("parts", ["Part", "Weight", "Score", "Why"], parts.map(row));
}

function picturesView(pictures) {
  function figure([caption, data]) {
    return h("figure", h("img", { src: `data:image/png;base64,${data}`, alt: caption }), h("figcaption", caption));
  }
  return h("div.pictures", Object.entries(pictures).map(figure));
}

function waysView({ ways, nearest }, known) {
  function wayView(position) {
    const tag = position === nearest && [" ", h("span.tag.waiting", "The checks below are for this one")];
    return h("li", named(capital(ways[position]), known), tag);
  }
  return [
    h("div", "Any one of these would have been accepted, with the rest of the task:"),
    h("ol.ways", paged([...ways.keys()], wayView, 20)),
  ];
}

// The check's reason and its value. A reason that only points to the value gives way to it.
function checkFindings(check, known) {
  const { status, value } = check;
  const reason = h("div.check-reason", named(check.reason, known));
  if (isAboutWrite(check) && value?.fields) return [reason, goalFieldsView(value.fields, known)];
  if (isFailedChoice(check) && value?.ways) return waysView(value, known);
  if (checkKind(check) === "rubric" && value) return [reason, rubricView(value, known)];
  if (isJuryCheck(check)) return status === "pass" ? h("div", "No juror found fault with the words.") : reason;
  if (listsQuestions(check)) {
    const questions = check.item != null && checkKind(check) === "undecided" && paged(value, questionView, 20);
    return [h("div", "No rule could read some of the agent’s words."), questions];
  }
  return [reason, value != null && folded("The check’s value", () => preformatted(showJson(value, 2)))];
}

// A check on a conversation ends with the name that the task has for the person: "asked bleeding (p1)".
function checkTitle(check, known) {
  if (Object.hasOwn(CHECK_TITLES, checkKind(check))) return CHECK_TITLES[checkKind(check)];
  return capital(check.name.replace(/(?<=\()[^()]+(?=\)$)/, (person) => authorName(person, known)));
}

function checkView(check, known) {
  const { status, measures, parts, pictures } = check;
  const isOpen = listsQuestions(check) && checkKind(check) === "undecided";
  const figures = Object.entries(measures ?? {}).map(([measure, figure]) => [capital(measure), String(figure)]);
  const details = [
    h("div.title", named(checkTitle(check, known), known)),
    checkFindings(check, known),
    measures && facts(figures),
    parts && partsTable(parts),
    pictures && picturesView(pictures),
  ];
  return h("div.check", isOpen ? sign("undecided") : sign(CHECK_STATES[status], status), h("div", details));
}

// What would have been accepted comes first, since the other failures are measured against only one of the ways.
function checksView(checks, known) {
  const rank = (check) => (isFailedChoice(check) ? 0 : { fail: 1, error: 1, skipped: 2, pass: 3 }[check.status]);
  const failedFirst = checks.toSorted((one, other) => rank(one) - rank(other));
  return paged(failedFirst, (check) => checkView(check, known));
}
