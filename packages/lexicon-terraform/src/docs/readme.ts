import { type FileHost, joinPath, REDACTED } from "@chant/core";
import { argument } from "../build/secret-flow.js";
import { isSensitive } from "../module/flags.js";
import { fieldDefaults, type Reading, redactProse } from "./reading.js";

/** The most characters of one file that a description carries. */
const MAX_TEXT = 1_000_000;
const MAX_SUMMARY = 200;
/** A string, or a number that stands as a value. */
const LITERAL = /"(?:[^"\\]|\\.)+"|(?<=`|[:=,] |<br\/?> {0,40})-?\d[\d.]*(?=[`,)<])/g;
const NAMES = ["readme.md", "readme.markdown", "readme"];

/** The module's README, if its package holds one. Generated tables in it may quote a sensitive default. */
export function readmeOf(
  host: FileHost,
  reading: Reading,
  packed: (path: string) => boolean,
): string | undefined {
  const { dir } = reading.module;
  const listing = host.list(dir);
  const entries = listing.ok ? listing.value.filter((entry) => entry.kind === "file") : [];
  const path = NAMES.flatMap((name) => entries.filter((entry) => entry.name.toLowerCase() === name))
    .map((entry) => joinPath(dir, entry.name))
    .find(packed);
  const text = path === undefined ? undefined : readShown(host, reading, path);
  return text === undefined ? undefined : redactProse(reading, maskRows(reading, text));
}

/** In the table row of a sensitive input, even a value too short or plain to look for elsewhere is hidden. */
function maskRows({ module }: Reading, readme: string): string {
  return readme.replace(/^(\|[^|\n]*\|)(.*)$/gm, (row, first: string, rest: string) => {
    const name = /[\p{L}\p{N}_-]+/u.exec(first.replace(/<[^<>]*>|\\/g, ""))?.[0];
    const variable = module.variables.get(name ?? "");
    if (!variable || !isSensitive(variable)) return row;
    const [type, fallback] = [argument(variable.body, "type"), argument(variable.body, "default")];
    if (!fallback && (!type || fieldDefaults(type).next().done)) return row;
    return first + rest.replace(LITERAL, REDACTED);
  });
}

/** A file's text with no byte-order mark. What cannot be shown gives a warning. */
export function readShown(host: FileHost, reading: Reading, path: string): string | undefined {
  const text = host.readText(path);
  if (text.ok && text.value.length <= MAX_TEXT) return text.value.replace(/^\uFEFF/, "");
  reading.diagnostics.push({
    code: "not-documented",
    severity: "warning",
    message: `${path} ${text.ok ? `is longer than ${MAX_TEXT} characters` : text.message}, so the docs leave it out.`,
    file: path,
  });
  return undefined;
}

/** The first sentence of a README's opening prose, without its markup. */
export function summaryOf(readme: string): string {
  const opening = readme
    .slice(0, 10_000)
    .replaceAll("\r\n", "\n")
    .replace(/^---\n.*?\n---\n/s, "")
    .replace(/^(```|~~~).*?(?:^\1|(?!.))/gms, "\n")
    .replace(/<!--.*?(?:-->|$)/gs, "\n")
    .replace(/^.+\n(?:=+|-+)[ \t]*$/gm, "\n");
  // Prose under these headings is about the section, and not the module.
  const [, ...sections] = opening.split(/^(?=#{1,6} )/m);
  const body = sections.findIndex((section) =>
    /^#+ (?:requirements|providers|inputs|usage)\b/i.test(section),
  );
  const lead = body === -1 ? opening : opening.slice(0, opening.indexOf(sections[body] ?? ""));
  for (const paragraph of lead.replace(/^#{1,6} .*/gm, "").split(/\n[ \t]*\n/)) {
    if (/^\n*(?: {4}|\t|\s*(?:[|>]|[-*+] |\d+\. |\[[^\]]*\]:))/.test(paragraph)) continue;
    const text = paragraph
      .replace(/!\[[^[\]]*\](?:\([^()]*\)|\[[^[\]]*\])/g, "")
      .replace(/\[([^[\]]*)\](?:\([^()]*\)|\[[^[\]]*\])/g, "$1")
      .replace(/<[^<>]*>|[*`]/g, "")
      .replace(/\s+/g, " ")
      .trim();
    if (!/\p{L}/u.test(text)) continue;
    const sentence = [...(/^.*?(?<!\be\.g|\bi\.e)[.!?](?= |$)/.exec(text)?.[0] ?? text)];
    return sentence.length > MAX_SUMMARY
      ? `${sentence.slice(0, MAX_SUMMARY - 1).join("")}…`
      : sentence.join("");
  }
  return "";
}
