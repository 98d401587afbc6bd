import { isJsonObject, type JsonValue } from "@chant/core";
import { compareBytes } from "@chant/core/internal";
import {
  type Block,
  type Expression,
  formatValue,
  hasSensitive,
  type Reference,
  referencesIn,
  unmarkDeep,
} from "@chant/hcl";
import { isSensitive } from "../drift/known-secrets.js";
import { namesSecret } from "../drift/secret-values.js";
import { nodesIn } from "../module/expressions.js";
import type { Declaration, Located, MergedBody } from "../module/module.js";
import { entriesOf, isJsonList } from "../plan/json-access.js";
import type { ModuleNode } from "../root/root.js";
import type { Bindings, ModuleScope } from "../scope/scope.js";

/** A module at one call path. */
export interface Place {
  readonly node: ModuleNode;
  /** Its instances. Where their number is unknown, one stands for all. */
  readonly scopes: readonly ModuleScope[];
  readonly caller?: { readonly place: Place; readonly call: Declaration };
}

/** What the facts are read from, beside the code. */
export interface FactSources {
  /** The value that the engine had for a variable of the root. */
  variable(name: string): JsonValue;
  /** A text without what is particular to this machine, and without the secrets that may not be bound. */
  portable(text: string): string;
  readonly bindsSecrets: boolean;
}

interface Site {
  readonly place: Place;
  /** The block whose `count` or `for_each` is in scope. */
  readonly owner?: Declaration | undefined;
  /** What stands here feeds a secret. */
  readonly secret: boolean;
}

const HIDDEN = "(secret)";
const READS_FILES = /^(?:core::)?(?:file\w*|templatefile)$/;
const POSITION = /^(?:start|end|\w+Span)$/;

/** The module that a call leads to, if it was read. */
export function placeOfCall(place: Place, name: string): Place | undefined {
  const resolved = place.node.calls.get(name);
  if (resolved?.child === undefined) return undefined;
  const scopes = place.scopes.flatMap((scope) => scope.children(name));
  return { node: resolved.child, scopes, caller: { place, call: resolved.call } };
}

/** A nested block's content, in the form of a declaration's. */
export function bodyOf({ file, node }: Located<Block>): MergedBody {
  return {
    attributes: new Map(node.body.attributes.map((each) => [each.name, { file, node: each }])),
    blocks: node.body.blocks.map((each) => ({ file, node: each })),
  };
}

/**
 * Some code with all that decides its values: the expressions that it leads to, the root's variables and
 * the files that it reads. No state is read, so an upstream apply does not change the facts.
 */
export class CodeFacts {
  readonly #sources: FactSources;
  readonly #facts = new Map<string, JsonValue>();
  readonly #pending = new Map<string, () => JsonValue>();

  constructor(sources: FactSources) {
    this.#sources = sources;
  }

  add(place: Place, name: string, body: MergedBody, owner?: Declaration): void {
    const site = { place, owner, secret: false };
    this.#note(site, name, () => this.#body(site, body));
  }

  /** All that was added, and what it leads to. Layout, comments and the order of arguments do not count. */
  list(): JsonValue {
    // A queue, since a chain of locals may be longer than the stack is deep.
    for (const [key, read] of this.#pending) if (!this.#facts.has(key)) this.#facts.set(key, read());
    return [...this.#facts].sort(([a], [b]) => compareBytes(a, b));
  }

  #note({ place, secret }: Site, name: string, read: () => JsonValue): void {
    const key = JSON.stringify([place.node.path, name, secret]);
    if (!this.#pending.has(key)) this.#pending.set(key, read);
  }

  #under(site: Site, name: string, marked = false): Site {
    return !this.#sources.bindsSecrets && (marked || namesSecret(name)) ? { ...site, secret: true } : site;
  }

  #body(site: Site, { attributes, blocks }: MergedBody): JsonValue {
    return [
      [...attributes]
        .sort(([a], [b]) => compareBytes(a, b))
        .map(([name, { file, node }]) => [
          name,
          this.#expression(this.#under(site, name), { file, node: node.value }),
        ]),
      blocks.map((block) => [
        block.node.type,
        block.node.labels.map(({ value }) => value),
        this.#body(site, bodyOf(block)),
      ]),
    ];
  }

