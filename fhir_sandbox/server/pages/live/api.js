// The control routes. The page never uses the agent's, where looking would count as the agent's reading.

// Beneath the page's own address, so that it works behind a proxy's prefix.
const CONTROL = `${location.origin}${location.pathname.replace(/\/?$/, "/")}control`;

const PAGE_SIZE = 2000;
const IDS_IN_A_SEARCH = 100;
// A dead connection may never fail by itself. Only a read is given up, since anything else could still take effect.
const LONGEST_READ_MS = 120_000;
const HUNG = "The server is not answering. It may be very busy, or hung.";
const STOPPED = "The server does not answer. It may have stopped, as it does at the end of a run.";

// Its status is 0 if no reply came.
class Refusal extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

function sandboxPath(id) {
  return `/sandboxes/${encodeURIComponent(id)}`;
}

function authorization() {
  // As bytes, or a mistyped token would make fetch throw, as if the server were down.
  const bytes = new TextEncoder().encode(sessionStorage.token);
  return `Bearer ${String.fromCharCode(...bytes)}`;
}

async function refusalOf(response) {
  const outcome = await response.json().catch(() => null);
  const causes = outcome?.issue?.map((issue) => issue.diagnostics).join("; ");
  return new Refusal(response.status, causes ? capital(causes) : `The server answered ${response.status}.`);
}

// Returns the reply's text, or throws a Refusal.
async function send(method, path, body, longestReadMs = LONGEST_READ_MS) {
  const options = {
    method,
    headers: { Authorization: authorization() },
    body: body && showJson(body),
    cache: "no-store",
    signal: method === "GET" ? AbortSignal.timeout(longestReadMs) : undefined,
  };
  let response;
  try {
    response = await fetch(CONTROL + path, options);
    if (response.ok) return await response.text();
  } catch {
    throw new Refusal(0, options.signal?.aborted ? HUNG : STOPPED);
  }
  throw await refusalOf(response);
}

async function control(method, path, body, longestReadMs) {
  return parseJson(await send(method, path, body, longestReadMs));
}

// At least `most` of the matches, or all of them; and how many there are. `box` is a sandbox's path.
async function search(box, type, parameters, most = 1000) {
  const found = { matches: [], included: [] };
  const query = new URLSearchParams([...parameters, ["_count", Math.min(most, PAGE_SIZE)]]);
  let path = `/${type}?${query}`;
  while (path && found.matches.length < most) {
    const page = await control("GET", `${box}/fhir${path}`);
    found.total ??= page.total;
    for (const entry of page.entry ?? []) {
      const list = entry.search.mode === "match" ? found.matches : found.included;
      list.push(entry.resource);
    }
    const next = page.link.find(({ relation }) => relation === "next");
    path = next?.url.split(`${box}/fhir`)[1];
  }
  return found;
}

// Adds those of the references that `known` lacks. One that does not exist is asked for only once.
async function learn(box, known, type, references) {
  const ofThisType = new RegExp(`^${type}/[\\w.-]+$`);
  const wanted = [...new Set(references)].filter((reference) => ofThisType.test(reference) && !known.has(reference));
  while (wanted.length) {
    const ids = wanted.splice(0, IDS_IN_A_SEARCH).map((reference) => reference.split("/")[1]);
    const { matches } = await search(box, type, [["_id", ids.join(",")]]);
    for (const id of ids) {
      const resource = matches.find((match) => match.id === id);
      known.set(`${type}/${id}`, resource);
    }
  }
}
