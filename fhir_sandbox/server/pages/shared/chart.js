// A patient's chart, drawn from resources that the page has at hand.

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
const VOID_STATUSES = ["entered-in-error", "cancelled"];
const ENDED_STATUSES = ["inactive", "resolved", "refuted", "completed", "stopped", "revoked", "not-taken"];

const CHART_SECTIONS = [
  { title: "Problems", type: "Condition", draw: chartListView },
  { title: "Allergies", type: "AllergyIntolerance", draw: chartListView },
  { title: "Medications", type: "MedicationRequest", draw: chartListView },
  { title: "Medications reported as taken", type: "MedicationStatement", draw: chartListView },
  { title: "Orders", type: "ServiceRequest", draw: chartListView },
  { title: "Labs and other results", type: "Observation", draw: trendsView, holds: (result) => !isVitalSign(result) },
  { title: "Vital signs", type: "Observation", draw: trendsView, holds: isVitalSign },
  { title: "Notes and documents", type: "DocumentReference", draw: chartDocumentsView, holds: (text) => text.subject },
];

// `resources` are the patient's, with the Medications that they refer to, and any of the hospital's documents.
// `marks` has the change of each resource that an episode changed, by its Type/id. `editButton` is given a Type/id,
// and `noticeFor` a section's title: each may return an element to show there. With `isPartial`, the resources are
// only some of the chart, so it never says that there is none of a kind.
function chartView(patient, resources, options = {}) {
  const { marks = new Map(), editButton = () => null, noticeFor = () => null, isPartial = false } = options;
  const known = new Map(resources.map((resource) => [chartReference(resource), resource]));
  const context = { known, marks, editButton, isPartial };
  const sorted = newestResourcesFirst(resources);

  function sectionView({ title, type, draw, holds = () => true }) {
    const own = sorted.filter((resource) => resource.resourceType === type && holds(resource));
    if (isPartial && !own.length) return null;
    return h("div", h("h4", title), noticeFor(title), own.length ? draw(own, context) : note("None recorded."));
  }

  return [
    editButton(chartReference(patient)),
    patientHeading(patient, known),
    CHART_SECTIONS.map(sectionView),
    otherRecordsView(sorted, context),
    hospitalDocumentsView(sorted),
  ];
}

function chartReference({ resourceType, id }) {
  return `${resourceType}/${id}`;
}

function isVitalSign({ category = [] }) {
  return category.some(({ coding = [] }) => coding.some(({ code }) => code === "vital-signs"));
}

// Those with no date come last, in the order given.
function newestResourcesFirst(resources) {
  function dated(resource) {
    const date = resource.authoredOn ?? resource.date ?? takenAt(resource);
    return { resource, time: Date.parse(date) || Number.MIN_SAFE_INTEGER };
  }
  const sorted = resources.map(dated).sort((a, b) => b.time - a.time);
  return sorted.map(({ resource }) => resource);
}

function patientHeading(patient, known) {
  const { active, link, modifierExtension, implicitRules } = patient;
  const warnings = fieldTexts({ link, modifierExtension, implicitRules }, known);
  if (active === false) warnings.unshift("This record is not in use.");
  return [
    h("h3", personName(patient), modifierTag(patient)),
    facts([
      ["MRN", mrnOf(patient)],
      ["Born", patient.birthDate],
      ["Gender", patient.gender],
      ["Died", patient.deceasedDateTime?.slice(0, 10) ?? (patient.deceasedBoolean && "yes")],
      ["Record", chartReference(patient)],
    ]),
    warnings.map((warning) => h("p.notice", warning)),
  ];
}

function otherFields(fields, known) {
  const kept = Object.entries(fields).filter(([key]) => !BOOKKEEPING.includes(key));
  return fieldTexts(Object.fromEntries(kept), known);
}

// HL7's own code, which need not be the first.
function statusCode(concept) {
  const coding = concept?.coding?.find(({ system }) => system?.startsWith("http://terminology.hl7.org/"));
  return coding?.code ?? conceptName(concept);
}

function isInForce(resource) {
  const statuses = [statusCode(resource.verificationStatus), resource.status ?? statusCode(resource.clinicalStatus)];
  return !statuses.some((status) => ENDED_STATUSES.includes(status) || VOID_STATUSES.includes(status));
}

function verificationTag({ resourceType, verificationStatus }) {
  if (!["Condition", "AllergyIntolerance"].includes(resourceType)) return null;
  const code = statusCode(verificationStatus);
  if (!code) return [" ", h("span.id", "verification not recorded")];
  return [" ", h(code === "confirmed" ? "span.id" : "span.tag.miss", code)];
}

// FHIR forbids acting on a resource without understanding these (R4 extensibility.html#modifierExtension).
function modifierTag(resource) {
  const hasModifier = /"(modifierExtension|implicitRules)":/.test(showJson(resource));
  return hasModifier && [" ", h("span.tag.harm", "Has a modifier")];
}

function chartChangeTags(change, known) {
  const authors = hasOthers([change]) ? authorsOf(change) : [];
  const authorTags = authors.map((author) => authorTag(author, known));
  const tags = [h(`span.tag.${change.action}`, ACTIONS[change.action]), ...authorTags];
  return tags.map((tag) => [" ", tag]);
}

