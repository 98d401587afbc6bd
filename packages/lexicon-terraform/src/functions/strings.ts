import { FunctionError, type HclFunction, types, type Value, values } from "@chant/hcl";
import { firstUnknown } from "@chant/hcl/internal";
import { graphemes } from "./graphemes.js";
import { integerAt } from "./operands.js";
import {
  chargeItems,
  chargeText,
  type FunctionTable,
  numberParameter,
  ofStrings,
  stringParameter,
  stringToString,
  textOf,
  unknownText,
} from "./text-signature.js";

// The engines map one code point to one, where JavaScript would turn ß into SS.
function upperCase(character: string): string {
  const upper = character.toUpperCase();
  if (upper.length === character.length) return upper;
  const point = character.charCodeAt(0);
  if (point >= 0x1f80 && point <= 0x1faf) return String.fromCharCode(point | 8);
  return [0x1fb3, 0x1fc3, 0x1ff3].includes(point) ? String.fromCharCode(point + 9) : character;
}

function lowerCase(character: string): string {
  return character === "İ" ? "i" : character.toLowerCase();
}

function titleCase(character: string): string {
  const point = character.charCodeAt(0);
  // Digraphs have a third form, and Georgian has no capitals at the start of a word.
  const digraph = [0x1c5, 0x1c8, 0x1cb, 0x1f2].find((title) => Math.abs(point - title) <= 1);
  if (digraph !== undefined) return String.fromCharCode(digraph);
  return point >= 0x10d0 && point <= 0x10ff ? character : upperCase(character);
}

function endsWord(character: string): boolean {
  return character < "\x80" ? !/\w/.test(character) : isSpace(character);
}

function isSpace(character: string): boolean {
  return /\p{White_Space}/u.test(character);
}

function trimWhile(text: string, drop: (character: string) => boolean): string {
  const characters = [...text];
  const start = characters.findIndex((character) => !drop(character));
  if (start < 0) return "";
  return characters.slice(start, characters.findLastIndex((character) => !drop(character)) + 1).join("");
}

const join: HclFunction = {
  description: "Joins the strings of lists, with a separator between them.",
  parameters: [{ ...stringParameter("separator"), allowUnknown: true }],
  variadic: { name: "lists", type: types.list(types.string), allowUnknown: true },
  returns: types.string,
  call([separator, ...lists], context) {
    if (!separator || lists.length === 0) throw new FunctionError("At least one list is required.");
    if (separator.kind === "unknown") return unknownText(separator.reason);
    const between = textOf(separator);
    const parts: string[] = [];
    const unknown = lists.map((list) => firstUnknown(list)).find((found) => found !== undefined);
    const known = (): string => parts.join(between);
    for (const [index, list] of lists.entries()) {
      if (list.kind !== "list") return unknownText(unknown?.reason ?? "a list is unknown", known());
      for (const item of list.items) {
        if (item.kind === "null") {
          if (unknown) return unknownText(unknown.reason, known());
          throw new FunctionError("A list holds null, which cannot be joined.", index + 1);
        }
        const text = item.kind === "unknown" ? (item.prefix ?? "") : textOf(item);
        chargeText(context, text.length + between.length);
        parts.push(text);
        if (item.kind === "unknown") return unknownText(item.reason, known());
      }
    }
    return values.string(known());
  },
};

const startswith: HclFunction = {
  description: "Tells whether a string starts with another.",
  parameters: [{ ...stringParameter("str"), allowUnknown: true }, stringParameter("prefix")],
  returns: types.bool,
  call([text, prefix]): Value {
    const wanted = textOf(prefix);
    if (text?.kind !== "unknown") return values.bool(textOf(text).startsWith(wanted));
    // The last known character may still combine with an accent that follows it.
    const known = [...(text.prefix ?? "")].slice(0, -1).join("");
    if (known.length >= wanted.length) return values.bool(known.startsWith(wanted));
    return values.unknown(text.reason, types.bool);
  },
};

/** Functions that cut, join and change plain strings. */
export const stringFunctions: FunctionTable = {
  chomp: stringToString("Removes the line breaks at the end of a string.", ["str"], (text) => {
    let end = text.length;
    while (text[end - 1] === "\n" || text[end - 1] === "\r") end--;
    return text.slice(0, end);
  }),
  endswith: ofStrings(
    "Tells whether a string ends with another.",
    ["str", "suffix"],
    types.bool,
    (_, text, suffix) => values.bool(text.endsWith(suffix)),
  ),
  indent: {
    description: "Puts spaces before every line of a string but the first.",
    parameters: [numberParameter("spaces"), stringParameter("str")],
    returns: types.string,
    call(args, context) {
      const spaces = Number(integerAt(args, 0));
      if (spaces < 0) throw new FunctionError("The number of spaces cannot be negative.", 0);
      const text = textOf(args[1]);
      const lines = text.split("\n");
      chargeText(context, text.length + spaces * lines.length);
      return values.string(lines.join(`\n${" ".repeat(spaces)}`));
    },
  },
  join,
  lower: stringToString("Turns letters into lower case.", ["str"], (text) =>
    text.replace(/[A-Z]+|[^ -~]/gu, lowerCase),
  ),
  split: ofStrings(
    "Splits a string at each separator.",
    ["separator", "str"],
    types.list(types.string),
    (context, separator, text) => {
      const parts = separator === "" ? [...text] : text.split(separator);
      chargeItems(context, parts.length);
      return values.list(
        types.string,
        parts.map((part) => values.string(part)),
      );
    },
  ),
  startswith,
  strcontains: ofStrings(
    "Tells whether a string holds another.",
    ["str", "substr"],
    types.bool,
    (_, text, part) => values.bool(text.includes(part)),
  ),
  strrev: stringToString("Reverses the characters of a string.", ["str"], (text) =>
    graphemes(text).reverse().join(""),
  ),
  substr: {
    description: "Takes part of a string by offset and length, counted in characters.",
    parameters: [stringParameter("str"), numberParameter("offset"), numberParameter("length")],
    returns: types.string,
    call(args, context) {
      const [text, offset, length] = [
        textOf(args[0]),
        Number(integerAt(args, 1)),
        Number(integerAt(args, 2)),
      ];
      chargeText(context, text.length);
      const rest = graphemes(text).slice(offset);
      // After a negative offset, the engines read a length of zero as "all the rest".
      const all = length < 0 || (length === 0 && offset < 0);
      return values.string((all ? rest : rest.slice(0, length)).join(""));
    },
  },
  title: stringToString("Starts each word with a capital.", ["str"], (text) =>
    [...text]
      .map((character, at, all) => (endsWord(all[at - 1] ?? " ") ? titleCase(character) : character))
      .join(""),
  ),
  trim: stringToString(
    "Removes the given characters from both ends of a string.",
    ["str", "cutset"],
    (text, cutset) => {
      const cut = new Set(cutset);
      return trimWhile(text, (character) => cut.has(character));
    },
  ),
  trimprefix: stringToString("Removes a prefix, if the string has it.", ["str", "prefix"], (text, prefix) =>
    text.startsWith(prefix) ? text.slice(prefix.length) : text,
  ),
  trimspace: stringToString("Removes white space from both ends of a string.", ["str"], (text) =>
    trimWhile(text, isSpace),
  ),
  trimsuffix: stringToString("Removes a suffix, if the string has it.", ["str", "suffix"], (text, suffix) =>
    text.endsWith(suffix) ? text.slice(0, text.length - suffix.length) : text,
  ),
  upper: stringToString("Turns letters into upper case.", ["str"], (text) =>
    text.replace(/[a-z]+|[^ -~]/gu, upperCase),
  ),
};
