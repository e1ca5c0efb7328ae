// The patient's chart as it was when the attempt began or when it ended, with a search.

const SEARCH_DELAY_MS = 150;
const UNSEARCHED_FIELDS = ["meta", "system", "subject", "patient", "id", "reference", "data"];

function withoutAccents(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

// All the words that the chart may show for a value, with the names of its codes and the text of its files.
function wordsIn(value, known) {
  if (Array.isArray(value)) return value.flatMap((item) => wordsIn(item, known));
  if (!isObject(value)) return [String(value)];
  const fields = Object.entries(value).filter(([key]) => !UNSEARCHED_FIELDS.includes(key));
  const words = fields.flatMap(([, field]) => wordsIn(field, known));
  if (value.system && value.code) words.push(codeName(value) ?? "");
  if (value.data && /^text\//i.test(value.contentType)) words.push(readable(value));
  if (value.medicationReference) words.push(...wordsIn(drugOf(value, known)?.code ?? [], known));
  return words;
}

function searchedText(resource, known) {
  const home = CHART_SECTIONS.find(({ type, holds = () => true }) => type === resource.resourceType && holds(resource));
  return withoutAccents([home?.title, ...wordsIn(resource, known)].join("\n"));
}

// Returns a function that gives the resources that have all of some words.
function chartSearch(resources) {
  const known = new Map(resources.map((resource) => [chartReference(resource), resource]));
  const records = resources.filter(({ resourceType }) => resourceType !== "Medication");
  let texts;
  return (words) => {
    texts ??= records.map((resource) => searchedText(resource, known));
    return records.filter((_, position) => words.every((word) => texts[position].includes(withoutAccents(word))));
  };
}

// The chart after the attempt's changes, whoever made them. `marks` is as `chartView` takes it.
function chartAtEnd(chart, changes) {
  const marks = new Map(changes.map((change) => [change.resource, change]));
  const isUnchanged = (resource) => !marks.has(chartReference(resource));

  function belongs({ resource, after }) {
    if (!after || after.resourceType === "Patient") return false;
    const patients = patientsOf({ resource, after });
    if (patients.length) return patients.includes(chart.patient);
    return ["Medication", "DocumentReference"].includes(after.resourceType) && !after.subject;
  }

  const written = changes.filter(belongs).map(({ after }) => after);
  return {
    ...chart,
    patients: chart.patients.map((patient) => marks.get(chartReference(patient))?.after ?? patient),
    resources: [...chart.resources.filter(isUnchanged), ...written],
    marks,
  };
}

function chartMatchesView(patient, resources, marks, words) {
  const element = h("div", chartView(patient, resources, { marks, isPartial: true }));
  buildHiddenContent(element);
  for (const details of element.querySelectorAll("details")) details.open = true;
  markMatches(element, new RegExp(words.map(literalPattern).join("|"), "giu"));
  return element;
}

function chartPane(attempt, changes) {
  const heading = h("h2", "The chart at the start");
  const atEnd = h("input", { type: "checkbox", ...keyed("e"), change: chooseTime });
  const picker = h("div");
  const status = h("p.muted", { role: "status" });
  const drawn = h("div.chart");
  const query = h("input", { type: "search", ...keyed("/"), autocomplete: "off", input: searchSoon });
  let atStart, chart, search, timer, wanted;

  function chooseTime() {
    fill(heading, atEnd.checked ? "The chart at the end" : "The chart at the start");
    if (!atStart) return;
    chart = atEnd.checked ? chartAtEnd(atStart, changes) : atStart;
    search = chartSearch(chart.resources);
    draw();
  }

  function searchSoon() {
    clearTimeout(timer);
    timer = setTimeout(draw, SEARCH_DELAY_MS);
  }

  function draw() {
    if (!atStart) return;
    const words = query.value.split(/\s+/).filter(Boolean);
    const patient = chart.patients.find((candidate) => chartReference(candidate) === chart.patient);
    if (!patient) {
      fill(status, "This attempt concerns no patient who was in the record.");
      fill(drawn, hospitalDocumentsView(words.length ? search(words) : chart.resources));
    } else if (words.length) {
      const matches = search(words);
      const drugs = chart.resources.filter(({ resourceType }) => resourceType === "Medication");
      fill(status, `Found in ${count(matches.length, "record")}. The rest of the chart is hidden.`);
      fill(drawn, chartMatchesView(patient, [...matches, ...drugs], chart.marks, words));
    } else {
      fill(status);
      fill(drawn, chartView(patient, chart.resources, { marks: chart.marks }));
    }
  }

  function pickerView({ patients, patient, notices }) {
    const option = (other) => h("option", { value: chartReference(other) }, patientText(other));
    const select = h("select", { change: () => load(select.value) }, patients.map(option));
    select.value = patient;
    const label = h("label", h("span", `This attempt concerns ${count(patients.length, "patient")}`), select);
    return [notices.map((notice) => h("p.notice", notice)), patients.length > 1 && label];
  }

  async function load(patient) {
    wanted = patient;
    atStart = null;
    fill(drawn); // one patient's chart must never stand under another's name
    fill(status, "Building the chart. The first one can take a few seconds.");
    try {
      const answer = await askServer("chart", { attempt, patient });
      if (wanted !== patient) return;
      atStart = answer;
    } catch (error) {
      const retry = h("button", { type: "button", click: () => load(patient) }, "Try again");
      if (wanted === patient) fill(status, h("span.bad", `The chart cannot be shown. ${error.message} `), retry);
      return;
    }
    refill(picker, attempt, () => pickerView(atStart));
    chooseTime();
  }

  load(null);
  const searchBox = h("label", h("span", "Search the chart ", keyCap("/")), query);
  const timeChoice = changes.length > 0 && h("label", atEnd, " Show it at the end of the attempt ", keyCap("e"));
  return h("div.card", heading, timeChoice, picker, searchBox, status, drawn);
}
