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
  const names = [
    ...codings.map(codeName),
    concept?.text,
    ...codings.map((each) => each.display),
    ...codings.map(codeText),
  ];
  return names.find(Boolean);
}

// The name, then each other thing that the concept says in quotes: a label, or a second code's name.
function conceptText(concept) {
  const name = conceptName(concept);
  const codings = concept?.coding ?? [];
  const others = [
    ...codings.map((coding) => codeName(coding) ?? coding.display ?? codeText(coding)),
    ...codings.map(({ display }) => display),
    concept?.text,
  ];
  return name && name + labelled(others.filter((other) => other?.toLowerCase() !== name.toLowerCase()));
}

function labelled(labels) {
  return [...new Set(labels.filter(Boolean))].map((label) => ` “${label}”`).join("");
}

// The usual ways to write a UCUM code, beyond leaving out its brackets.
const UNIT_SPELLINGS = new Map(
  Object.entries({
    mEq: "meq",
    mcg: "ug",
    µg: "ug",
    "°C": "Cel",
    "°F": "degF",
    tablet: "tbl",
    days: "d",
    beats: "",
    breaths: "",
    points: "score",
  }),
);

// A program acts on the code and a person reads the text, so both are shown where they differ.
function unitText({ unit, code }) {
  if (!unit || !code) return unit ?? code ?? "";
  const spelledAsCode = unit
    .split("/")
    .map((part) => UNIT_SPELLINGS.get(part) ?? part)
    .join("/");
  const isSame = unit === code || spelledAsCode === code.replace(/[[\]{}]/g, "");
  return isSame ? unit : `${unit} (coded as ${code})`;
}

function quantityText(quantity) {
  return `${quantity.comparator ?? ""}${quantity.value ?? "?"} ${unitText(quantity)}`.trim();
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

// A patient with neither a name nor an MRN is best told from others by the reference alone.
function patientLabel(patient) {
  return patient && (patient.name || mrnOf(patient)) && patientText(patient);
}

// "Type/id", also from a versioned reference.
function target(pointer) {
  return pointer?.reference?.replace(/\/_history\/.*/, "");
}

// Every "Type/id" that the value refers to, at any depth.
function targetsIn(value) {
  if (!isObject(value) && !Array.isArray(value)) return [];
  const own = typeof value.reference === "string" ? [target(value)] : [];
  return [...own, ...Object.values(value).flatMap(targetsIn)];
}

// The patients in whose charts the change lies, before or after. For a resource with no subject, they are all that it refers to.
function patientsOf({ resource, before, after }) {
  const patientsAmong = (references) =>
    [...new Set(references)].filter((reference) => reference?.startsWith("Patient/"));
  const pointers = [before, after].flatMap((body) =>
    ["subject", "patient", "for", "beneficiary"].map((key) => body?.[key]),
  );
  const subjects = patientsAmong([resource, ...targetsIn(pointers)]);
  return subjects.length ? subjects : patientsAmong(targetsIn([before, after]));
}

// The Medication that an order refers to, if it is at hand.
function drugOf({ medicationReference: pointer, contained }, known) {
  return pointer && (contained?.find(({ id }) => `#${id}` === pointer.reference) ?? known.get(target(pointer)));
}

// What a resource is about: its drug, test or problem.
function topicOf(resource, known) {
  const pointer = resource.medicationReference;
  const concepts = [
    resource.medicationCodeableConcept,
    drugOf(resource, known)?.code,
    resource.code,
    resource.vaccineCode,
    resource.type,
  ];
  return concepts.filter(isObject).map(conceptName).find(Boolean) ?? pointer?.display ?? pointer?.reference;
}

// The text, with a name before each patient's reference and each code that has one.
function named(text, known) {
  return text
    .split(/(Patient\/[\w-]+(?:\.[\w-]+)*|https?:\/\/[^\s|"]{1,200}\|[\w-]+(?:\.[\w-]+)*)/)
    .map((part, position) => {
      if (position % 2 === 0) return part;
      const [system, code] = part.split("|");
      const name = code ? codeName({ system, code }) : patientLabel(known.get(part));
      const plain = code ? codeText({ system, code }) : part;
      return name ? [name, " ", h("span.id", `(${plain})`)] : plain;
    });
}

// "dosageInstruction[1].doseQuantity" is "Dosage 2 › Dose". Any other expression stays as it is.
function pathText(path) {
  if (!/^\w+(\[\d+\])*(\.\w+(\[\d+\])*)*$/.test(path)) return path;
  const words = (step) =>
    step.replace(/\[(\d+)\]/g, (_, n) => (n === "0" ? "" : ` ${Number(n) + 1}`)).replace(/(?<=[a-z])[A-Z]/g, " $&");
  const short = path.replace(
    /(?<=dosage)Instruction|doseAndRate(\[0\])?\.|(?<=timing\.)repeat\.|(?<=[a-z])(CodeableConcept|DateTime|Quantity|Ratio)\b/g,
    "",
  );
  return short
    .split(".")
    .map((step) => capital(words(step).toLowerCase()))
    .join(" › ");
}
