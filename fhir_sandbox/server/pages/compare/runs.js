// Which two runs these are.

const RUN_TITLES = { a: "A, before", b: "B, after" };
const CONFINED_BY = { namespaces: "Yes, by Linux’s namespaces", landlock: "Yes, by Landlock", none: "No" };

function runName(side, runs) {
  const { label, name } = runs[side];
  const words = label == null || label === name ? name : `${asText(label)} (${name})`;
  return h("span.run-name", h(`span.tag.run-${side}`, RUN_TITLES[side]), " ", words);
}

function runDetails(run) {
  return {
    Folder: run.name,
    Label: run.label,
    Agent: run.agent,
    Started: run.started && asText(run.started).replace(/T(\d\d:\d\d).*/, " $1 UTC"),
    "Attempts at each task": run.trials,
    Level: run.level,
    Seed: run.seed,
    Confined: CONFINED_BY[run.confinement],
    "fhir-sandbox": run.version,
  };
}

function runsSection(runs) {
  const a = runDetails(runs.a);
  const b = runDetails(runs.b);
  const cell = (value) => (value == null ? h("td.muted", "not recorded") : h("td", asText(value)));
  const row = (name) => h("tr", h("th", { scope: "row" }, name), cell(a[name]), cell(b[name]));
  const recorded = Object.keys(a).filter((name) => a[name] != null || b[name] != null);
  return section("The two runs", table("runs", ["", RUN_TITLES.a, RUN_TITLES.b], recorded.map(row)));
}
