// Choosing whose chart to show.

const MOST_PATIENTS = 12;

function patientsPanel(box, known, editButton) {
  const [touched, found, chart, problem] = [h("div.people"), h("div.spaced"), h("div.chart"), h("div")];
  const query = h("input", {
    type: "search",
    placeholder: "Name, MRN or date of birth (1960-01-31)",
    "aria-label": "Find a patient",
  });
  const more = note();
  const own = h("div.spaced", { hidden: true }, h("h4", "Patients in this episode"), touched, more);
  const element = section(
    "Chart",
    own,
    form(() => find(query.value.trim()), query, h("button", "Find")),
    found,
    problem,
    chart,
  );
  let [shown, chosen, marks, opened, sought] = [null, false, new Map(), 0, 0];

  function person(reference, patient) {
    const click = () => {
      chosen = true;
      open(reference);
    };
    const born = patient.birthDate && h("span.id", ` born ${patient.birthDate}`);
    return h(
      "button",
      { click, value: reference, "aria-pressed": String(reference === shown) },
      patientText(patient),
      born,
    );
  }

  // Replies can come out of order, so only the last one asked for is drawn.
  async function open(reference) {
    if (reference !== shown) fill(chart, note("Opening the chart…"));
    shown = reference;
    for (const button of element.querySelectorAll(".people button")) button.ariaPressed = button.value === shown;
    const turn = ++opened;
    const view = await liveChartView(box, reference, marks, editButton).catch((error) => h("p.bad", error.message));
    if (turn === opened) fill(chart, view);
  }

  function find(text) {
    const turn = ++sought;
    const escaped = text.replace(/[\\,$|]/g, "\\$&");
    const byName = text
      .split(/[\s,]+/)
      .filter(Boolean)
      .map((word) => ["name", word.replace(/[\\$|]/g, "\\$&")]);
    const ways = /^\d{4}-\d\d-\d\d$/.test(text)
      ? [[["birthdate", text]]]
      : text
        ? [[["identifier", escaped]], byName]
        : [[]];
    return trying(problem, async () => {
      const results = await Promise.all(ways.map((way) => search(box, "Patient", [...way, ["_sort", "family"]], 8)));
      const { matches, total } = results.find((each) => each.total) ?? results[0];
      if (turn !== sought) return;
      const more =
        total > matches.length && note(`The first ${matches.length} of ${count(total)}. Search to find another.`);
      fill(
        found,
        total
          ? h(
              "div.people",
              matches.map((each) => person(`Patient/${each.id}`, each)),
            )
          : note("No patient matches."),
        more,
      );
    });
  }

  // `references` come in order of interest. `changes` are given when they differ from the last ones.
  function show(references, changes) {
    const present = references.filter((each) => known.get(each)).slice(0, MOST_PATIENTS);
    fill(
      more,
      present.length === MOST_PATIENTS &&
        references.length > MOST_PATIENTS &&
        `The first ${MOST_PATIENTS} of ${count(references.length)}. Search to find another.`,
    );
    reconcile(touched, present, String, (each) => person(each, known.get(each)));
    own.hidden = !present.length;
    if (changes) marks = new Map(changes.map((change) => [change.resource, change]));
    const wanted = chosen ? shown : present[0];
    if (wanted && (wanted !== shown || changes)) open(wanted);
    if (!wanted && !sought) find("");
    if (wanted && !chosen && !query.value) fill(found);
  }

  return { element, show };
}
