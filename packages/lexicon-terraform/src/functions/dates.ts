import { FunctionError, Num, types, values } from "@chant/hcl";
import { type FunctionTable, ofStrings, stringToString } from "./text-signature.js";

const SECOND = 1_000_000_000n;
const MONTHS = "January February March April May June July August September October November December";
const DAYS = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday";

/** A moment and the zone that it was written in. */
interface Timestamp {
  /** Since 1970, on the zone's own clock. */
  readonly nanoseconds: bigint;
  /** Minutes east of UTC. */
  readonly offset: number;
}

/** `timecmp` is `lenient`: it takes an hour of one digit, a comma for the point, and an offset of 24:60. */
function parseTimestamp(text: string, argument: number, lenient = false): Timestamp {
  const match = /^(\d{4})-(\d\d)-(\d\d)T(\d\d?):(\d\d):(\d\d)(?:[.,](\d+))?(?:Z|([-+])(\d\d):(\d\d))$/.exec(
    text,
  );
  const part = (index: number): number => Number(match?.[index] ?? 0);
  const date = new Date(0);
  date.setUTCFullYear(part(1), part(2) - 1, part(3));
  const slack = lenient ? 1 : 0;
  if (
    !match ||
    (!lenient && (match[4]?.length === 1 || text.includes(","))) ||
    date.getUTCMonth() !== part(2) - 1 ||
    part(4) > 23 ||
    Math.max(part(5), part(6)) > 59 ||
    part(9) > 23 + slack ||
    part(10) > 59 + slack
  ) {
    throw new FunctionError(
      "A timestamp in the form of RFC 3339 is required, like 2024-01-31T09:00:00Z.",
      argument,
    );
  }
  const seconds = date.getTime() / 1000 + part(4) * 3600 + part(5) * 60 + part(6);
  return {
    nanoseconds: BigInt(seconds) * SECOND + BigInt((match[7] ?? "").slice(0, 9).padEnd(9, "0")),
    offset: (match[8] === "-" ? -1 : 1) * (part(9) * 60 + part(10)),
  };
}

function parseDuration(text: string): bigint {
  const wrong = (): FunctionError =>
    new FunctionError("A duration of under 292 years is required, like 1h30m.", 1);
  const body = text.replace(/^[-+]/, "");
  if (body === "0") return 0n;
  const units: Record<string, bigint> = {
    ns: 1n,
    ms: 1_000_000n,
    s: SECOND,
    m: 60n * SECOND,
    h: 3600n * SECOND,
  };
  const term = /(?=\.?\d)(\d*)(?:\.(\d*))?(ns|[uµμ]s|ms|s|m|h)/y;
  let total = 0n;
  do {
    const [, whole = "", digits = "", name] = term.exec(body) ?? [];
    if (name === undefined || whole.replace(/^0+/, "").length > 19) throw wrong();
    const unit = units[name] ?? 1000n;
    const fraction = digits.slice(0, 18);
    total +=
      BigInt(whole) * unit + BigInt(Math.trunc(Number(fraction) * (Number(unit) / 10 ** fraction.length)));
  } while (term.lastIndex < body.length);
  const signed = text.startsWith("-") ? -total : total;
  if (BigInt.asIntN(64, signed) !== signed) throw wrong();
  return signed;
}

function fieldsOf({ nanoseconds, offset }: Timestamp): ReadonlyMap<string, string> {
  const date = new Date(Number(nanoseconds / SECOND - (nanoseconds % SECOND < 0n ? 1n : 0n)) * 1000);
  const two = (number: number): string => String(number).padStart(2, "0");
  const [year, hour] = [date.getUTCFullYear(), date.getUTCHours()];
  const month = MONTHS.split(" ")[date.getUTCMonth()] ?? "";
  const day = DAYS.split(" ")[date.getUTCDay()] ?? "";
  const zone = `${offset < 0 ? "-" : "+"}${two(Math.trunc(Math.abs(offset) / 60))}:${two(Math.abs(offset) % 60)}`;
  const numbers = {
    M: date.getUTCMonth() + 1,
    D: date.getUTCDate(),
    h: hour,
    H: hour % 12 || 12,
    m: date.getUTCMinutes(),
    s: date.getUTCSeconds(),
  };
  const fields = new Map(
    Object.entries({
      YY: two(year % 100),
      YYYY: (year < 0 ? "-" : "") + String(Math.abs(year)).padStart(4, "0"),
      MMM: month.slice(0, 3),
      MMMM: month,
      EEE: day.slice(0, 3),
      EEEE: day,
      AA: hour < 12 ? "AM" : "PM",
      aa: hour < 12 ? "am" : "pm",
      Z: offset === 0 ? "Z" : zone,
      ZZZ: offset === 0 ? "UTC" : zone.replace(":", ""),
      ZZZZ: zone.replace(":", ""),
      ZZZZZ: zone,
    }),
  );
  for (const [letter, number] of Object.entries(numbers)) {
    fields.set(letter, String(number)).set(letter + letter, two(number));
  }
  return fields;
}

function formatDate(format: string, time: Timestamp): string {
  const fields = fieldsOf(time);
  return format.replace(
    /''|'((?:[^']+|'')*)('?)|([A-Za-z])\3*/g,
    (token, quoted?: string, closed?: string) => {
      if (token === "''") return "'";
      if (closed === "") throw new FunctionError("The format has a quote that is never closed.", 0);
      const text = quoted?.replaceAll("''", "'") ?? fields.get(token);
      if (text !== undefined) return text;
      throw new FunctionError(
        "The format has letters that name no field. Put plain text in single quotes.",
        0,
      );
    },
  );
}

/** Functions on RFC 3339 timestamps. */
export const dateFunctions: FunctionTable = {
  formatdate: stringToString("Writes a timestamp in another format.", ["format", "time"], (format, time) =>
    formatDate(format, parseTimestamp(time, 1)),
  ),
  timeadd: stringToString("Adds a duration to a timestamp.", ["timestamp", "duration"], (time, duration) => {
    const { nanoseconds, offset } = parseTimestamp(time, 0);
    return formatDate("YYYY-MM-DD'T'hh:mm:ssZ", {
      nanoseconds: nanoseconds + parseDuration(duration),
      offset,
    });
  }),
  timecmp: ofStrings(
    "Gives -1, 0 or 1 as the first timestamp is before, at or after the second.",
    ["timestamp_a", "timestamp_b"],
    types.number,
    (_, a, b) => {
      const instant = (text: string, argument: number): bigint => {
        const { nanoseconds, offset } = parseTimestamp(text, argument, true);
        return nanoseconds - BigInt(offset * 60) * SECOND;
      };
      return values.number(Num.from(Math.sign(Number(instant(a, 0) - instant(b, 1)))));
    },
  ),
};
