// The server's routes. Each takes a JSON object, and gives one.

const PATIENCE_MS = 120_000;
const NO_ANSWER = "The server does not answer. If it has stopped, start the review again and open its new link.";
const WRONG_TOKEN =
  "This link is not that of the running review. Open the link that the command printed when it last started.";

async function askServer(route, body = {}) {
  const request = {
    method: "POST",
    headers: { Authorization: `Bearer ${encodeURIComponent(sessionStorage.token)}` },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  };
  let response, text;
  try {
    response = await fetch(`/review/${route}`, request);
    text = await response.text();
  } catch {
    throw new Error(NO_ANSWER);
  }
  if (response.ok) return parseJson(text);
  if (response.status === 401) throw new Error(WRONG_TOKEN);
  if (response.status >= 500) throw new Error("The server failed. Its terminal has the cause.");
  throw new Error(`${capital(JSON.parse(text).error)}.`);
}

// Takes the token from the link that was opened, and then hides it from the address bar. Returns whether it had one.
async function takeToken() {
  const link = new URLSearchParams(location.hash.slice(1));
  if (!link.has("token") && !link.has("ticket")) return false;
  history.replaceState(null, "", "/");
  sessionStorage.token = link.get("token") ?? (await askServer("token", { ticket: link.get("ticket") })).token;
  return true;
}
