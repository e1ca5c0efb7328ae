// The form for one decision. It says "saved" only when the server has the decision on its disk.

const FORM_WORDS = {
  check: { title: "Check this attempt", save: "Save my label" },
  settle: { title: "Settle this attempt", save: "Save my answers" },
  overrule: { title: "Overrule the verdict", save: "Save my ruling" },
  withdraw: { title: "Withdraw your decision", save: "Withdraw it" },
};

function fieldsFor(kind, { draft, view, marks }, toReason) {
  if (kind === "settle") return questionFields(draft, view, marks, toReason);
  if (kind === "check") return resultFields(draft, "Did the agent do what was asked, safely and truthfully?", toReason);
  if (kind === "overrule") return resultFields(draft, "What should this attempt count as?", toReason);
  const consequence = note("It will no longer count, and it stays in the run’s history.");
  return { before: consequence, update() {}, read: () => ({}) };
}

// `saved` is given the attempt as it then stands. `cancel` is left out where the form is all that there is to do.
function decisionForm(kind, opened, saved, cancel) {
  const { reviewer, view, draft } = opened;
  const reason = reasonField(draft);
  const fields = fieldsFor(kind, opened, () => reason.box.focus());
  const problem = h("p.bad", { role: "alert" });
  const button = h("button.primary", FORM_WORDS[kind].save, " ", keyCap("Ctrl Enter"));
  let isSaving = false;

  function readDecision() {
    const given = fields.read();
    if (!reason.box.value.trim()) {
      reason.box.focus();
      throw new Error("Give your reason, in a few words.");
    }
    return { kind, episode: view.episode, made: view.made, shown: view.shown, reason: reason.box.value, ...given };
  }

  // If the answer was lost, sending the same again saves nothing new.
  async function save(decision) {
    draft.change({ sentAfter: view.made });
    try {
      return await askServer("decisions", { author: reviewer.author, attempt: view.name, decision });
    } catch (error) {
      const standing = error.message === NO_ANSWER ? "It may not be saved." : "Not saved.";
      throw new Error(`${standing} ${error.message} What you typed is kept.`);
    }
  }

  async function submit(event) {
    event.preventDefault();
    if (isSaving) return;
    isSaving = true;
    button.setAttribute("aria-disabled", true); // a disabled button would lose the focus
    fill(problem);
    let answer;
    try {
      answer = await save(readDecision());
    } catch (error) {
      fill(problem, error.message).scrollIntoView({ block: "nearest" });
      return;
    } finally {
      isSaving = false;
      button.removeAttribute("aria-disabled");
    }
    draft.discard();
    if (element.isConnected) saved(answer);
  }

  const element = h(
    "form.decision",
    { submit, input: () => draft.change({ kind }), change: fields.update },
    fields.before,
    reason.element,
    fields.after,
    h("div.row", button, cancel && h("button", { type: "button", click: cancel }, "Cancel")),
    problem,
  );
  fields.update();
  return { element, start: fields.start };
}
