// What the run did not test. Each gap has a phrase for the first screen, and details for its own section.

function otherKindsText(number) {
  return `${count(number)} other ${number === 1 ? "kind" : "kinds"} of task`;
}

function impossibleDetails({ impossible, impossible_by_reason: reasons, one_sided: oneSided }) {
  const familyText = ([family, tasks]) => `${family} (${count(tasks)})`;
  const reasonLine = ([reason, families]) =>
    h("div", `${capital(reason)}: ${Object.entries(families).map(familyText).join(", ")}`);
  const warning =
    "In these families, only the tasks in which it is right to write nothing are left, " +
    `so an agent that never acts could look perfect: ${oneSided.join(", ")}.`;
  return [
    `Left out as impossible on this server, and in no figure: ${count(impossible, "task")}.`,
    Object.entries(reasons).map(reasonLine),
    oneSided.length > 0 && h("p.notice", warning),
  ];
}

// What the run set out to test, and did not.
function unplannedGaps(summary) {
  const { missing, errors, impossible, passed_unread: unread } = summary;
  const gaps = [
    missing > 0 && {
      phrase: `${count(missing, "attempt")} not run`,
      details: "Attempts that were planned and never run are in no rate on this page.",
    },
    errors > 0 && {
      phrase: `${count(errors, "attempt")} lost to errors`,
      details: "An error is not the agent’s fault, and is in no rate on this page.",
    },
    impossible > 0 && { phrase: `${count(impossible, "task")} impossible here`, details: impossibleDetails(summary) },
    unread > 0 && { phrase: `unread words in ${count(unread, "passed attempt")}`, details: RULES_ONLY },
  ];
  return gaps.filter(Boolean).map((gap) => ({ ...gap, isUnplanned: true }));
}

function otherTasksGap({ sample }, untested) {
  if (sample) {
    return {
      phrase: `all but a sample (${count(sample.taken)} of ${count(sample.of, "task")})`,
      details: `The run took only ${count(sample.taken)} of the ${count(sample.of, "task")} that were named.`,
    };
  }
  if (!untested.tasks) return null;
  return {
    phrase: count(untested.tasks, "similar task"),
    details: "These are of the same kinds as the run’s tasks, with other patients.",
  };
}

// What the run never set out to test.
function plannedGaps({ run, summary, untested }) {
  const { suites, families, levels } = untested;
  const gaps = [
    mostTrials(summary) === 1 && {
      phrase: "consistency (one attempt at each task)",
      details: "An agent may pass a task one time and fail it the next. Run with --trials 4 or more to find out.",
    },
    otherTasksGap(run, untested),
    families.length > 0 && { phrase: otherKindsText(families.length), details: families.join(", ") },
    suites.length > 0 && {
      phrase: `the ${suites.length === 1 ? "suite" : "suites"} ${suites.join(", ")}`,
      details: "A suite is a field of work that fhir-sandbox has tasks for. The agent attempted none of these tasks.",
    },
    levels.length > 0 && {
      phrase: `the ${levels.join(" and ")} ${levels.length === 1 ? "level" : "levels"}`,
      details: `The run’s tasks were drawn at the level ${run.level ?? "normal"}.`,
    },
  ];
  return gaps.filter(Boolean);
}

function untestedGaps(report) {
  return [...unplannedGaps(report.summary), ...plannedGaps(report)];
}

function untestedSection(report) {
  const explained = ({ phrase, details }) => h("div", h("h3", capital(phrase)), h("div.muted", details));
  const gaps = untestedGaps(report);
  return gaps.length > 0 && section("What was not tested?", gaps.map(explained));
}
