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
    ...codings.map((coding) => coding.display),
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

// The patients in whose charts the change lies, before or after.
// For a resource with no subject, they are all that it refers to.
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

const CODE_IN_TEXT = /https?:\/\/[^\s|"]{1,200}\|[\w-]+(?:\.[\w-]+)*/;

// Takes a person's Type/id, or a system|code.
function namedMention(mention, known) {
  const [system, code] = mention.split("|");
  const name = code ? codeName({ system, code }) : personLabel(mention, known);
  const plain = code ? codeText({ system, code }) : mention;
  return name ? [name, " ", h("span.id", `(${plain})`)] : plain;
}

// The text, with a name before each person's reference and each code that has one, and with its files shown as files.
function named(text, known) {
  const mention = new RegExp(`(${PERSON_REFERENCE.source}|${CODE_IN_TEXT.source})`);
  const withNames = (words) => words.split(mention).map((part, at) => (at % 2 ? namedMention(part, known) : part));
  return withFiles(text).flatMap((part) => (part instanceof Node ? part : withNames(part)));
}

const PLAIN_PATH = /^\w+(\[\d+\])*(\.\w+(\[\d+\])*)*$/;
const WRAPPER_STEPS = /(?<=dosage)Instruction|doseAndRate(\[0\])?\.|(?<=timing\.)repeat\./g;
const CHOICE_TYPES = /(?<=[a-z])(CodeableConcept|DateTime|Quantity|Ratio|Base64Binary)\b/g;

function stepText(step) {
  const numbered = step.replace(/\[(\d+)\]/g, (_, index) => (index === "0" ? "" : ` ${Number(index) + 1}`));
  return capital(numbered.replace(/(?<=[a-z])[A-Z]/g, " $&").toLowerCase());
}

// "dosageInstruction[1].doseQuantity" is "Dosage 2 › Dose". Any other expression stays as it is.
function pathText(path) {
  if (!PLAIN_PATH.test(path)) return path;
  const short = path.replace(WRAPPER_STEPS, "").replace(CHOICE_TYPES, "");
  return short.split(".").map(stepText).join(" › ");
}
