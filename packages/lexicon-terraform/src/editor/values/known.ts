import type { Expression, Value } from "@chant/hcl";
import type { Spot } from "../cursor.js";
import type { FileView } from "../view.js";
import { partOf } from "./masks.js";
import { aboutExpression, type Reading, type Readings, reader } from "./readings.js";
import type { RootValues } from "./root-values.js";
import { shortOf } from "./sections.js";
import { storeOf } from "./store.js";

type Step = string | number | undefined;

/** What is known of the value of a reference's prefix. Nothing is evaluated until it is asked for. */
export interface Known {
  /** The value of one member, in a few words. */
  detail(member: string | number): string | undefined;
  readonly keys: { key: string | number; from: "configuration" | "state" }[];
}

const MAX_KEYS = 500;
/** These are no values, so each of their members is evaluated alone. */
const NAMESPACES: ReadonlySet<Step> = new Set(["var", "local", "path", "terraform"]);

/** Values for completion. They are those of the first use, and say so where there are others. */
export function knownAt(view: FileView, spot: Spot, path: readonly Step[]): Known {
  const [root] = path;
  const shortest = root === "data" || root === "ephemeral" ? 3 : root === "each" || root === "count" ? 1 : 2;
  const namespace = path.length === 1 && NAMESPACES.has(root);
  if (path.includes(undefined) || (path.length < shortest && !namespace))
    return { detail: () => undefined, keys: [] };
  const reach = {
    uses: 1,
    instances: 1,
    serves: (old: RootValues): boolean => differsInLine(old, view, spot.offset),
  };
  let ask: ReturnType<typeof reader> | undefined;
  let ready: boolean | undefined;
  const read = (steps: readonly Step[]): Readings => {
    ready ??= storeOf(view.session).isQuick(view, reach.serves);
    if (!ready) return { readings: [], rest: 0 };
    ask ??= reader(view, reach);
    return ask(aboutExpression(view, spot.blocks, expressionOf(steps)));
  };
  let whole: Readings | undefined;
  const parent = (): Readings => {
    whole ??= read(path);
    return whole;
  };
  return {
    detail(member) {
      const { readings, rest } = namespace ? read([...path, member]) : parent();
      const [found] = readings;
      const reading = found && !namespace ? memberOf(found, member) : found;
      const text = reading && shortOf(reading);
      return text !== undefined && rest > 0 ? `${text} in ${reading?.label}` : text;
    },
    get keys() {
      const [reading] = namespace ? [] : parent().readings;
      const written = new Set(keysOf(reading?.configured));
      return [...new Set([...written, ...keysOf(reading?.recorded)])]
        .slice(0, MAX_KEYS)
        .map((key) => ({ key, from: written.has(key) ? ("configuration" as const) : ("state" as const) }));
    },
  };
}

function memberOf(reading: Reading, member: string | number): Reading {
  const configured = partOf(reading.configured, member) ?? {
    kind: "unknown",
    type: { kind: "any" },
    reason: "it is not set",
  };
  return { ...reading, configured, recorded: partOf(reading.recorded, member) };
}

function keysOf(value: Value | undefined): (string | number)[] {
  if (value === undefined) return [];
  return "items" in value ? [...value.items.keys()] : "entries" in value ? [...value.entries.keys()] : [];
}

function expressionOf([root, ...steps]: readonly Step[]): Expression {
  const span = { start: 0, end: 0 };
  return steps.reduce<Expression>(
    (target, step) =>
      typeof step === "number"
        ? {
            kind: "index",
            ...span,
            target,
            key: { kind: "number", ...span, text: String(step) },
            legacy: false,
          }
        : { kind: "attribute", ...span, target, name: String(step), nameSpan: span },
    { kind: "variable", ...span, name: String(root) },
  );
}

/** While one line is typed, the evaluation from before it serves: a reference cannot depend on its own line. */
function differsInLine(old: RootValues, view: FileView, offset: number): boolean {
  const { model } = view.session;
  const { path, text } = view.file;
  const before = text.slice(0, offset > 0 ? text.lastIndexOf("\n", offset - 1) + 1 : 0);
  const after = text.includes("\n", offset) ? text.slice(text.indexOf("\n", offset)) : "";
  const line = text.slice(before.length, text.length - after.length);
  // Blank lines that were opened around it change nothing.
  const [head, tail] = [before.trimEnd(), after.trimStart()];
  const fits = (was: string): boolean =>
    was.length >= head.length + tail.length &&
    was.startsWith(head) &&
    was.endsWith(tail) &&
    !was
      .slice(head.length, was.length - tail.length)
      .trim()
      .includes("\n");
  if (/sensitive|ephemeral/.test(line) || !old.hasCurrentInputs(model)) return false;
  return [...new Set(old.places.map(({ module }) => module))].every(({ dir, engine, files }) => {
    const now = model.module(dir, engine).files;
    return (
      now.length === files.length &&
      files.every((file, index) => (file.path === path ? fits(file.text) : file.text === now[index]?.text))
    );
  });
}
