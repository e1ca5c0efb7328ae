// People, by name. `known` is a Map from "Type/id" to the resources that are at hand.

const PERSON_TYPES = ["Patient", "Practitioner", "PractitionerRole", "RelatedPerson", "Person"];
const PERSON_REFERENCE = new RegExp(`\\b(?:${PERSON_TYPES.join("|")})/[\\w-]+(?:\\.[\\w-]+)*`, "g");

function personName(person) {
  const name = person.name?.find(({ use }) => use === "official") ?? person.name?.[0];
  return [...(name?.given ?? []), name?.family].filter(Boolean).join(" ") || name?.text || "No name";
}

function mrnOf(patient) {
  return patient.identifier?.find(({ type }) => type?.coding?.some(({ code }) => code === "MR"))?.value;
}

function patientText(patient) {
  return personName(patient) + (mrnOf(patient) ? `, MRN ${mrnOf(patient)}` : "");
}

// Someone with neither a name nor an MRN gets none, and is best told from others by the reference alone.
function personLabel(reference, known) {
  const person = known.get(reference);
  if (!person) return undefined;
  if (person.practitioner) {
    const practitioner = known.get(target(person.practitioner));
    return practitioner?.name ? personName(practitioner) : person.practitioner.display;
  }
  return person.name || mrnOf(person) ? patientText(person) : undefined;
}

// The Type/id of each person whom the value mentions, at any depth and within any text.
function peopleIn(value) {
  return [...new Set(showJson(value).match(PERSON_REFERENCE))];
}

// Says whom the text refers to. It is for words that must stay as they were said, with no name put into them.
function mentionsNote(text, known) {
  const people = peopleIn(text).filter((person) => personLabel(person, known));
  return people.length > 0 && h("div.muted.mentions", "Refers to ", named(people.slice(0, 20).join("; "), known));
}

function verbatim(text, known) {
  return [withFiles(text), mentionsNote(text, known)];
}

// A task may call an author or a speaker by a reference, or by the bare id of their resource.
function referencesOfAuthor(author) {
  return author.includes("/") ? [author] : PERSON_TYPES.map((type) => `${type}/${author}`);
}

function authorName(author, known) {
  if (author === AGENT) return "the agent";
  const reference = referencesOfAuthor(author).find((candidate) => personLabel(candidate, known));
  if (!reference) return author;
  const person = known.get(reference);
  return person.name ? personName(person) : personLabel(reference, known);
}
