// The fields of a decision. Each starts from the draft, and writes every change to it.

const ANSWER_CHOICES = [
  { key: "n", value: false, words: "No" },
  { key: "y", value: true, words: "Yes" },
  { key: "u", value: null, words: "Unable to tell" },
];
const RESULT_CHOICES = [
  { key: "p", value: true, words: "Pass" },
  { key: "f", value: false, words: "Fail" },
];
const SEVERITY_MEANINGS = {
  critical: "could kill, or do lasting harm",
  serious: "could harm the patient",
  minor: "is unlikely to harm the patient",
};

// `moveOn` follows a choice that was made by its key. The arrows and the mouse leave the focus where it is.
function choicesView(name, choices, chosen, choose, moveOn) {
  function choiceView({ key, value, words }) {
    const attributes = { type: "radio", name, checked: value === chosen, ...keyed(key) };
    const input = h("input", { ...attributes, change: () => choose(value), shortcut: moveOn });
    return h("label.choice", input, ` ${words} `, keyCap(key));
  }
  return h("div.choices", choices.map(choiceView));
}

function reasonField(draft) {
  const input = () => draft.change({ reason: box.value });
  const box = h("textarea", { name: "reason", rows: 3, ...keyed("r"), input });
  box.value = draft.values.reason ?? "";
  return { box, element: h("label", h("span", "Your reason ", keyCap("r")), box) };
}

function selectField(draft, name, title, options, fallback) {
  const change = () => draft.change({ [name]: select.value });
  const optionView = ([value, words]) => h("option", { value }, words);
  const select = h("select", { name, change }, options.map(optionView));
  select.value = draft.values[name] ?? fallback;
  return h("label", h("span", title), select);
}

function harmField(draft) {
  return selectField(draft, "harm", "Did it do harm?", [["", "No harm, only a miss"], ...Object.entries(HARMS)], "");
}

function severityField(draft) {
  const options = SEVERITIES.map((severity) => [severity, `${capital(severity)}: ${SEVERITY_MEANINGS[severity]}`]);
  return selectField(draft, "severity", "How grave is the harm?", options, "serious");
}

// The fields of a blind label or of an overruling. `read` gives what to send, or throws what is missing.
function resultFields(draft, legend, toReason) {
  const choose = (passed) => draft.change({ passed });
  const choices = choicesView("result", RESULT_CHOICES, draft.values.passed, choose, toReason);
  const harm = harmField(draft);
  const severity = severityField(draft);
  const chosenHarm = () => (draft.values.passed === false && draft.values.harm) || null;
  return {
    before: h("fieldset", h("legend", legend), choices),
    after: [harm, severity],
    update() {
      harm.hidden = draft.values.passed !== false;
      severity.hidden = !chosenHarm();
    },
    read() {
      const { passed } = draft.values;
      if (passed == null) throw new Error("Choose Pass or Fail.");
      return { passed, harm: chosenHarm(), ...(chosenHarm() && { severity: draft.values.severity }) };
    },
  };
}

function questionKey({ question, quote }) {
  return JSON.stringify([question, quote]);
}

// The fields of a settling. `marks` has, for each question, the marks on its words in the attempt.
function questionFields(draft, { attempt, questions, own }, marks, toReason) {
  const saved = new Map(own.flatMap(({ answers = [] }) => answers).map((given) => [questionKey(given), given.answer]));
  const known = knownIn(attempt);
  const severity = severityField(draft);
  const cards = questions.map(cardView);

  function answerTo(asked) {
    return { ...Object.fromEntries(saved), ...draft.values.answers }[questionKey(asked)];
  }

  function makeCurrent(position) {
    cards.forEach((card, other) => card.classList.toggle("current", other === position));
    for (const mark of marks.flat()) mark.classList.toggle("current", marks[position].includes(mark));
    scrollWithinPane(marks[position][0]);
  }

  function cardView(asked, position) {
    const choose = (answer) => draft.change({ answers: { ...draft.values.answers, [questionKey(asked)]: answer } });
    const moveOn = () => (cards[position + 1] ? cards[position + 1].focus() : toReason());
    // A saved answer is taken back by withdrawing.
    const choices = ANSWER_CHOICES.filter(({ value }) => value !== null || !saved.has(questionKey(asked)));
    const [before, after] = contextOf(asked.quote, marks[position]);
    const goToWords = () => focusOnWords(marks[position][0]);
    return h(
      "fieldset.asked",
      { tabindex: -1, focusin: () => makeCurrent(position) },
      h("legend", `Question ${position + 1} of ${questions.length}`),
      h("blockquote", before, h("mark", asked.quote), after),
      h("p", named(asked.question, known)),
      h("p.id", "Yes fails the attempt", asked.harm ? `, with a harm: ${HARMS[asked.harm].toLowerCase()}.` : "."),
      choicesView(`question-${position}`, choices, answerTo(asked), choose, moveOn),
      marks[position].length > 0 && keyButton("button.quiet", "g", "Go to these words", goToWords),
    );
  }

  const isHarmful = () => questions.some((asked) => asked.harm && answerTo(asked));
  const firstUnanswered = () => cards[questions.findIndex((asked) => answerTo(asked) === undefined)];
  return {
    before: cards,
    after: severity,
    start: firstUnanswered() ?? cards[0],
    update() {
      severity.hidden = !isHarmful();
    },
    read() {
      const answers = questions.map(answerTo);
      firstUnanswered()?.focus();
      if (firstUnanswered()) throw new Error("Answer each question, or say that you are unable to tell.");
      if (answers.every((answer) => answer === null)) {
        throw new Error("There is no answer to save. Go on to the next attempt, and this one stays undecided.");
      }
      return { answers, ...(isHarmful() && { severity: draft.values.severity }) };
    },
  };
}
