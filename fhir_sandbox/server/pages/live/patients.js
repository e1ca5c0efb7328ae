// Choosing whose chart to show.

const MOST_PATIENTS = 12;

function firstOfPatients(shown, total) {
  return total > shown && `The first ${shown} of ${count(total)}. Search to find another.`;
}

function patientsPanel(box, known, editButton) {
  const episodesList = h("div.people");
  const episodesMore = note();
  const episodes = h("div.spaced", { hidden: true }, h("h4", "Patients in this episode"), episodesList, episodesMore);
  const query = h("input", {
    type: "search",
    placeholder: "Name, MRN, date of birth or id",
    "aria-label": "Find a patient",
    autocomplete: "off",
    input: () => query.value || find(),
  });
  const found = h("div.spaced");
  const problem = h("div");
  const chart = h("div.chart");
  const element = section("Chart", episodes, form(find, query, h("button", "Find")), found, problem, chart);
  let inEpisode = []; // references, in order of interest
  let listing = null; // the server's answer to the last search, with the `text` that was sought
  let tasksFirst = null; // the reference of the patient whom the task is most about
  let marks = new Map();
  let shown = null;
  let isChosen = false; // by the reviewer, and not by the page
  // Replies can come out of order, so only the last one asked for is drawn.
  let chartsAsked = 0;
  let searchesAsked = 0;

  function redraw(place, change) {
    keepingFocus(place, change, () => query);
  }

  function patientButton(patient) {
    const reference = `Patient/${patient.id}`;
    function click() {
      isChosen = true;
      open(reference);
    }
    const born = patient.birthDate && h("span.id", ` born ${patient.birthDate}`);
    const attributes = { click, value: reference, "aria-pressed": String(reference === shown) };
    return h("button", attributes, patientText(patient), born);
  }

  async function open(reference) {
    if (reference !== shown) fill(chart, note("Opening the chart…"));
    shown = reference;
    for (const button of element.querySelectorAll(".people button")) button.ariaPressed = button.value === shown;
    const turn = ++chartsAsked;
    const view = await liveChartView(box, reference, marks, editButton).catch((error) => h("p.bad", error.message));
    if (turn === chartsAsked) redraw(chart, () => fill(chart, view));
  }

  // With nothing typed, the server lists the task's patients, or else everyone.
  function find() {
    const text = query.value.trim();
    const turn = ++searchesAsked;
    return trying(problem, async () => {
      const answer = await control("GET", `${box}/patients?${new URLSearchParams({ text })}`);
      if (turn !== searchesAsked) return;
      listing = { ...answer, text };
      if (listing.of_task) tasksFirst = `Patient/${listing.patients[0].id}`;
      showListing();
      openLikeliest();
    });
  }

  function listingView({ text, patients, total, of_task }) {
    if (!total) return h("p.muted", { role: "status" }, text ? "No patient matches." : "There are no patients.");
    const isListedAbove = ({ id }) => !text && inEpisode.includes(`Patient/${id}`);
    const listed = patients.filter((patient) => !isListedAbove(patient));
    const areStrangers = !text && !of_task && inEpisode.length > 0;
    if (!listed.length || areStrangers) return null;
    const more = firstOfPatients(patients.length, total);
    const title = listed.length < patients.length ? "This task’s other patients" : "This task’s patients";
    return [of_task && h("h4", title), h("div.people", listed.map(patientButton)), more && note(more)];
  }

  function showListing() {
    if (!listing) return;
    const signature = showJson([listing, !listing.text && inEpisode]);
    redraw(found, () => refill(found, signature, () => listingView(listing)));
  }

  function openLikeliest(hasChanged = false) {
    const wanted = isChosen ? shown : (inEpisode[0] ?? tasksFirst);
    if (wanted && (wanted !== shown || hasChanged)) open(wanted);
  }

  // `references` come in order of interest. `changes` are given when they differ from the last ones.
  function show(references, changes) {
    const present = references.filter((reference) => known.get(reference));
    inEpisode = present.slice(0, MOST_PATIENTS);
    const buttonOf = (reference) => patientButton(known.get(reference));
    redraw(episodesList, () => reconcile(episodesList, inEpisode, String, buttonOf));
    fill(episodesMore, firstOfPatients(inEpisode.length, present.length));
    episodes.hidden = !inEpisode.length;
    if (changes) marks = new Map(changes.map((change) => [change.resource, change]));
    if (!searchesAsked) find();
    showListing();
    openLikeliest(Boolean(changes));
  }

  return { element, show };
}
