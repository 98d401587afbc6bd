import type { SecretSet } from "@chant/core";
import { markSensitive, type Value } from "@chant/hcl";
import { redactCredentials } from "./redaction.js";
import { ANY, NEIGHBOURS, PLAIN_WORD, type Spread, type Taint } from "./secret-flow.js";
import { isSecretName } from "./secret-types.js";
import { numberText } from "./show.js";

/** Marks the secrets in values: where the configuration puts them, and where their own keys or text say so. */
export class SecretMarks {
  readonly #known: SecretSet;
  /** Values share their parts, and are passed on many times. */
  readonly #scanned = new WeakMap<Value, Value>();
  readonly #learned = new WeakSet<Value>();
  readonly #parts = new WeakMap<Value, Value>();
  readonly #names = new Map<string, boolean>();

  constructor(known: SecretSet) {
    this.#known = known;
  }

  /** With `learn`, the value comes from outside the source text, and copies of its secrets are hidden too. */
  apply(value: Value, taints: readonly Taint[], learn: boolean): Value {
    let result = value;
    for (const taint of taints) result = this.#follow(result, taint, 0, learn);
    return this.#scan(result, learn);
  }

  #follow(value: Value, taint: Taint, depth: number, learn: boolean): Value {
    const key = taint.path[depth];
    if (key !== undefined && ("items" in value || "entries" in value)) {
      return mapParts(value, (part, name) =>
        key === ANY || name === undefined || name === key
          ? this.#follow(part, taint, depth + 1, learn)
          : part,
      );
    }
    // With a path left, this is text that is decoded later, or a neighbour of the secret.
    if (learn && key === undefined) this.#learn(value, taint.spread);
    return taint.whole && key === undefined ? whole(value) : this.#part(value);
  }

  #part(value: Value): Value {
    const text = textOf(value);
    if (text !== undefined) return text === "" || PLAIN_WORD.test(text) ? value : markSensitive(value);
    const result = this.#parts.get(value) ?? mapParts(value, (part) => this.#part(part));
    this.#parts.set(value, result);
    return result;
  }

  #scan(value: Value, learn: boolean): Value {
    if (value.kind !== "string" && !("items" in value || "entries" in value)) return value;
    let result = this.#scanned.get(value);
    if (result) return result;
    if (value.kind === "string") {
      result =
        value.sensitive || redactCredentials(value.value) === value.value ? value : markSensitive(value);
    } else {
      const secretPair = "entries" in value && this.#isSecretPair(value.entries);
      result = mapParts(value, (part, name) => {
        if (name === undefined || !(this.#isSecret(name) || (secretPair && /^value$/i.test(name)))) {
          return this.#scan(part, learn);
        }
        if (learn) this.#learn(part, "unusual");
        return whole(part);
      });
    }
    this.#scanned.set(value, result).set(result, result);
    return result;
  }

  #isSecretPair(entries: ReadonlyMap<string, Value>): boolean {
    return ["name", "Name", "key", "Key"].some((key) => {
      const name = entries.get(key);
      return name?.kind === "string" && this.#isSecret(name.value);
    });
  }

  #isSecret(name: string): boolean {
    const secret = this.#names.get(name) ?? isSecretName(name);
    this.#names.set(name, secret);
    return secret;
  }

  #learn(value: Value, spread: Spread): void {
    if (spread === "never") return;
    const text = textOf(value);
    if (text !== undefined) {
      if (spread === "always" || !PLAIN_WORD.test(text)) this.#known.add(text);
    } else if (spread === "always" || !this.#learned.has(value)) {
      this.#learned.add(value);
      mapParts(value, (part, name) => {
        if (!NEIGHBOURS.test(name ?? "")) this.#learn(part, spread);
        return part;
      });
    }
  }
}

/** A switch, a null, an empty collection and a map of what only a provider knows hold no secret, whatever they are called. */
function whole(value: Value): Value {
  const empty =
    ("items" in value && value.items.length === 0) ||
    ("entries" in value && [...value.entries.values()].every(isBlank));
  const isBool = value.kind === "bool" || (value.kind === "unknown" && value.type.kind === "bool");
  return empty || isBool || value.kind === "null" ? value : markSensitive(value);
}

function textOf(value: Value): string | undefined {
  return value.kind === "string" ? value.value : value.kind === "number" ? numberText(value) : undefined;
}

/** The same value if no part changes. Only marks change, so types and order hold. */
function mapParts(value: Value, change: (part: Value, name: string | undefined) => Value): Value {
  if ("items" in value) {
    const items = value.items.map((item) => change(item, undefined));
    if (items.every((item, index) => item === value.items[index])) return value;
    return value.kind === "set" ? markSensitive(value) : { ...value, items };
  }
  if (!("entries" in value)) return value;
  let entries: Map<string, Value> | undefined;
  for (const [name, item] of value.entries) {
    const changed = change(item, name);
    if (changed === item) continue;
    entries ??= new Map(value.entries);
    entries.set(name, changed);
  }
  return entries ? { ...value, entries } : value;
}

function isBlank(value: Value): boolean {
  return value.kind === "unknown" && value.prefix === undefined && value.attributes === undefined;
}
