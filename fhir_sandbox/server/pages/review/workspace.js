// One attempt under review: the decision, what the agent did, and the chart, side by side.

function paneView(name, key) {
  return h(`section.pane.${name}-pane`, { tabindex: 0, "aria-label": `The ${name}`, ...keyed(key) });
}

// The form that the attempt opens with, if any.
function firstForm({ view, draft }) {
  if (view.blind) return "check";
  const possible = { settle: view.questions.length, overrule: true, withdraw: view.own.length };
  if (possible[draft.values.kind]) return draft.values.kind;
  return view.questions.length && !view.own.length ? "settle" : null;
}

// `moves` has `next` and `previous`, which go to another attempt, and `changed`, which is told of each decision.
function workspace(reviewer, firstView, moves) {
  const panes = {
    decision: paneView("decision", "d"),
    attempt: paneView("attempt", "a"),
    chart: paneView("chart", "c"),
  };
  const opened = { reviewer };

  function take(view) {
    Object.assign(opened, { view, draft: draftOf(reviewer, view) });
  }

  // While questions are being answered, others' answers would sway the reviewer, so the verdict waits.
  function drawAttempt(blind) {
    const { attempt, questions = [] } = opened.view;
    fill(panes.attempt, attemptView(attempt, { blind })).scrollTo(0, 0);
    opened.marks = questions.map(({ passages }) => markPassages(panes.attempt, passages));
    scrollWithinPane(panes.attempt.querySelector(".verdict"));
  }

  function drawDecision(title, ...content) {
    const heading = h("h2", { tabindex: -1 }, title);
    fill(panes.decision, h("div.card", heading, content)).scrollTo(0, 0);
    return heading;
  }

  function showForm(kind) {
    const isFirstLook = kind === "check" || (kind === "settle" && !opened.view.own.length);
    drawAttempt(isFirstLook);
    const form = decisionForm(kind, opened, showSaved, !isFirstLook && cancel);
    const heading = drawDecision(
      FORM_WORDS[kind].title,
      kind === "check" && note("The machine’s verdict stays hidden until you have saved your label."),
      !isFirstLook && outcomeView(opened.view),
      form.element,
      kind === "check" && givingUpView(),
      kind === "settle" && isFirstLook && formButton("o", "Pass or fail it as a whole", "overrule"),
    );
    (form.start ?? heading).focus();
  }

  function formButton(key, words, kind) {
    return keyButton("button", key, words, () => showForm(kind));
  }

  function cancel() {
    opened.draft.discard();
    showOutcome("This attempt").focus();
  }

  // Returns the heading.
  function showOutcome(title) {
    const { own, questions } = opened.view;
    drawAttempt(false);
    const actions = [
      keyButton("button.primary", "j", "Next", moves.next),
      questions.length > 0 && formButton("q", "Answer the questions", "settle"),
      formButton("o", "Overrule", "overrule"),
      own.length > 0 && formButton("w", "Withdraw", "withdraw"),
    ];
    return drawDecision(title, outcomeView(opened.view), h("div.row", actions));
  }

  function showSaved(view) {
    take(view);
    showOutcome("Saved").focus();
    moves.changed();
  }

  // It has no key, since it cannot be undone.
  function givingUpView() {
    const problem = h("p.bad", { role: "alert" });
    async function click() {
      try {
        take(await askServer("attempt", { author: reviewer.author, attempt: opened.view.name, with_verdict: true }));
      } catch (error) {
        fill(problem, error.message);
        return;
      }
      showOutcome("This attempt").focus();
      moves.changed();
    }
    const warning = note("Once you have seen its verdict, you cannot label this attempt.");
    const button = h("button", { type: "button", click }, "Show the verdict");
    return h("details.spaced", h("summary", "See the verdict without labelling"), warning, button, problem);
  }

  function start() {
    take(firstView);
    const kind = firstForm(opened);
    if (kind) showForm(kind);
    else showOutcome("This attempt").focus();
  }

  fill(panes.chart, chartPane(firstView.name, firstView.attempt.changes));
  const element = h("main.workspace", workspaceBar(firstView, panes, moves), h("div.panes", Object.values(panes)));
  return { element, start };
}

function workspaceBar({ task, trial }, panes, moves) {
  function jumpButton([name, pane]) {
    function click() {
      pane.focus({ preventScroll: true });
      pane.scrollIntoView({ block: "start" });
    }
    return h("button.quiet", { type: "button", click }, capital(name), " ", keyCap(pane.dataset.key));
  }
  return [
    h(
      "div.attempt-bar",
      h("h1", `${task}, attempt ${trial}`),
      keyButton("button", "k", "Previous", moves.previous),
      keyButton("button", "j", "Next", moves.next),
    ),
    h("nav.jumps", { "aria-label": "Parts of this page" }, Object.entries(panes).map(jumpButton)),
  ];
}
