import { compareText } from "../diagnostics/diagnostic.js";
import { isJsonObject, type JsonValue, stringifyJson } from "../json/json.js";
import type {
  InterfaceChange,
  ModuleInput,
  ModuleInterface,
  ModuleOutput,
  ModuleRequirement,
} from "../lexicon/modules.js";
import { looksSecret } from "../secrets/names.js";
import { change, defaultChange, pairs } from "./change.js";
import { compareTypes } from "./compare-types.js";
import { compareRanges } from "./ranges.js";

const ORDER = ["major", "minor", "patch"];

/** What changed for a module's callers, the greatest bump first. No message shows a sensitive default. */
export function compareInterfaces(before: ModuleInterface, after: ModuleInterface): InterfaceChange[] {
  return [
    ...pairs(before.inputs, after.inputs).flatMap((pair) => [...compareInput(...pair)]),
    ...pairs(before.outputs, after.outputs).flatMap((pair) => [...compareOutput(...pair)]),
    ...pairs(before.requirements, after.requirements).flatMap((pair) => [...compareRequirement(...pair)]),
  ].sort((a, b) => ORDER.indexOf(a.bump) - ORDER.indexOf(b.bump) || compareText(a.name, b.name));
}

function* compareInput(name: string, before?: ModuleInput, after?: ModuleInput): Iterable<InterfaceChange> {
  const input = `Input ${name}`;
  if (!after) return yield change("major", "input-removed", name, `${input} was removed.`);
  if (!before) {
    return yield after.required
      ? change("major", "required-input-added", name, `${input} is new, and every caller must set it.`)
      : change("minor", "input-added", name, `${input} is new and optional.`);
  }
  const secret = before.sensitive || after.sensitive || looksSecret(name);
  if (after.required && !before.required) {
    yield change(
      "major",
      "input-now-required",
      name,
      `${input} lost its default, so every caller must set it.`,
    );
  } else if (before.required && !after.required) {
    yield change("minor", "input-now-optional", name, `${input} is now optional.`);
  }
  const types = [...compareTypes(name, before.shape, after.shape, secret)];
  yield* types;
  if (before.default !== undefined && after.default !== undefined) {
    const [was, is] = [canonical(before.default), canonical(after.default)];
    const added = new Set(
      types.filter((each) => each.kind === "field-added").map((each) => each.name.split(".").at(-1)),
    );
    if (was !== is && was !== canonical(after.default, before.default, added)) {
      // A collection may hold a secret under any key, so only simple values are shown.
      const simple = !/^[[{]/.test(was) && !/^[[{]/.test(is);
      yield defaultChange("default-changed", name, secret || !simple ? undefined : [was, is]);
    }
  }
  if (before.nullable !== false && after.nullable === false) {
    const effect = after.required ? "refuses null" : "takes its default in place of null";
    yield change("major", "input-not-nullable", name, `${input} now ${effect}.`);
  } else if (before.nullable === false && after.nullable !== false) {
    yield before.required
      ? change("minor", "input-nullable", name, `${input} now accepts null.`)
      : change("major", "input-nullable", name, `${input} no longer takes its default in place of null.`);
  }
  if (before.sensitive !== after.sensitive) {
    yield after.sensitive
      ? change("minor", "input-now-sensitive", name, `${input} is now sensitive.`)
      : change(
          "major",
          "input-not-sensitive",
          name,
          `${input} is no longer sensitive, so its value may be shown.`,
        );
  }
  yield* compareNotes("input", input, before, after);
}

function* compareOutput(
  name: string,
  before?: ModuleOutput,
  after?: ModuleOutput,
): Iterable<InterfaceChange> {
  const output = `Output ${name}`;
  if (!after) return yield change("major", "output-removed", name, `${output} was removed.`);
  if (!before) return yield change("minor", "output-added", name, `${output} is new.`);
  if (before.sensitive !== after.sensitive) {
    yield after.sensitive
      ? change(
          "major",
          "output-now-sensitive",
          name,
          `${output} is now sensitive, which limits where callers can use it.`,
        )
      : change("minor", "output-not-sensitive", name, `${output} is no longer sensitive.`);
  }
  yield* compareNotes("output", output, before, after);
}

function* compareNotes(
  kind: string,
  subject: string,
  before: ModuleOutput,
  after: ModuleOutput,
): Iterable<InterfaceChange> {
  const { name } = after;
  if (before.deprecated === undefined && after.deprecated !== undefined) {
    yield change("minor", `${kind}-deprecated`, name, `${subject} is now deprecated.`);
  } else if (before.deprecated !== undefined && after.deprecated === undefined) {
    yield change("patch", `${kind}-not-deprecated`, name, `${subject} is no longer deprecated.`);
  }
  if (before.description !== after.description) {
    yield change("patch", `${kind}-description-changed`, name, `${subject} has a new description.`);
  }
}

function* compareRequirement(
  name: string,
  before?: ModuleRequirement,
  after?: ModuleRequirement,
): Iterable<InterfaceChange> {
  const subject = `Requirement ${name}`;
  if (!after) {
    yield change("patch", "requirement-removed", name, `${subject} was removed.`);
  } else if (!before) {
    if (after.source !== undefined || after.version !== undefined) {
      const version = after.version === undefined ? "" : ` (${after.version})`;
      yield change(
        "major",
        "requirement-added",
        name,
        `${subject}${version} is new, and every caller must meet it.`,
      );
    }
  } else if (before.source?.toLowerCase() !== after.source?.toLowerCase()) {
    const sources = `from ${before.source ?? "no source"} to ${after.source ?? "no source"}`;
    yield change("major", "requirement-source-changed", name, `${subject} moved ${sources}.`);
  } else {
    const verdict = compareRanges(before.version, after.version, after.source !== undefined);
    const went = `${subject} went from ${before.version ?? "any version"} to ${after.version ?? "any version"}`;
    if (verdict === "tighter") {
      yield change(
        "major",
        "requirement-tightened",
        name,
        `${went}, which refuses versions that were allowed.`,
      );
    } else if (verdict === "looser") {
      yield change("minor", "requirement-loosened", name, `${went}, which allows more versions.`);
    } else if (verdict === "unknown") {
      yield change("major", "requirement-changed", name, `${went}, and the two cannot be compared.`);
    }
  }
  const [was, is] = [new Set(before?.aliases), new Set(after?.aliases)];
  for (const alias of is) {
    if (!was.has(alias))
      yield change(
        "major",
        "alias-added",
        name,
        `Every caller must now pass the configuration ${alias} of ${name}.`,
      );
  }
  for (const alias of was) {
    if (!is.has(alias))
      yield change(
        "major",
        "alias-removed",
        name,
        `Callers can no longer pass the configuration ${alias} of ${name}.`,
      );
  }
}

/** JSON with sorted keys. Keys in `added` that `earlier` lacks are dropped: new optional fields fill them in. */
function canonical(value: JsonValue, earlier?: JsonValue, added?: ReadonlySet<string | undefined>): string {
  if (Array.isArray(value)) {
    const items: readonly JsonValue[] = value;
    return `[${items.map((item, at) => canonical(item, Array.isArray(earlier) ? earlier[at] : undefined, added)).join(",")}]`;
  }
  if (!isJsonObject(value)) return stringifyJson(value);
  const old = new Map(isJsonObject(earlier) ? Object.entries(earlier) : []);
  const members = Object.entries(value)
    .filter(([key]) => old.has(key) || !added?.has(key))
    .sort(([a], [b]) => compareText(a, b))
    .map(([key, item]) => `${JSON.stringify(key)}:${canonical(item, old.get(key), added)}`);
  return `{${members.join(",")}}`;
}
