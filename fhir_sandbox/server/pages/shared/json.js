// JSON in which numbers keep their text: in FHIR, 1.50 is not 1.5.

class Decimal {
  constructor(text) {
    this.text = text;
  }
  toString() {
    return this.text;
  }
  toJSON() {
    return DECIMAL_MARK + this.text;
  }
}

// Random, so that no string in the data can pass for a number.
const DECIMAL_MARK = `decimal-${crypto.getRandomValues(new Uint32Array(4)).join("-")}:`;

// A number that JavaScript would print differently becomes a Decimal.
function parseJson(text) {
  const marked = text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g, (token) =>
    token[0] === '"' || String(Number(token)) === token ? token : `"${DECIMAL_MARK}${token}"`,
  );
  return JSON.parse(marked, (_, value) =>
    typeof value === "string" && value.startsWith(DECIMAL_MARK) ? new Decimal(value.slice(DECIMAL_MARK.length)) : value,
  );
}

function showJson(value, indent) {
  return JSON.stringify(value ?? null, null, indent).replace(new RegExp(`"${DECIMAL_MARK}([^"]+)"`, "g"), "$1");
}

function isObject(value) {
  return value != null && Object.getPrototypeOf(value) === Object.prototype;
}

// For what the page's own program wrote: it holds no FHIR decimals.
function embedded(id) {
  return JSON.parse(document.getElementById(id).textContent);
}

function fromBase64(text) {
  return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
}
