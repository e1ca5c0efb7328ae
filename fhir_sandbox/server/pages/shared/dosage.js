// A Dosage in words. Its coded parts come first, because they are what a pharmacy system would act on.

function leastToMost(least, most) {
  return most == null ? least : `${least} to ${most}`;
}

// The usual parts of a Timing.repeat in words, and the others as they are.
function repeatInWords(repeat) {
  const { frequency, frequencyMax, period, periodMax, periodUnit, count: doses, countMax, boundsDuration } = repeat;
  const words = [];
  const others = { ...repeat };

  function say(text, keys) {
    words.push(text);
    for (const key of keys) delete others[key];
  }

  if (period != null) {
    const times = leastToMost(frequency ?? 1, frequencyMax);
    const every = `${leastToMost(period, periodMax)} ${periodUnit}`;
    const interval = every === "1 d" ? "a day" : `every ${every}`;
    say(`${times}× ${interval}`, ["frequency", "frequencyMax", "period", "periodMax", "periodUnit"]);
  }
  if (doses && !countMax) say(count(doses, "dose"), ["count"]);
  if (isPlainQuantity(boundsDuration)) say(`for ${quantityText(boundsDuration)}`, ["boundsDuration"]);
  return { words, others };
}

function doseAndRateTexts({ doseQuantity, doseRange, ...more }, known) {
  const dose = doseQuantity ?? doseRange;
  const line = dose && oneLine(dose);
  return line ? [line, ...fieldTexts(more, known)] : fieldTexts({ dose, ...more }, known);
}

// Whatever has no wording of its own is listed by its field's name, so that no part is left out.
function dosageText(dosage, known) {
  const { text, doseAndRate = [], route, timing = {}, asNeededBoolean, asNeededCodeableConcept, ...rest } = dosage;
  const { repeat = {}, code, ...otherTiming } = timing;
  const { words, others } = repeatInWords(repeat);
  const parts = [
    ...doseAndRate.flatMap((amount) => doseAndRateTexts(amount, known)),
    conceptText(route),
    ...words,
    conceptText(code),
    asNeededBoolean && "as needed",
    asNeededCodeableConcept && `as needed for ${conceptText(asNeededCodeableConcept)}`,
    ...fieldTexts({ ...others, ...otherTiming, ...rest }, known),
  ];
  const coded = parts.filter(Boolean).join(", ");
  return [coded, text && `“${text}”`].filter(Boolean).join(" ");
}
