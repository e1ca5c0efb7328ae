// The mark of an attempt whose verdict a person changed.

const CHANGED_BY_PERSON = "Changed by a person";

// For a legend.
function byPersonKey() {
  return h("span", h("span.sign.by-person", "\u00a0"), ` ${CHANGED_BY_PERSON}`);
}
