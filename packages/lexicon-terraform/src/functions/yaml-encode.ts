import { type EvalContext, type Value, values } from "@chant/hcl";
import { chargeItems, chargeText } from "./text-signature.js";

const WIDTH = 80;
const BREAK = /[\n\r\x85\u2028\u2029]/;
const UNPRINTABLE = /[^\n -~\xa0-\ud7ff\ue000-\ufefe\uff00-\ufffd]/;
const ESCAPED = '\0\x07\b\t\n\v\f\r\x1b"\\\x85\u2028\u2029';
const ESCAPES = '0abtnvfre"\\NLP';

function escaped(character: string): string {
  const short = ESCAPED.indexOf(character);
  if (short >= 0) return `\\${ESCAPES[short]}`;
  if (!UNPRINTABLE.test(character)) return character;
  const hex = (character.codePointAt(0) ?? 0).toString(16).toUpperCase();
  if (hex.length <= 2) return `\\x${hex.padStart(2, "0")}`;
  return hex.length <= 4 ? `\\u${hex.padStart(4, "0")}` : `\\U${hex.padStart(8, "0")}`;
}

/** Lays out YAML as the engines do, down to where long strings fold, since the text ends up in resources. */
class Writer {
  text = "";
  private column = 0;
  /** The line holds only indentation and the marks of nested items. */
  private fresh = true;
  private spaced = true;
  private readonly context: EvalContext;

  constructor(context: EvalContext) {
    this.context = context;
  }

  private put(text: string): void {
    chargeText(this.context, text.length);
    this.text += text;
    this.column += text.length;
  }

  private mark(text: string, keepsFresh = false): void {
    this.put(this.spaced ? text : ` ${text}`);
    this.spaced = false;
    this.fresh &&= keepsFresh;
  }

  private endLine(ending = "\n"): void {
    this.text += ending;
    this.column = 0;
    this.fresh = true;
    this.spaced = true;
  }

  indent(indent: number): void {
    if (!this.fresh || this.column > indent || (this.column === indent && !this.spaced)) this.endLine();
    this.put(" ".repeat(indent - this.column));
    this.spaced = true;
  }

  private quoted(text: string, indent: number, folds: boolean): void {
    this.mark('"');
    const all = [...text];
    for (const [at, character] of all.entries()) {
      const inside = at > 0 && at < all.length - 1;
      if (folds && character === " " && inside && all[at - 1] !== " " && this.column > WIDTH) {
        this.indent(indent);
        if (all[at + 1] === " ") this.put("\\");
      } else this.put(escaped(character));
      this.fresh = false;
    }
    this.put('"');
    this.spaced = false;
  }

  private literal(text: string, indent: number): void {
    const breakAt = (at: number): boolean => BREAK.test(text.at(at) ?? "\n");
    const kept = breakAt(-2) ? "+" : "";
    const chomp = breakAt(-1) ? kept : "-";
    this.mark(`|${text.startsWith(" ") || breakAt(0) ? "2" : ""}${chomp}`);
    this.endLine();
    for (const piece of text.split(/([\n\u2028\u2029])/)) {
      if (BREAK.test(piece)) this.endLine(piece);
      else if (piece !== "") {
        this.indent(indent);
        this.put(piece);
        this.fresh = false;
      }
    }
  }

  private entry(key: string, value: Value, indent: number): void {
    this.indent(indent);
    if (BREAK.test(key) || Buffer.byteLength(key) > 128) {
      this.mark("?", true);
      this.value(values.string(key), indent, true);
      this.indent(indent);
      this.mark(":", true);
    } else {
      this.quoted(key, indent, false);
      this.put(":");
    }
    this.value(value, indent, true);
  }

  /** `outer` is the indentation of the enclosing collection, and -2 at the top. */
  value(value: Value, outer: number, inMapping: boolean): void {
    chargeItems(this.context, 1);
    if ("items" in value) {
      const indent = inMapping && !this.fresh ? outer : outer + 2;
      if (value.items.length === 0) this.mark("[]");
      for (const item of value.items) {
        this.indent(indent);
        this.mark("-", true);
        this.value(item, indent, false);
      }
    } else if ("entries" in value) {
      if (value.entries.size === 0) this.mark("{}");
      for (const [key, item] of value.entries) this.entry(key, item, outer + 2);
    } else if (value.kind === "string") {
      const text = value.value;
      const indent = Math.max(outer, 0) + 2;
      if (text.includes("\n") && !UNPRINTABLE.test(text) && !/ ([\n\u2028\u2029]|$)/.test(text))
        this.literal(text, indent);
      else this.quoted(text, indent, true);
    } else this.mark("value" in value ? value.value.toString() : "null");
  }
}

/** Writes a known value as YAML. */
export function encodeYaml(value: Value, context: EvalContext): string {
  const writer = new Writer(context);
  writer.value(value, -2, false);
  writer.indent(0);
  return ["null", "bool", "number"].includes(value.kind) ? `${writer.text}...\n` : writer.text;
}
