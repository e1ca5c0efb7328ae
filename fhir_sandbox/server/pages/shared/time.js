// Simulated times, in the sandbox's zone and never in the browser's. A time is in milliseconds since 1970.

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

// As a task writes it: "1 h 30 min".
function durationText(length) {
  let left = Math.round(length / SECOND) * SECOND;
  const amounts = [];
  for (const [unit, size] of [
    ["d", DAY],
    ["h", HOUR],
    ["min", MINUTE],
    ["s", SECOND],
  ]) {
    if (left >= size) amounts.push(`${count(Math.floor(left / size))} ${unit}`);
    left %= size;
  }
  return amounts.join(" ") || "0 s";
}

// Returns the ways to write a time in the zone.
// A zone that the browser does not know is replaced by UTC, as `name` then says.
function localZone(name = "UTC") {
  const options = {
    weekday: "short",
    year: "numeric",
    month: "short",
    day: "numeric",
    hour: "2-digit",
    minute: "2-digit",
    second: "2-digit",
  };
  let format;
  try {
    format = new Intl.DateTimeFormat("en-US", { ...options, hourCycle: "h23", timeZoneName: "short", timeZone: name });
  } catch {
    return localZone();
  }

  function read(time) {
    const parts = Object.fromEntries(format.formatToParts(time).map(({ type, value }) => [type, value]));
    const { weekday, year, month, day, hour, minute, second, timeZoneName } = parts;
    return {
      clock: second === "00" ? `${hour}:${minute}` : `${hour}:${minute}:${second}`,
      date: `${day} ${month}`,
      day: `${weekday} ${day} ${month} ${year}`,
      abbreviation: timeZoneName,
      sinceMidnight: hour * HOUR + minute * MINUTE + second * SECOND + (time - Math.floor(time / SECOND) * SECOND),
    };
  }

  function full(time) {
    const { day, clock, abbreviation } = read(time);
    return `${day}, ${clock} ${abbreviation}`;
  }

  return { name, read, full };
}