  #argument(site: Site, declaration: Declaration | undefined, name: string): JsonValue {
    const found = declaration?.body.attributes.get(name);
    return found === undefined ? null : this.#expression(site, { file: found.file, node: found.node.value });
  }

  #expression(site: Site, { file, node }: Located<Expression>): JsonValue {
    for (const reference of referencesIn(node)) this.#follow(site, reference);
    const contents: JsonValue[] = [];
    for (const part of site.secret ? [] : nodesIn(node)) {
      if (part.kind === "call" && READS_FILES.test(part.name))
        contents.push(this.#values(site, { file, node: part }));
    }
    return [this.#syntax(site, node), contents];
  }

  #syntax(site: Site, node: unknown): JsonValue {
    if (Array.isArray(node)) return node.map((item) => this.#syntax(site, item));
    if (typeof node !== "object" || node === null) return (node ?? null) as JsonValue;
    const { kind, name, value, key } = node as Readonly<Record<string, unknown>>;
    if (kind === "string" || kind === "text") return [kind, this.#data(site, String(value))];
    if (kind === "number" && site.secret) return HIDDEN;
    const label = (key as Expression | undefined)?.kind === "string" ? (key as { value: string }).value : "";
    const inner = this.#under(site, "", kind === "call" && name === "sensitive");
    return Object.entries(node)
      .filter(([field]) => !POSITION.test(field))
      .sort(([a], [b]) => compareBytes(a, b))
      .map(([field, item]) => [
        field,
        this.#syntax(field === "value" ? this.#under(inner, label) : inner, item),
      ]);
  }

  #values(site: Site, expression: Located<Expression>): JsonValue {
    const { place, owner } = site;
    return place.scopes.flatMap((scope) => {
      const all: (Bindings | undefined)[] = owner
        ? scope.instances(owner).map(({ bindings }) => bindings)
        : [undefined];
      return all.map((bindings) => {
        const value = scope.evaluate(expression, bindings);
        if (value.kind === "unknown") return null;
        if (hasSensitive(value) && !this.#sources.bindsSecrets) return HIDDEN;
        const text = value.kind === "string" ? value.value : formatValue(unmarkDeep(value));
        // Git may change line endings from one checkout to the next.
        return this.#data(site, text.replaceAll("\r\n", "\n"));
      });
    });
  }

  #data(site: Site, value: JsonValue): JsonValue {
    if (site.secret) return HIDDEN;
    if (typeof value === "string") return this.#sources.portable(value);
    if (isJsonList(value)) return value.map((item) => this.#data(site, item));
    if (!isJsonObject(value)) return value;
    return Object.fromEntries(
      entriesOf(value).map(([name, item]) => [name, this.#data(this.#under(site, name), item)]),
    );
  }

  /** Managed resources are not followed, since the plan shows what happens to them. */
  #follow(from: Site, { root, steps }: Reference): void {
    const [first, second] = steps.map((step) => {
      if (step.kind === "attribute") return step.name;
      return step.kind === "index" && step.key.kind === "string" ? step.key.value : undefined;
    });
    const { place, owner } = from;
    const { module } = place.node;
    const site = { place, secret: from.secret };
    if (root === "each" || root === "count") this.#repetition(site, owner);
    else if (first === undefined) return;
    else if (root === "var") this.#variable(site, first);
    else if (root === "module")
      this.#outputs(site, first, steps[1]?.kind === "attribute" ? second : undefined);
    else if (root === "local") {
      const local = module.locals.get(first);
      const at = this.#under(site, first);
      if (local)
        this.#note(at, `local.${first}`, () => this.#expression(at, { ...local, node: local.node.value }));
    } else if (root === "data" || root === "ephemeral") {
      const address = `${root}.${first}.${second}`;
      const source = module.resources.get(address);
      if (source) this.#note(site, address, () => this.#body({ ...site, owner: source }, source.body));
    }
  }

  #repetition(site: Site, owner: Declaration | undefined): void {
    if (owner === undefined) return;
    const name = [owner.node.type, ...owner.node.labels.map(({ value }) => value), owner.name].join(".");
    this.#note(site, `instances of ${name}`, () =>
      ["count", "for_each"].map((each) => this.#argument(site, owner, each)),
    );
  }

  #variable(from: Site, name: string): void {
    const { node, caller } = from.place;
    const variable = node.module.variables.get(name);
    const site = this.#under(from, name, isSensitive(variable));
    this.#note(site, `var.${name}`, () => [
      // It holds the defaults of optional attributes.
      this.#syntax(site, variable?.body.attributes.get("type")?.node.value),
      ...(caller === undefined
        ? [this.#data(site, this.#sources.variable(name))]
        : [
            this.#argument(site, variable, "default"),
            this.#argument({ ...site, place: caller.place, owner: caller.call }, caller.call, name),
          ]),
    ]);
  }

  #outputs(from: Site, call: string, only: string | undefined): void {
    const place = placeOfCall(from.place, call);
    if (place === undefined) return;
    this.#repetition(from, place.caller?.call);
    for (const [name, output] of place.node.module.outputs) {
      if (only !== undefined && only !== name) continue;
      const site = this.#under({ place, secret: from.secret }, name, isSensitive(output));
      this.#note(site, `output.${name}`, () => this.#argument(site, output, "value"));
    }
  }
}
