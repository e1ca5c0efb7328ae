// The whole run, or the episode that the URL's fragment names.

function main() {
  const { name, run, summary, rows, block, thresholds } = embedded("data");
  const overview = h(
    "main",
    h(
      "header",
      h("p.muted", `Run ${name}`),
      h("h1", "Does the agent work every time?"),
      runFacts(run, rows, summary),
      runNotices(run, thresholds),
    ),
    headline(summary),
    undecidedSection(summary, rows),
    mostTrials(summary) > 0 && [
      curveSection(summary),
      rubricSection(summary),
      measuresSection(summary),
      breakdowns(summary),
    ],
    gridSection(rows),
    note(
      "The patients are synthetic. These figures describe the tasks of this run, and are no proof of safety in care.",
    ),
  );
  const detail = h("main.episode");
  document.body.prepend(overview, detail);
  let left = { scroll: 0, focus: null };

  async function route() {
    const fragment = location.hash;
    if (!overview.hidden) left = { scroll: scrollY, focus: document.activeElement };
    const content = fragment ? await episodeAt(fragment) : null;
    if (fragment !== location.hash) return;
    fill(detail, content);
    [overview.hidden, detail.hidden] = [Boolean(content), !content];
    document.title = `${detail.querySelector("h1")?.textContent ?? `Run ${name}`} · fhir-sandbox`;
    (content ? detail.querySelector("h1") : left.focus)?.focus({ preventScroll: true });
    scrollTo(0, content ? 0 : left.scroll);
  }

  async function episodeAt(fragment) {
    const problem = (words) => h("header", h("a.back", { href: "#" }, "← The whole run"), h("h1", words));
    const row = rows.find((each) => fragment.startsWith(episodeLink(each, { trial: "" })));
    const cell = row?.cells.find((each) => "at" in each && episodeLink(row, each) === fragment);
    if (!cell) return problem("This run has no such attempt.");
    try {
      return episodeView(row, cell, await unpack(cell.at, block), summary);
    } catch (error) {
      return problem(
        `This attempt cannot be shown (${error.message}). If the file was cut short, write the report again.`,
      );
    }
  }

  history.scrollRestoration = "manual";
  addEventListener("hashchange", route);
  route();
}
