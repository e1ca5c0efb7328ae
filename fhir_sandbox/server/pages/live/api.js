// The control routes. The page never uses the agent's, where looking would count as the agent's reading.

// Beneath the page's own address, so that it works behind a proxy's prefix.
const CONTROL = `${location.origin}${location.pathname.replace(/\/?$/, "/")}control/sandboxes`;

const PAGE_SIZE = 2000;

class Refusal extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

async function send(method, path, body) {
  // As bytes, or a mistyped token would make fetch throw, as if the server were down.
  const token = String.fromCharCode(...new TextEncoder().encode(sessionStorage.token));
  const options = {
    method,
    headers: { Authorization: `Bearer ${token}` },
    body: body && showJson(body),
    cache: "no-store",
  };
  const response = await fetch(CONTROL + path, options).catch(() => {
    throw new Refusal(0, "The server does not answer. It may have stopped, as it does at the end of a run.");
  });
  if (response.ok) return response;
  const outcome = await response.json().catch(() => null);
  const causes = outcome?.issue?.map((issue) => issue.diagnostics).join("; ");
  throw new Refusal(response.status, causes ? capital(causes) : `The server answered ${response.status}.`);
}

async function control(method, path, body) {
  return parseJson(await (await send(method, path, body)).text());
}

// At least `most` of the matches, or all of them; and how many there are.
async function search(box, type, parameters, most = 1000) {
  const found = { matches: [], included: [] };
  let path = `/${type}?${new URLSearchParams([...parameters, ["_count", Math.min(most, PAGE_SIZE)]])}`;
  while (path && found.matches.length < most) {
    const page = await control("GET", `${box}/fhir${path}`);
    found.total ??= page.total;
    for (const entry of page.entry ?? [])
      (entry.search.mode === "match" ? found.matches : found.included).push(entry.resource);
    path = page.link.find((each) => each.relation === "next")?.url.split(`${box}/fhir`)[1];
  }
  return found;
}

// Adds those of the references that `known` lacks. One that does not exist is asked for only once.
async function learn(box, known, type, references) {
  const wanted = [...new Set(references)].filter(
    (each) => new RegExp(`^${type}/[\\w.-]+$`).test(each) && !known.has(each),
  );
  while (wanted.length) {
    const some = wanted.splice(0, 100);
    const { matches } = await search(box, type, [["_id", some.map((each) => each.split("/")[1]).join(",")]]);
    for (const each of some)
      known.set(
        each,
        matches.find(({ id }) => `${type}/${id}` === each),
      );
  }
}
