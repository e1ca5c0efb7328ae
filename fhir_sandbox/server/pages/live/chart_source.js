// Reading a patient's chart from the sandbox.

const RESULTS_AT_FIRST = 2000;
const NEWEST_FIRST = { _sort: "-date" };

// An old order or allergy may still be in force, so only results are cut. `cutIn` names the section that says so.
const CHART_SEARCHES = [
  { type: "Condition" },
  { type: "AllergyIntolerance" },
  { type: "MedicationRequest", query: { _include: "MedicationRequest:medication" } },
  { type: "MedicationStatement", query: { _include: "MedicationStatement:medication" } },
  { type: "ServiceRequest" },
  { type: "Observation", query: { "category:not": "vital-signs", ...NEWEST_FIRST }, cutIn: "Labs and other results" },
  { type: "Observation", query: { category: "vital-signs", ...NEWEST_FIRST }, cutIn: "Vital signs" },
  { type: "DocumentReference" },
];

// Returns the patient, the resources, and how many were read of each section that is cut, by its title.
// `readWhole` has the titles of the sections that are not to be cut.
async function readChart(box, reference, readWhole) {
  const cuts = new Map();

  async function readSection({ type, query, cutIn }) {
    const most = cutIn && !readWhole.has(cutIn) ? RESULTS_AT_FIRST : Infinity;
    const parameters = Object.entries({ patient: reference, ...query });
    const { matches, included, total } = await search(box, type, parameters, most);
    if (total > matches.length) cuts.set(cutIn, { shown: matches.length, total });
    return [...matches, ...included];
  }

  async function readHospitalDocuments() {
    const parameters = Object.entries({ "subject:missing": "true", ...NEWEST_FIRST });
    const { matches } = await search(box, "DocumentReference", parameters);
    return matches;
  }

  const [patient, ...sections] = await Promise.all([
    control("GET", `${box}/fhir/${reference}`),
    readHospitalDocuments(),
    ...CHART_SEARCHES.map(readSection),
  ]);
  return { patient, resources: sections.flat(), cuts };
}

// `marks` and `editButton` are as `chartView` takes them.
async function liveChartView(box, reference, marks, editButton) {
  const element = h("div");
  const readWhole = new Set();

  function cutNotice(title, { shown, total }) {
    const problem = h("div");
    const readAll = actionButton("button", "Read them all", problem, () => {
      readWhole.add(title);
      return draw();
    });
    return [h("p.notice", `Only the latest ${count(shown)} of ${count(total)} are shown. `, readAll), problem];
  }

  async function draw() {
    const { patient, resources, cuts } = await readChart(box, reference, readWhole);
    const noticeFor = (title) => cuts.has(title) && cutNotice(title, cuts.get(title));
    return fill(element, chartView(patient, resources, { marks, editButton, noticeFor }));
  }

  return draw();
}
