// How the run was set up.

const UNNAMED_AGENTS = { command: "a program with no label", url: "a service with no label" };

function agentName({ label, agent }) {
  return asText(label ?? UNNAMED_AGENTS[agent] ?? agent ?? "not recorded");
}

function startedText({ started }) {
  return started && asText(started).replace(/T(\d\d:\d\d).*/, " $1 UTC");
}

function settingsText(values) {
  const pairs = Object.entries(values ?? {});
  return pairs.map(([name, value]) => `${name}: ${asText(value)}`).join("; ");
}

function populationText(population) {
  if (!population) return null;
  const patients = count(population.definition?.patients ?? 0);
  if (!population.files?.length) return patients;
  return `${patients}, and ${count(population.files.length, "file")}`;
}

function modelFacts(run) {
  if (run.style == null) return [];
  return [
    ["Model", run.label != null && asText(run.agent)],
    ["Style", run.style],
    ["Parameters", settingsText(run.model_params)],
    ["Budget for each attempt", `${count(run.max_turns, "turn")}, ${count(run.token_budget, "token")}`],
    ["Memory", run.memory ? "on" : "off"],
  ];
}

function runFacts({ run, rows, summary }) {
  const { like, ...settings } = run.settings ?? {};
  return facts([
    ["Agent", agentName(run)],
    ...modelFacts(run),
    ["Tokens", tokensText(summary.tokens)],
    ["Started", startedText(run)],
    ["Tasks", count(rows.length)],
    ["Attempts at each", run.trials],
    ["Time for each", run.timeout && `${run.timeout} s`],
    ["Raised for long tasks", run.grown_limits?.map(asText).join(", ").replaceAll("_", " ")],
    ["Seed", run.seed],
    ["Level", run.level && asText(run.level)],
    ["Other patients", populationText(run.population)],
    ["Server like", like && asText(like.name ?? like)],
    ["Settings", settingsText(settings) || (run.agent == null ? "not recorded" : "the defaults")],
    ["fhir-sandbox", run.version],
  ]);
}

function runHeader({ name, run }) {
  const parts = [`Agent: ${agentName(run)}`, `Run ${name}`, startedText(run)];
  return h("header.run", note(parts.filter(Boolean).join(" · ")));
}

function setupSection(report) {
  const changes = [report.run.changed_midway ?? []].flat();
  const mixed = `This run was stopped and taken up again with a change in ${changes.join(" and ")}.`;
  const notice = changes.length > 0 && h("p.notice", `${mixed} Its attempts are a mix.`);
  return section("How was the run set up?", runFacts(report), notice);
}
