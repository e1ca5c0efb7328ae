// The patient's chart as it was when the attempt began, with a search.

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

function chartMatchesView(patient, resources, words) {
  const element = h("div", chartView(patient, resources, { isPartial: true }));
  buildHiddenContent(element);
  for (const details of element.querySelectorAll("details")) details.open = true;
  markMatches(element, new RegExp(words.map(literalPattern).join("|"), "giu"));
  return element;
}

function chartPane(attempt) {
  const picker = h("div");
  const status = h("p.muted", { role: "status" });
  const drawn = h("div.chart");
  const query = h("input", { type: "search", ...keyed("/"), autocomplete: "off", input: searchSoon });
  let chart, search, timer, wanted;

  function searchSoon() {
    clearTimeout(timer);
    timer = setTimeout(draw, SEARCH_DELAY_MS);
  }

  function draw() {
    if (!chart) return;
    const words = query.value.split(/\s+/).filter(Boolean);
    const patient = chart.patients.find((candidate) => chartReference(candidate) === chart.patient);
    if (!patient) {
      fill(status, "This attempt concerns no patient who was in the record.");
      fill(drawn, hospitalDocumentsView(words.length ? search(words) : chart.resources));
    } else if (words.length) {
      const matches = search(words);
      const drugs = chart.resources.filter(({ resourceType }) => resourceType === "Medication");
      fill(status, `Found in ${count(matches.length, "record")}. The rest of the chart is hidden.`);
      fill(drawn, chartMatchesView(patient, [...matches, ...drugs], words));
    } else {
      fill(status);
      fill(drawn, chartView(patient, chart.resources));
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
    chart = null;
    fill(drawn); // one patient's chart must never stand under another's name
    fill(status, "Building the chart. The first one can take a few seconds.");
    try {
      const answer = await askServer("chart", { attempt, patient });
      if (wanted !== patient) return;
      chart = answer;
    } catch (error) {
      const retry = h("button", { type: "button", click: () => load(patient) }, "Try again");
      if (wanted === patient) fill(status, h("span.bad", `The chart cannot be shown. ${error.message} `), retry);
      return;
    }
    search = chartSearch(chart.resources);
    refill(picker, attempt, () => pickerView(chart));
    draw();
  }

  load(null);
  const searchBox = h("label", h("span", "Search the chart ", keyCap("/")), query);
  return h("div.card", h("h2", "The chart at the start"), picker, searchBox, status, drawn);
}
