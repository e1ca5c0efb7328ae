// FHIR's values, in words. `known` is a Map from "Type/id" to the resources that are at hand.

const VOCABULARY = embedded("vocabulary");

function codeName({ system, code }) {
  return VOCABULARY.codes[`${system}|${code}`];
}

function codeText({ system, code }) {
  const title = Object.hasOwn(VOCABULARY.systems, system) ? VOCABULARY.systems[system] : system;
  return [title, code].filter(Boolean).join(" ");
}

// The catalogue's name comes first, because an agent can write one drug's name beside another's code.
function conceptName(concept) {
  const codings = concept?.coding ?? [];
  const names = [...codings.map(codeName), concept?.text, ...codings.map((each) => each.display), ...codings.map(codeText)];
  return names.find(Boolean);
}

function quantityText({ comparator, value, unit, code }) {
  return `${comparator ?? ""}${value ?? "?"} ${unit ?? code ?? ""}`.trim();
}

function personName(person) {
  const name = person.name?.find((each) => each.use === "official") ?? person.name?.[0];
  return [...(name?.given ?? []), name?.family].filter(Boolean).join(" ") || name?.text || "No name";
}

function mrnOf(patient) {
  return patient.identifier?.find((each) => each.type?.coding?.some(({ code }) => code === "MR"))?.value;
}

function patientText(patient) {
  return personName(patient) + (mrnOf(patient) ? `, MRN ${mrnOf(patient)}` : "");
}

// "Type/id", also from a versioned reference.
function target(pointer) {
  return pointer?.reference?.replace(/\/_history\/.*/, "");
}

// The patients in whose charts the change lies, before or after.
function patientsOf({ resource, before, after }) {
  const pointers = [before, after].flatMap((body) => [
    ...["subject", "patient", "for", "beneficiary"].map((key) => body?.[key]),
    ...(Array.isArray(body?.participant) ? body.participant.map((each) => each.actor) : []),
  ]);
  return [...new Set([resource, ...pointers.map(target)])].filter((each) => each?.startsWith("Patient/"));
}

// What a resource is about: its drug, test or problem.
function topicOf(resource, known) {
  const pointer = resource.medicationReference;
  const drug = pointer && (resource.contained?.find(({ id }) => `#${id}` === pointer.reference) ?? known.get(target(pointer)));
  const concepts = [resource.medicationCodeableConcept, drug?.code, resource.code, resource.vaccineCode, resource.type];
  return concepts.filter(isObject).map(conceptName).find(Boolean) ?? pointer?.display ?? pointer?.reference;
}

// The text, with a name before each patient's reference and each code that has one.
function named(text, known) {
  return text.split(/(Patient\/[\w-]+(?:\.[\w-]+)*|https?:\/\/[^\s|"]{1,200}\|[\w-]+(?:\.[\w-]+)*)/).map((part, position) => {
    if (position % 2 === 0) return part;
    const [system, code] = part.split("|");
    const name = code ? codeName({ system, code }) : known.get(part) && patientText(known.get(part));
    const plain = code ? codeText({ system, code }) : part;
    return name ? [name, " ", h("span.id", `(${plain})`)] : plain;
  });
}

// "dosageInstruction[1].doseQuantity" is "Dosage 2 › Dose". Any other expression stays as it is.
function pathText(path) {
  if (!/^\w+(\[\d+\])*(\.\w+(\[\d+\])*)*$/.test(path)) return path;
  const words = (step) => step.replace(/\[(\d+)\]/g, (_, n) => (n === "0" ? "" : ` ${Number(n) + 1}`)).replace(/(?<=[a-z])[A-Z]/g, " $&");
  const short = path.replace(/(?<=dosage)Instruction|doseAndRate(\[0\])?\.|(?<=timing\.)repeat\.|(?<=[a-z])(CodeableConcept|DateTime|Quantity)\b/g, "");
  return short.split(".").map((step) => capital(words(step).toLowerCase())).join(" › ");
}
