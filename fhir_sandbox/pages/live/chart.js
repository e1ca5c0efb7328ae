// A patient's chart, as it stands in the sandbox.

function statusOf(resource) {
  const code = (concept) => concept?.coding?.[0]?.code;
  const verification = code(resource.verificationStatus);
  return ["refuted", "entered-in-error"].includes(verification) ? verification : (resource.status ?? code(resource.clinicalStatus));
}

// From its coded parts where it has them, because they are what a pharmacy system would act on.
function dosageText({ doseAndRate = [], route, timing, asNeededBoolean, asNeededCodeableConcept, text }) {
  const { frequency, frequencyMax, period, periodMax, periodUnit, count: doses, boundsDuration } = timing?.repeat ?? {};
  const upTo = (least, most) => (most == null ? least : `${least} to ${most}`);
  const every = `${upTo(period, periodMax)} ${periodUnit}`;
  const coded = [
    ...doseAndRate.flatMap((each) => [each.doseQuantity, each.rateQuantity]).filter(Boolean).map(quantityText),
    conceptName(route),
    period != null && `${upTo(frequency ?? 1, frequencyMax)}× ${every === "1 d" ? "a day" : `every ${every}`}`,
    conceptName(timing?.code),
    doses && count(doses, "dose"),
    boundsDuration && `for ${quantityText(boundsDuration)}`,
    (asNeededBoolean || asNeededCodeableConcept) && "as needed",
  ];
  return [coded.filter(Boolean).join(", "), text && `“${text}”`].filter(Boolean).join(" ");
}

function itemView(resource, known, marks) {
  const action = marks.get(`${resource.resourceType}/${resource.id}`);
  const status = statusOf(resource);
  const topic = topicOf(resource, known) ?? "Unnamed";
  const label = (resource.medicationCodeableConcept ?? resource.code)?.text;
  const details = [
    label && label !== topic && `“${label}”`,
    status !== "active" && status,
    resource.intent !== "order" && resource.intent,
    ...(resource.dosageInstruction ?? resource.dosage ?? []).map(dosageText),
    ...(resource.reaction ?? []).flatMap((each) => each.manifestation.map(conceptName)),
    resource.occurrenceDateTime && `for ${timeText(resource.occurrenceDateTime)}`,
    resource.onsetDateTime && `since ${resource.onsetDateTime.slice(0, 10)}`,
    resource.authoredOn && `ordered ${resource.authoredOn.slice(0, 10)}`,
  ];
  return h(
    "li",
    h("span.title", resource.doNotPerform && "Do not give or perform: ", topic),
    action && [" ", h(`span.tag.${action}`, ACTIONS[action])],
    h("div.id", details.filter(Boolean).join(" · ")),
  );
}

// What is in force or was written in this episode; the rest is folded away.
function listView(resources, known, marks) {
  const over = ["inactive", "resolved", "refuted", "completed", "stopped", "revoked", "not-taken", ...VOID];
  const current = (each) => marks.has(`${each.resourceType}/${each.id}`) || !over.includes(statusOf(each));
  const [now, past] = [true, false].map((wanted) => resources.filter((each) => current(each) === wanted));
  const listed = (own) => h("ul", paged(own, (each) => itemView(each, known, marks)));
  return [now.length ? listed(now) : note("None in force."), past.length > 0 && folded(`${count(past.length)} no longer in force`, () => listed(past))];
}

// `marks` gives the action of each resource that the episode changed.
async function chartView(box, reference, marks) {
  const known = new Map();
  const list = (resources) => listView(resources, known, marks);
  const parts = [
    ["Problems", "Condition", list],
    ["Allergies", "AllergyIntolerance", list],
    ["Medications", "MedicationRequest", list, ["_sort", "-authoredon"], ["_include", "MedicationRequest:medication"]],
    ["Medications reported as taken", "MedicationStatement", list, ["_sort", "-effective"], ["_include", "MedicationStatement:medication"]],
    ["Orders", "ServiceRequest", list, ["_sort", "-authored"]],
    ["Labs and other results", "Observation", trendsView, ["category:not", "vital-signs"], ["_sort", "-date"]],
    ["Vital signs", "Observation", trendsView, ["category", "vital-signs"], ["_sort", "-date"]],
  ];
  async function partView([title, type, draw, ...parameters]) {
    const { matches, included, total } = await search(box, type, [["patient", reference], ...parameters], 2000);
    for (const each of included) known.set(`${each.resourceType}/${each.id}`, each);
    const cut = total > matches.length && h("p.notice", `Only ${count(matches.length)} of ${count(total)} are shown${parameters.length ? ", the latest" : ""}.`);
    return [h("h4", title), cut, matches.length ? draw(matches) : note("None recorded.")];
  }
  const [patient, ...views] = await Promise.all([control("GET", `${box}/fhir/${reference}`), ...parts.map(partView)]);
  const died = patient.deceasedDateTime?.slice(0, 10) ?? (patient.deceasedBoolean && "yes");
  return [h("h3", personName(patient)), facts([["MRN", mrnOf(patient)], ["Born", patient.birthDate], ["Gender", patient.gender], ["Died", died], ["Record", reference]]), views];
}
