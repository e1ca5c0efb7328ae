// Files, which FHIR carries in base64. Each is shown as its name, type and size, and as text or a picture if it is one.

// A file's first bytes say what it is more surely than its label does.
const FILE_SIGNATURES = [
  { start: /^\x89PNG\r\n/, words: "PNG image", picture: "image/png" },
  { start: /^\xff\xd8\xff/, words: "JPEG image", picture: "image/jpeg" },
  { start: /^GIF8[79]a/, words: "GIF image", picture: "image/gif" },
  { start: /^RIFF[^]{4}WEBP/, words: "WebP image", picture: "image/webp" },
  { start: /^%PDF-/, words: "PDF document" },
  { start: /^[^]{128}DICM/, words: "DICOM image" },
  { start: /^PK\x03\x04/, words: "ZIP archive" },
  { start: /^\x1f\x8b/, words: "Compressed file" },
];
const SIGNATURE_BYTES = 132;
const LARGEST_PICTURE = 10_000_000; // bytes
const NOT_TEXT = /[\0-\x08\x0e-\x1a\ufffd]/;
const BASE64_PATH = /(^|\.)(data|\w+Base64Binary|carrierAIDC)$|^entity\[\d+\]\.query$/;
const SHORTEST_BASE64_IN_PROSE = 100;
const SHORTEST_BASE64_UNDER_A_KEY = 24;
// Base64 within a text: in a data: URL, under its key in JSON, or as a long run, which may be wrapped into lines.
const BASE64_LEAD = /data:([\w.+-]+\/[\w.+-]+)[\w;=-]{0,60};base64,|(?:"data|Base64Binary)\\*"\s?:\s*\\*"/;
const BASE64_LINES = /(?:[A-Za-z\d+/]{60,}(?:\r?\n|(?:\\r)?\\n)(?=[A-Za-z\d+/]{60}|[A-Za-z\d+/]+(?:[=\\"\r\n]|$)))*/;
const BASE64_START = /(?:(?<![A-Za-z\d+/\\])|(?<=\\[nt]))(?=[A-Za-z\d+/]{60})/;
const BASE64_IN_TEXT = new RegExp(
  `(?:(${BASE64_LEAD.source})|${BASE64_START.source})(${BASE64_LINES.source}[A-Za-z\\d+/]+={0,2})`,
  "g",
);

// It also reads base64 that was wrapped into lines, or cut short.
function bytesOf(data) {
  const digits = data.replace(/\\[rn]|[^A-Za-z\d+/]/g, "");
  return fromBase64(digits.length % 4 === 1 ? digits.slice(0, -1) : digits);
}

function sizeText(bytes) {
  if (bytes < 1000) return count(bytes, "byte");
  if (bytes < 999_950) return `${(bytes / 1000).toFixed(1)} kB`;
  return `${(bytes / 1_000_000).toFixed(1)} MB`;
}

function decodedText(bytes, charset) {
  try {
    return new TextDecoder(charset).decode(bytes);
  } catch {
    return new TextDecoder().decode(bytes); // no browser knows that charset
  }
}

// Returns null for what is no text.
function textOfFile(bytes, contentType, signature) {
  const text = decodedText(bytes, /charset="?([\w-]+)/i.exec(contentType)?.[1]);
  const isClean = !NOT_TEXT.test(text);
  // One stray byte must not hide a whole note, and nor must a note that starts as a PDF does.
  const isText = /^text\//i.test(contentType) ? isClean || !signature?.picture : isClean && !signature;
  if (!isText) return null;
  // A false charset can garble a note that most programs would show plainly, as UTF-8.
  const asUtf8 = decodedText(bytes);
  return asUtf8 !== text && !NOT_TEXT.test(asUtf8) ? `${text}\n\nRead as UTF-8: ${asUtf8}` : text;
}

// Takes an Attachment, a Binary, or just {data}.
function readFile({ data, contentType = "", title }) {
  const bytes = bytesOf(data);
  const head = String.fromCharCode(...bytes.subarray(0, SIGNATURE_BYTES));
  const signature = FILE_SIGNATURES.find(({ start }) => start.test(head));
  const text = textOfFile(bytes, contentType, signature);
  const type = text == null ? (signature?.words ?? (contentType || "File")) : "Text";
  const label = [title, type, sizeText(bytes.length)].filter(Boolean).join(" · ");
  return { bytes, text, signature, label, title };
}

// Its text, or what it is if it has none.
function readable(attachment) {
  const { text, label } = readFile(attachment);
  return text ?? label;
}

// The browser is never told the file's type, so it can only save it.
function saveFile({ bytes, title }) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  h("a", { href, download: title ?? "attachment" }).click();
  setTimeout(() => URL.revokeObjectURL(href), MINUTE);
}

// Only raster formats are drawn, since they hold no script and load nothing.
function filePicture({ signature, bytes, label }, data) {
  if (!signature?.picture || bytes.length > LARGEST_PICTURE) return null;
  const src = `data:${signature.picture};base64,${data.replace(/\s/g, "")}`;
  return h("div.pictures", h("img", { src, alt: label, loading: "lazy" }));
}

function fileView(attachment) {
  const file = readFile(attachment);
  const label = h("span.file", file.label);
  if (file.text != null) return [label, h("div.long-text", withFiles(file.text))];
  return [label, " ", h("button.save", { click: () => saveFile(file) }, "Save"), filePicture(file, attachment.data)];
}

// Words that are run together, or a long number, are no file.
function looksLikeFile(file, data, hasLead) {
  if (file.signature || (file.text != null && data.length >= 8)) return true;
  if (data.length < (hasLead ? SHORTEST_BASE64_UNDER_A_KEY : SHORTEST_BASE64_IN_PROSE)) return false;
  const isMixed = [/[a-z]/, /[A-Z]/, /[\d+/]/].every((kind) => kind.test(data));
  return isMixed || data.includes("AAAAAAAA");
}

// The text as strings, with an element in the place of each file in it.
function withFiles(text) {
  const parts = [];
  let end = 0;
  for (const match of text.matchAll(BASE64_IN_TEXT)) {
    const [whole, lead = "", contentType, data] = match;
    const file = readFile({ data, contentType });
    if (!looksLikeFile(file, data, Boolean(lead))) continue;
    const start = contentType ? match.index : match.index + lead.length;
    parts.push(text.slice(end, start), h("span.file", file.label, file.text && [": ", withFiles(file.text)]));
    end = match.index + whole.length;
  }
  return [...parts, text.slice(end)];
}

function preformatted(text) {
  return h("pre", withFiles(text));
}
