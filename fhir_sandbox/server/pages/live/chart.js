// A patient's chart, as it stands in the sandbox.

// These say who filed a resource and where. Every other field is shown, so that none that matters is left out.
const BOOKKEEPING = [
  "meta",
  "text",
  "identifier",
  "subject",
  "patient",
  "encounter",
  "context",
  "requester",
  "recorder",
  "performer",
  "issued",
  "recordedDate",
  "basedOn",
];
const RESULTS_AT_FIRST = 2000;

function otherFields(fields, known) {
  const kept = Object.entries(fields).filter(([key]) => !BOOKKEEPING.includes(key));
  return fieldTexts(Object.fromEntries(kept), known);
}

// HL7's own code, which need not be the first.
function statusCode(concept) {
  const coding = concept?.coding?.find(({ system }) => system?.startsWith("http://terminology.hl7.org/"));
  return coding?.code ?? conceptName(concept);
}

function statusOf(resource) {
  const verification = statusCode(resource.verificationStatus);
  return ["refuted", "entered-in-error"].includes(verification)
    ? verification
    : (resource.status ?? statusCode(resource.clinicalStatus));
}

function verificationTag({ resourceType, verificationStatus }) {
  if (!["Condition", "AllergyIntolerance"].includes(resourceType)) return null;
  const code = statusCode(verificationStatus);
  if (!code) return h("span.id", "verification not recorded");
  return h(code === "confirmed" ? "span.id" : "span.tag.miss", code);
}

// FHIR forbids acting on a resource without understanding these (R4 extensibility.html#modifierExtension).
function modifierTag(resource) {
  return /"(modifierExtension|implicitRules)":/.test(showJson(resource)) && [" ", h("span.tag.harm", "Has a modifier")];
}

function changeTags(change) {
  const authors = hasOthers([change]) ? authorsOf(change) : [];
  return [
    " ",
    h(`span.tag.${change.action}`, ACTIONS[change.action]),
    authors.map((author) => [" ", authorTag(author)]),
  ];
}

function itemView(resource, known, marks, editButton) {
  const {
    status,
    clinicalStatus,
    verificationStatus,
    intent,
    doNotPerform,
    code,
    medicationCodeableConcept,
    ...unnamed
  } = resource;
  const {
    dosageInstruction,
    dosage,
    occurrenceDateTime,
    onsetDateTime,
    authoredOn,
    category,
    contained = [],
    ...rest
  } = unnamed;
  const reference = `${resource.resourceType}/${resource.id}`;
  const state = status ?? statusCode(clinicalStatus);
  const topic = topicOf(resource, known) ?? "Unnamed";
  const drug = drugOf(resource, known);
  const { code: drugCode, ...product } = drug ?? {};
  const details = [
    conceptText(medicationCodeableConcept ?? drugCode ?? code)
      ?.slice(topic.length)
      .trim(),
    state !== "active" && state,
    intent !== "order" && intent,
    resource.resourceType === "AllergyIntolerance" && category?.join(", "),
    ...(dosageInstruction ?? dosage ?? []).map((instruction) => dosageText(instruction, known)),
    occurrenceDateTime && `for ${timeText(occurrenceDateTime)}`,
    onsetDateTime && `since ${onsetDateTime.slice(0, 10)}`,
    authoredOn && `ordered ${authoredOn.slice(0, 10)}`,
    ...otherFields(product, known),
    ...otherFields({ ...rest, contained: contained.filter((inner) => inner !== drug) }, known),
  ];
  const verification = verificationTag(resource);
  return h(
    "li",
    h("span.title", doNotPerform && "Do not give or perform: ", topic),
    verification && [" ", verification],
    modifierTag([resource, drug]),
    marks.has(reference) && changeTags(marks.get(reference)),
    h("div.id", details.filter(Boolean).join(" · ")),
    editButton(reference),
  );
}

// What is in force or was written in this episode; the rest is folded away.
function listView(resources, known, marks, editButton) {
  const over = ["inactive", "resolved", "refuted", "completed", "stopped", "revoked", "not-taken", ...VOID];
  const current = (each) => marks.has(`${each.resourceType}/${each.id}`) || !over.includes(statusOf(each));
  const [now, past] = [true, false].map((wanted) => resources.filter((each) => current(each) === wanted));
  const listed = (own) =>
    h(
      "ul",
      paged(own, (each) => itemView(each, known, marks, editButton)),
    );
  return [
    now.length ? listed(now) : note("None in force."),
    past.length > 0 && folded(`${count(past.length)} no longer in force`, () => listed(past)),
  ];
}

