// One changed task, with an attempt of each run side by side.

function backLink(href) {
  return h("a.back", { href }, "← The whole comparison");
}

function noSuchTaskView(back) {
  return h(
    "header",
    backLink(back),
    h("h1", { tabindex: -1 }, "No task of that name changed."),
    note("This page has only the tasks that changed. Each run’s own report has all of its attempts."),
  );
}

function neighbourLinks(task, tasks) {
  const position = tasks.indexOf(task);
  const link = (other, words) => other && h("a", { href: taskLink(other, shownTrials(other)) }, words);
  return h(
    "nav.neighbours",
    { "aria-label": "Changed tasks" },
    link(tasks[position - 1], "Previous"),
    h("span.muted", `${count(position + 1)} of ${count(tasks.length, "changed task")}`),
    link(tasks[position + 1], "Next"),
  );
}

// Gives `content`, and `show`, which takes the trial to show of each run.
function changedTaskView(task, data, back) {
  const a = runSideView(task, "a", data);
  const b = runSideView(task, "b", data);
  const kinds = task.kinds.map((kind) => h("p", kindTag(kind), " ", CHANGE_KINDS[kind].means));
  const header = h(
    "header",
    h("div.top-links", backLink(back), neighbourLinks(task, data.tasks)),
    h("h1", { tabindex: -1 }, task.task),
    kinds,
    changeReason(task),
  );
  a.offerJumpTo(b, "To B ↓");
  b.offerJumpTo(a, "To A ↑");
  function show(trials) {
    a.show(trials);
    b.show(trials);
  }
  return { task, content: [header, h("div.halves", a.element, b.element)], show };
}

// One run's half of the view.
function runSideView(task, side, { runs, block }) {
  const { cells } = task[side];
  const squares = cells.map((cell) => attemptSquare(task, side, cell, shownTrials(task)));
  const which = h("span.which");
  const heading = h("h2", { tabindex: -1 }, runName(side, runs), which);
  const bar = h("div.side-bar", heading);
  const choices = h("nav.cells", { "aria-label": `Attempts of run ${side.toUpperCase()}` }, squares);
  const body = h("div");
  const element = h(
    `section.side.side-${side}`,
    bar,
    h("div.choices", choices, note(capital(passesText(task[side])))),
    body,
  );
  let shown = null;

  function markChoice(trials) {
    for (const [position, square] of squares.entries()) {
      const isCurrent = cells[position].trial === trials[side];
      square.href = taskLink(task, { ...trials, [side]: cells[position].trial });
      square.classList.toggle("current", isCurrent);
      square.ariaCurrent = isCurrent;
    }
  }

  async function show(trials) {
    const trial = trials[side];
    markChoice(trials);
    if (trial === shown) return;
    shown = trial;
    const cell = cells.find((candidate) => candidate.trial === trial);
    fill(which, `Attempt ${trial}`, cell && `: ${STATES[cell.state].words}`);
    const content = await unpackedAttempt(cell, block);
    if (trial === shown) fill(body, content);
  }

  // Where the halves are stacked, the other can be many screens away.
  function offerJumpTo(other, words) {
    function jump() {
      other.element.scrollIntoView();
      other.heading.focus({ preventScroll: true });
    }
    bar.append(h("button.jump", { click: jump }, words));
  }

  return { element, heading, show, offerJumpTo };
}

async function unpackedAttempt(cell, block) {
  if (!cell) return h("p.notice", "This run has no such attempt. Choose one of the squares.");
  try {
    return attemptView(await unpack(cell.at, block));
  } catch (error) {
    return h("p.notice", `This attempt cannot be shown (${error.message}). If the file was cut short, compare again.`);
  }
}
