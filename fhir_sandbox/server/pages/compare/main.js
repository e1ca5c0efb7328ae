// The whole comparison, or the changed task that the URL's fragment names.

function main() {
  const data = embedded("data");
  const changes = changesList(data.tasks, data.paired);
  const overview = overviewView(data, changes.element);
  const detail = h("main.changed-task");
  document.body.prepend(overview, detail);
  let left = { scroll: 0, focus: null };
  let opened = null;

  function showOverview(filterQuery) {
    changes.filterBy(filterQuery);
    opened = null;
    fill(detail);
    detail.hidden = true;
    overview.hidden = false;
    document.title = `${data.conclusion.title}: ${data.runs.b.name} against ${data.runs.a.name} · fhir-sandbox`;
    left.focus?.focus({ preventScroll: true });
    scrollTo(0, left.scroll);
  }

  function showDetail(content) {
    if (!overview.hidden) left = { scroll: scrollY, focus: document.activeElement };
    fill(detail, content);
    detail.hidden = false;
    overview.hidden = true;
    const heading = detail.querySelector("h1");
    document.title = `${heading.textContent} · fhir-sandbox`;
    heading.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  function route() {
    const filterQuery = filterQueryIn(location.hash);
    if (filterQuery !== null) return showOverview(filterQuery);
    const place = placeAt(location.hash, data.tasks);
    if (!place) {
      opened = null;
      return showDetail(noSuchTaskView(changes.link()));
    }
    // Choosing another attempt keeps the focus, and the other run's attempt as it is.
    if (opened?.task !== place.task) {
      opened = changedTaskView(place.task, data, changes.link());
      showDetail(opened.content);
    }
    opened.show(place.trials);
  }

  history.scrollRestoration = "manual";
  addEventListener("hashchange", route);
  prepareForPrinting();
  route();
}

function overviewView({ runs, conclusion, exit_code: exitCode, caveats, tables, paired }, changes) {
  return h(
    "main",
    h("header", h("h1", "What changed between two runs?"), h("div.run-names", runName("a", runs), runName("b", runs))),
    conclusionSection(conclusion, exitCode),
    caveatsSection(caveats),
    figureSections(tables, paired),
    changes,
    runsSection(runs),
    note(
      "The patients are synthetic. These figures describe the tasks of these runs, and are no proof of safety in care.",
    ),
  );
}