// A text opens in place. Any other attachment shows its media type and where it lies.
function attachmentView(attachment) {
  if (attachment.data && /^text\//i.test(attachment.contentType)) return h("pre", readable(attachment));
  return note([attachment.contentType, attachment.url].filter(Boolean).join(" · "));
}

function documentsView(documents) {
  const documentView = ({ description, type, date, status, content = [] }) => {
    const summary = [description ?? conceptName(type) ?? "Unnamed", date?.slice(0, 10), status !== "current" && status];
    return folded(summary.filter(Boolean).join(" · "), () =>
      content.map(({ attachment = {} }) => attachmentView(attachment)),
    );
  };
  return h("div", paged(documents, documentView));
}

// Policies and other documents that are in no patient's chart.
async function hospitalDocumentsView(box) {
  const { matches } = await search(box, "DocumentReference", [
    ["subject:missing", "true"],
    ["_sort", "-date"],
  ]);
  return matches.length > 0 && [h("h4", "The hospital's documents"), documentsView(matches)];
}

// `marks` gives the change of each resource that the episode changed.
async function chartView(box, reference, marks, editButton) {
  const known = new Map();
  const list = (resources) => listView(resources, known, marks, editButton);
  const parts = [
    ["Problems", "Condition", list],
    ["Allergies", "AllergyIntolerance", list],
    ["Medications", "MedicationRequest", list, ["_sort", "-authoredon"], ["_include", "MedicationRequest:medication"]],
    [
      "Medications reported as taken",
      "MedicationStatement",
      list,
      ["_sort", "-effective"],
      ["_include", "MedicationStatement:medication"],
    ],
    ["Orders", "ServiceRequest", list, ["_sort", "-authored"]],
    ["Labs and other results", "Observation", trendsView, ["category:not", "vital-signs"], ["_sort", "-date"]],
    ["Vital signs", "Observation", trendsView, ["category", "vital-signs"], ["_sort", "-date"]],
    ["Notes and documents", "DocumentReference", documentsView, ["_sort", "-date"]],
  ];
  async function partView(part, most) {
    const [title, type, draw, ...parameters] = part;
    const { matches, included, total } = await search(box, type, [["patient", reference], ...parameters], most);
    for (const resource of included) known.set(`${resource.resourceType}/${resource.id}`, resource);
    const element = h("div");
    const problem = h("div");
    const readAll = actionButton("button", "Read them all", problem, async () =>
      element.replaceWith(await partView(part, Infinity)),
    );
    const cut =
      total > matches.length &&
      h("p.notice", `Only the latest ${count(matches.length)} of ${count(total)} are shown. `, readAll);
    return fill(element, h("h4", title), cut, problem, matches.length ? draw(matches, known) : note("None recorded."));
  }
  // An old order or allergy may still be in force, so only results are cut.
  const views = parts.map((part) => partView(part, part[1] === "Observation" ? RESULTS_AT_FIRST : Infinity));
  const [patient, ...drawn] = await Promise.all([
    control("GET", `${box}/fhir/${reference}`),
    ...views,
    hospitalDocumentsView(box),
  ]);
  return [editButton(reference), patientHeading(patient, known), drawn];
}

function patientHeading(patient, known) {
  const { active, link, modifierExtension, implicitRules } = patient;
  const died = patient.deceasedDateTime?.slice(0, 10) ?? (patient.deceasedBoolean && "yes");
  const warnings = [
    active === false && "This record is not in use.",
    ...fieldTexts({ link, modifierExtension, implicitRules }, known),
  ];
  return [
    h("h3", personName(patient), modifierTag(patient)),
    facts([
      ["MRN", mrnOf(patient)],
      ["Born", patient.birthDate],
      ["Gender", patient.gender],
      ["Died", died],
      ["Record", `Patient/${patient.id}`],
    ]),
    warnings.filter(Boolean).map((warning) => h("p.notice", warning)),
  ];
}
