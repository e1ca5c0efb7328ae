// A Dosage in words. Its coded parts come first, because they are what a pharmacy system would act on.

function spanText(least, most) {
  return most == null ? least : `${least} to ${most}`;
}

// The usual parts of a Timing.repeat in words, and the others as they are.
function repeatInWords(repeat) {
  const words = [];
  const others = { ...repeat };
  const { frequency, frequencyMax, period, periodMax, periodUnit, count: doses, countMax, boundsDuration } = repeat;
  const take = (text, ...keys) => {
    words.push(text);
    for (const key of keys) delete others[key];
  };
  if (period != null) {
    const every = `${spanText(period, periodMax)} ${periodUnit}`;
    const interval = every === "1 d" ? "a day" : `every ${every}`;
    take(
      `${spanText(frequency ?? 1, frequencyMax)}× ${interval}`,
      "frequency",
      "frequencyMax",
      "period",
      "periodMax",
      "periodUnit",
    );
  }
  if (doses && !countMax) take(count(doses, "dose"), "count");
  if (isPlainQuantity(boundsDuration)) take(`for ${quantityText(boundsDuration)}`, "boundsDuration");
  return { words, others };
}

// Whatever has no wording of its own is listed by its field's name, so that no part is left out.
function dosageText(dosage, known) {
  const { text, doseAndRate = [], route, timing = {}, asNeededBoolean, asNeededCodeableConcept, ...rest } = dosage;
  const { repeat = {}, code, ...otherTiming } = timing;
  const { words, others } = repeatInWords(repeat);
  const amounts = doseAndRate.flatMap(({ doseQuantity, doseRange, ...more }) => {
    const dose = doseQuantity ?? doseRange;
    const line = dose && oneLine(dose);
    return line ? [line, ...fieldTexts(more, known)] : fieldTexts({ dose, ...more }, known);
  });
  const coded = [
    ...amounts,
    conceptText(route),
    ...words,
    conceptText(code),
    asNeededBoolean && "as needed",
    asNeededCodeableConcept && `as needed for ${conceptText(asNeededCodeableConcept)}`,
    ...fieldTexts({ ...others, ...otherTiming, ...rest }, known),
  ];
  return [coded.filter(Boolean).join(", "), text && `“${text}”`].filter(Boolean).join(" ");
}