// All that an entry's title and tags do not tell.
function chartEntryDetails(resource, topic, known) {
  const { status, clinicalStatus, verificationStatus, intent, doNotPerform, ...content } = resource;
  const { code, medicationCodeableConcept, dosageInstruction, dosage, category, contained = [], ...dated } = content;
  const { occurrenceDateTime, onsetDateTime, authoredOn, ...rest } = dated;
  const state = status ?? statusCode(clinicalStatus);
  const drug = drugOf(resource, known);
  const { code: drugCode, ...product } = drug ?? {};
  const fullName = conceptText(medicationCodeableConcept ?? drugCode ?? code);
  const details = [
    fullName?.slice(topic.length).trim(),
    state !== "active" && state,
    intent !== "order" && intent,
    resource.resourceType === "AllergyIntolerance" && category?.join(", "),
    ...[dosageInstruction ?? dosage ?? []].flat().map((instruction) => dosageText(instruction, known)),
    occurrenceDateTime && `for ${recordedTimeText(occurrenceDateTime)}`,
    onsetDateTime && `since ${onsetDateTime.slice(0, 10)}`,
    authoredOn && `ordered ${authoredOn.slice(0, 10)}`,
    ...otherFields(product, known),
    ...otherFields({ ...rest, contained: contained.filter((inner) => inner !== drug) }, known),
  ];
  return details.filter(Boolean);
}

function chartEntryView(resource, { known, marks, editButton }) {
  const reference = chartReference(resource);
  const topic = topicOf(resource, known) ?? "Unnamed";
  return h(
    "li",
    h("span.title", resource.doNotPerform && "Do not give or perform: ", topic),
    verificationTag(resource),
    modifierTag([resource, drugOf(resource, known)]),
    marks.has(reference) && chartChangeTags(marks.get(reference), known),
    h("div.id", chartEntryDetails(resource, topic, known).join(" · ")),
    editButton(reference),
  );
}

// What is in force or was written in this episode. The rest is folded away.
function chartListView(resources, context) {
  const isCurrent = (resource) => context.marks.has(chartReference(resource)) || isInForce(resource);
  const entryView = (resource) => chartEntryView(resource, context);
  const listed = (entries) => h("ul", paged(entries, entryView));
  const current = resources.filter(isCurrent);
  const past = resources.filter((resource) => !isCurrent(resource));
  return [
    current.length ? listed(current) : !context.isPartial && note("None in force."),
    past.length > 0 && folded(`${count(past.length)} no longer in force`, () => listed(past)),
  ];
}

// A text opens in place. An attachment that is kept elsewhere shows its media type and where it lies.
function chartAttachmentView({ attachment = {} }) {
  if (attachment.data && /^text\//i.test(attachment.contentType)) return preformatted(readable(attachment));
  if (attachment.data) return fileView(attachment);
  return note([attachment.title, attachment.contentType, attachment.url].filter(Boolean).join(" · "));
}

function chartDocumentView({ description, type, date, status, content = [] }) {
  const summary = [description ?? conceptName(type) ?? "Unnamed", date?.slice(0, 10), status !== "current" && status];
  return folded(summary.filter(Boolean).join(" · "), () => content.map(chartAttachmentView));
}

function chartDocumentsView(documents) {
  return h("div", paged(documents, chartDocumentView));
}

// Policies and other documents that are in no patient's chart.
function hospitalDocumentsView(resources) {
  const documents = resources.filter(({ resourceType, subject }) => resourceType === "DocumentReference" && !subject);
  return documents.length > 0 && [h("h4", "The hospital's documents"), chartDocumentsView(documents)];
}

// Returns the files that a report or a picture holds, and the rest of the resource.
function apartFromAttachments(resource) {
  const key = { DiagnosticReport: "presentedForm", Media: "content" }[resource.resourceType];
  const { [key]: attachments = [], ...rest } = resource;
  return [[attachments].flat(), rest];
}

// Whatever has no section of its own, such as procedures and appointments, folded by type.
function otherRecordsView(resources, { known }) {
  const shownAbove = ["Patient", "Medication", ...CHART_SECTIONS.map(({ type }) => type)];
  const others = resources.filter(({ resourceType }) => !shownAbove.includes(resourceType));
  const types = [...new Set(others.map(({ resourceType }) => resourceType))].sort();

  function recordView(resource) {
    const title = topicOf(resource, known) ?? chartReference(resource);
    const [attachments, rest] = apartFromAttachments(resource);
    return h(
      "li",
      h("span.title", title),
      modifierTag(resource),
      h("div.id", otherFields(rest, known).join(" · ")),
      attachments.map((attachment) => h("div", chartAttachmentView({ attachment }))),
    );
  }

  function typeView(type) {
    const records = others.filter(({ resourceType }) => resourceType === type);
    return folded(`${pathText(type)} (${count(records.length)})`, () => h("ul", paged(records, recordView)));
  }

  return others.length > 0 && h("div", h("h4", "Other records"), types.map(typeView));
}
