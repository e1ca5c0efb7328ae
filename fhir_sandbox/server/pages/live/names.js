// Looks up the people whom the page is about to mention, so that it can call them by name.

async function learnPeople(box, known, mentioning) {
  const people = peopleIn(mentioning);
  for (const type of PERSON_TYPES) await learn(box, known, type, people);
  const practitioners = people.map((person) => target(known.get(person)?.practitioner));
  await learn(box, known, "Practitioner", practitioners);
}

// A request's results are left out, since a search may find thousands whom the page never names.
async function learnPeopleInLog(box, known, entries) {
  const shown = entries.map((entry) => (entry.url == null ? entry : urlText(entry.url)));
  const authors = new Set(entries.map(laneOf).filter((lane) => lane !== AGENT && !lane.includes(" ")));
  await learnPeople(box, known, [shown, [...authors].flatMap(referencesOfAuthor)]);
}
