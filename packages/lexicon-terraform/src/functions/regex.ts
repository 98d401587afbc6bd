import { type EvalContext, FunctionError, type Type, types, type Value, values } from "@chant/hcl";
import { type Matcher, RE2JS } from "re2js";
import { chargeItems, chargeText, type FunctionTable, ofStrings } from "./text-signature.js";

const MAX_PATTERN_LENGTH = 100_000;

function compile(context: EvalContext, pattern: string, text: string, argument: number): RE2JS {
  if (pattern.length > MAX_PATTERN_LENGTH) {
    throw new FunctionError(`The pattern is longer than ${MAX_PATTERN_LENGTH} characters.`, argument);
  }
  let regex: RE2JS;
  try {
    regex = RE2JS.compile(pattern);
  } catch (error) {
    // The library's message quotes the pattern; its description does not.
    const described = error as { getDescription?: () => string };
    const why = described.getDescription?.() ?? "it cannot be compiled";
    throw new FunctionError(`The pattern is not a valid regular expression: ${why}.`, argument);
  }
  chargeItems(context, regex.programSize());
  chargeItems(context, (regex.programSize() * text.length) / 128);
  return regex;
}

/** Stops at each match. As in Go, an empty match right after another match does not count. */
function* matchesOf(context: EvalContext, regex: RE2JS, text: string): Generator<Matcher> {
  const matcher = regex.matcher(text);
  let position = 0;
  let lastEnd = -1;
  while (position <= text.length && matcher.find(position)) {
    chargeItems(context, 1 + regex.groupCount());
    const end = matcher.end();
    const empty = matcher.start() === end;
    if (!empty || end !== lastEnd) yield matcher;
    lastEnd = end;
    position = empty ? end + ((text.codePointAt(end) ?? 0) > 0xffff ? 2 : 1) : end;
  }
}

/** What a match gives: its text, a tuple of its groups, or an object of its named groups. */
function shapeOf(regex: RE2JS): { type: Type; read(match: Matcher): Value } {
  const names = Object.entries(regex.namedGroups());
  const count = regex.groupCount();
  const group = (match: Matcher, index: number): Value => {
    const text = match.group(index);
    return text === null ? values.null(types.string) : values.string(text);
  };
  if (count === 0) return { type: types.string, read: (match) => group(match, 0) };
  if (names.length === 0) {
    const indexes = Array.from({ length: count }, (_, index) => index + 1);
    return {
      type: types.tuple(indexes.map(() => types.string)),
      read: (match) => values.tuple(indexes.map((index) => group(match, index))),
    };
  }
  if (names.length < count) throw new FunctionError("A pattern cannot mix named and unnamed groups.", 0);
  names.sort(([a], [b]) => (a < b ? -1 : 1));
  return {
    type: types.object(names.map(([name]) => [name, types.string])),
    read: (match) => values.object(new Map(names.map(([name, index]) => [name, group(match, index)]))),
  };
}

function replaceMatches(context: EvalContext, text: string, pattern: string, replacement: string): string {
  const regex = compile(context, pattern, text, 1);
  const names = new Map(Object.entries(regex.namedGroups()));
  let result = "";
  let copied = 0;
  for (const match of matchesOf(context, regex, text)) {
    chargeText(context, replacement.length);
    const expand = (_: string, braced?: string, bare?: string): string => {
      const name = braced ?? bare;
      if (name === undefined) return "$";
      const index = /^(0|[1-9]\d*)$/.test(name) ? Number(name) : names.get(name);
      const part = index === undefined || index > regex.groupCount() ? "" : (match.group(index) ?? "");
      chargeText(context, part.length);
      return part;
    };
    result += text.slice(copied, match.start());
    result += replacement.replace(/\$(?:\$|\{([\p{L}\p{Nd}_]+)\}|([\p{L}\p{Nd}_]+))/gu, expand);
    copied = match.end();
  }
  return result + text.slice(copied);
}

/** Functions that search with RE2 patterns. */
export const regexFunctions: FunctionTable = {
  regex: ofStrings(
    "Gives the first match of a regular expression, or its groups.",
    ["pattern", "string"],
    types.any,
    (context, pattern, text) => {
      const regex = compile(context, pattern, text, 0);
      const shape = shapeOf(regex);
      for (const match of matchesOf(context, regex, text)) return shape.read(match);
      throw new FunctionError("The pattern matches no part of the string.");
    },
  ),
  regexall: ofStrings(
    "Lists every match of a regular expression, or the groups of each.",
    ["pattern", "string"],
    types.list(types.any),
    (context, pattern, text) => {
      const regex = compile(context, pattern, text, 0);
      const shape = shapeOf(regex);
      return values.list(shape.type, Array.from(matchesOf(context, regex, text), shape.read));
    },
  ),
  replace: ofStrings(
    "Replaces each occurrence of a string, or of a regular expression between slashes.",
    ["str", "substr", "replace"],
    types.string,
    (context, text, search, replacement) => {
      if (search.length > 1 && search.startsWith("/") && search.endsWith("/")) {
        return values.string(replaceMatches(context, text, search.slice(1, -1), replacement));
      }
      const parts = search === "" ? ["", ...text, ""] : text.split(search);
      chargeText(context, (parts.length - 1) * replacement.length);
      return values.string(parts.join(replacement));
    },
  ),
};
