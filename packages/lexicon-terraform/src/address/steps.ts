import type { InstanceKey } from "./address.js";
import { decodeIndex, decodeString } from "./key.js";
import { type AddressResult, failure, type Range } from "./result.js";

export type NameStep = Range & { readonly kind: "name"; readonly name: string };
export type KeyStep = Range & { readonly kind: "key"; readonly key: InstanceKey };
export type Step = NameStep | KeyStep;

const KEY_HINT = 'Write a key as [0] or ["name"]. In a shell, put the whole address in single quotes.';

/** Cuts an address into names and keys. What they mean depends on their place, and is decided later. */
export function readSteps(text: string): AddressResult<readonly Step[]> {
  const steps: Step[] = [];
  let at = skipSpace(text, 0);
  if (at === text.length) {
    const hint = "Write an address such as aws_instance.web or module.network.";
    return failure("empty-address", { start: 0, end: at }, "The address is empty.", hint);
  }
  while (at < text.length) {
    const step = steps.length === 0 ? readName(text, at) : readNext(text, at);
    if (!step.ok) return step;
    steps.push(step.value);
    at = skipSpace(text, step.value.end);
  }
  return { ok: true, value: steps };
}

function readNext(text: string, at: number): AddressResult<Step> {
  if (text[at] === "[") return readKey(text, at);
  if (text[at] !== ".")
    return failure("invalid-syntax", characterAt(text, at), "Expected a dot or a bracket.");
  const start = skipSpace(text, at + 1);
  const keyEnd = text[start] === '"' ? stringEnd(text, start) : start + match(/\d*/y, text, start).length;
  if (keyEnd > start) {
    return failure(
      "key-outside-brackets",
      { start: at, end: keyEnd },
      "A key must be in brackets.",
      KEY_HINT,
    );
  }
  if (start === text.length) {
    return failure("invalid-syntax", { start: at, end: at + 1 }, "A name must follow this dot.");
  }
  return readName(text, start);
}

function readName(text: string, start: number): AddressResult<NameStep> {
  const name = match(/[\p{ID_Start}_][\p{ID_Continue}-]*/uy, text, start);
  if (name === "") {
    const hint = "A name starts with a letter or an underscore.";
    return failure("invalid-syntax", characterAt(text, start), "Expected a name.", hint);
  }
  return { ok: true, value: { kind: "name", name, start, end: start + name.length } };
}

function readKey(text: string, open: number): AddressResult<KeyStep> {
  const start = skipSpace(text, open + 1);
  const quoted = text[start] === '"';
  const literalEnd = quoted ? stringEnd(text, start) : start + match(/[\w.+-]*/y, text, start).length;
  const close = skipSpace(text, literalEnd);
  const bracket = text.indexOf("]", close);
  if (bracket === -1) {
    return failure("unclosed-key", { start: open, end: text.length }, "This key is never closed.", KEY_HINT);
  }
  const range = { start: open, end: bracket + 1 };
  const key = quoted
    ? decodeString(text.slice(start + 1, literalEnd - 1))
    : decodeIndex(text.slice(start, literalEnd));
  if (key !== undefined && bracket === close) return { ok: true, value: { kind: "key", key, ...range } };
  const message = "A key must be a literal string, or a whole number from 0 to 2^63 - 1.";
  const escapes =
    'In a string, write \\" for a quote, \\\\ for a backslash, \\n for a line break and $${ for ${.';
  return failure("invalid-key", range, message, quoted ? escapes : KEY_HINT);
}

function stringEnd(text: string, quote: number): number {
  for (let at = quote + 1; at < text.length; at++) {
    if (text[at] === '"') return at + 1;
    if (text[at] === "\\") at++;
  }
  return text.length;
}

// The engines read an address with the HCL scanner, so comments count as space.
function skipSpace(text: string, from: number): number {
  let at = from;
  for (;;) {
    const space = match(/[ \t\n]+|\r\n|(?:#|\/\/)[^\n]*|\/\*.*?\*\//sy, text, at);
    if (space === "") return at;
    at += space.length;
  }
}

function match(sticky: RegExp, text: string, at: number): string {
  sticky.lastIndex = at;
  return sticky.exec(text)?.[0] ?? "";
}

function characterAt(text: string, start: number): Range {
  return { start, end: start + match(/./suy, text, start).length };
}
