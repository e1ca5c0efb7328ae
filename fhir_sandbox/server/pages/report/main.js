// The whole run, or the episode that the URL's fragment names.

function overviewPage(report, grid) {
  const { summary } = report;
  const hasFigures = mostTrials(summary) > 0;
  return h(
    "main",
    h("div.first-screen", runHeader(report), rulingSection(report), glances(report)),
    earlierRulingsSection(report.rulings),
    figuresSection(summary),
    undecidedSection(report),
    agreementSection(summary),
    untestedSection(report),
    hasFigures && [curveSection(summary), rubricSection(summary), measuresSection(summary), breakdownsSection(summary)],
    setupSection(report),
    grid.element,
    note("The patients are synthetic. These figures describe this run’s tasks, and are no proof of safety in care."),
  );
}

function main() {
  const report = embedded("data");
  const grid = attemptGrid(report.rows, () => history.replaceState(null, "", overviewLink(grid.filterQuery())));
  const overview = overviewPage(report, grid);
  const detail = h("main.episode", { hidden: true });
  document.body.prepend(overview, detail);
  let left = null; // where the reader was in the overview

  function show(page, title) {
    overview.hidden = page !== overview;
    detail.hidden = page !== detail;
    document.title = `${title} · fhir-sandbox`;
  }

  function showOverview(filterQuery) {
    grid.setFilter(filterQuery);
    fill(detail);
    show(overview, `Run ${report.name}`);
    if (left) {
      left.focus?.focus({ preventScroll: true });
      scrollTo(0, left.scroll);
    } else if (filterQuery) {
      grid.element.scrollIntoView();
    }
  }

  async function showEpisode(fragment) {
    // An attempt's link stays plain, so the history keeps the filter over a reload.
    grid.setFilter(history.state?.filterQuery ?? grid.filterQuery());
    history.replaceState({ filterQuery: grid.filterQuery() }, "");
    const content = await episodePage(fragment, report, overviewLink(grid.filterQuery()));
    if (fragment !== location.hash) return;
    fill(detail, content);
    const heading = detail.querySelector("h1");
    show(detail, heading.textContent);
    heading.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  function route() {
    const filterQuery = filterQueryIn(location.hash);
    if (filterQuery === null) showEpisode(location.hash);
    else showOverview(filterQuery);
  }

  history.scrollRestoration = "manual";
  addEventListener("hashchange", () => {
    if (!overview.hidden) left = { scroll: scrollY, focus: document.activeElement };
    route();
  });
  prepareForPrinting();
  route();
}
