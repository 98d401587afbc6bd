import { looksSecret, type SecretSet } from "@chant/core";
import { type Attribute, type Block, childrenOf, type Expression } from "@chant/hcl";
import { isSensitive } from "../module/flags.js";
import { generatedType } from "../module/merge.js";
import type { Declaration, MergedBody } from "../module/module.js";
import { namesIn } from "./names.js";
import type { PlacedModule } from "./placed-module.js";
import { SECRET_ARGUMENTS } from "./secret-types.js";

/** Functions whose arguments are, or are the parts of, their result. Others take keys, paths and formats. */
const CARRIERS =
  /^(?:sensitive|nonsensitive|ephemeralasnull|try|coalesce|merge|concat|chomp|trimspace|to(?:string|map|list|set)|(?:json|yaml|base64|url)(?:en|de)code)$/;

/** Finds the expressions of one root that must not be shown, and adds their literal values to `known`. */
export function findSecrets(places: readonly PlacedModule[], known: SecretSet): ReadonlySet<Expression> {
  const finder = new SecretFinder(known);
  for (const place of places) finder.scanModule(place);
  finder.trace();
  return finder.hidden;
}

/** A value that reaches a secret. */
interface Flow {
  readonly place: PlacedModule;
  readonly expression: Expression;
  /** The attribute names that select the secret within the value. */
  readonly path: readonly string[];
  /** It is the secret, not a piece of one such as a user name, so other occurrences of it are hidden too. */
  readonly whole: boolean;
}

class SecretFinder {
  readonly hidden = new Set<Expression>();
  readonly #known: SecretSet;
  readonly #pending: Flow[] = [];
  readonly #followed = new Set<string>();

  constructor(known: SecretSet) {
    this.#known = known;
  }

  scanModule(place: PlacedModule): void {
    const { module } = place;
    for (const [name, variable] of module.variables) {
      if (isSensitive(variable) || looksSecret(name)) {
        this.#follow(place, ["var", name], true, isSensitive(variable));
      }
      // A syntax error may have cost the declaration its `sensitive = true`.
      if (!module.complete) this.#hide(variable, "default");
      this.#scanBody(place, variable.body);
    }
    for (const [name, output] of module.outputs) {
      const value = output.body.attributes.get("value")?.node.value;
      if (value && (isSensitive(output) || (looksSecret(name) && !isSwitch(value)))) this.#mark(place, value);
      if (!module.complete) this.#hide(output, "value");
      this.#scanBody(place, output.body);
    }
    for (const { node } of module.locals.values()) this.#scanAttribute(place, node);
    for (const provider of module.providers.values()) this.#scanBody(place, provider.body);
    for (const resource of module.resources.values()) {
      this.#scanBody(place, resource.body, SECRET_ARGUMENTS.get(resource.type));
    }
    if (module.backend) this.#scanBody(place, module.backend.body);
    for (const [name, call] of module.calls) {
      this.#scanBody(place, call.body);
      if (place.children.get(name)?.module.complete !== false) continue;
      for (const argument of call.body.attributes.keys())
        if (argument !== "source") this.#hide(call, argument);
    }
  }

  /** Follows each secret back to where it is written. It keeps a list, since chains of locals may be long. */
  trace(): void {
    for (let flow = this.#pending.pop(); flow; flow = this.#pending.pop()) this.#step(flow);
  }

  #hide(declaration: Declaration, name: string): void {
    const value = declaration.body.attributes.get(name)?.node.value;
    if (value) this.hidden.add(value);
  }

  #mark(place: PlacedModule, expression: Expression, whole = true): void {
    this.#pending.push({ place, expression, path: [], whole });
  }

  #scanBody(place: PlacedModule, body: MergedBody, secrets: readonly string[] = []): void {
    for (const { node } of body.attributes.values()) {
      if (secrets.includes(node.name)) this.#mark(place, node.value);
      this.#scanAttribute(place, node);
    }
    for (const { node } of body.blocks) this.#scanBlock(place, node, secrets.includes(generatedType(node)));
  }

  #scanBlock(place: PlacedModule, block: Block, inSecret: boolean): void {
    const { attributes, blocks } = block.body;
    const secret = inSecret || looksSecret(generatedType(block));
    this.#scanPair(place, attributes);
    for (const attribute of attributes) {
      if (secret && !isSwitch(attribute.value))
        this.#mark(place, attribute.value, attribute.name === "value");
      this.#scanAttribute(place, attribute);
    }
    for (const nested of blocks) this.#scanBlock(place, nested, secret);
  }

  #scanAttribute(place: PlacedModule, { name, value }: Attribute): void {
    if (looksSecret(name) && !isSwitch(value)) this.#mark(place, value);
    const pending = [value];
    for (let next = pending.pop(); next; next = pending.pop()) {
      if (next.kind === "call" && /^(?:core::)?sensitive$/.test(next.name)) this.#mark(place, next);
      if (next.kind === "object") {
        const items = next.items.map((item) => ({ name: textOf(item.key), value: item.value }));
        this.#scanPair(place, items);
        for (const item of items)
          if (looksSecret(item.name) && !isSwitch(item.value)) this.#mark(place, item.value);
      }
      for (const child of childrenOf(next)) pending.push(child);
    }
  }

  /** `{ name = "DB_PASSWORD", value = "…" }`, as environments and settings are often written. */
  #scanPair(place: PlacedModule, items: readonly { name: string; value: Expression }[]): void {
    const value = items.find((item) => item.name.toLowerCase() === "value")?.value;
    const secret = items.some((item) => /^(?:name|key)$/i.test(item.name) && looksSecret(textOf(item.value)));
    if (value && secret) this.#mark(place, value);
  }

  #step(flow: Flow): void {
    const { place, expression, path, whole } = flow;
    const next = (inner: Expression, change: Partial<Flow> = {}): void => {
      this.#pending.push({ ...flow, expression: inner, ...change });
    };
    if (expression.kind === "object" && path.length > 0) {
      const selected = expression.items.filter((item) => textOf(item.key) === path[0]);
      for (const item of selected) next(item.value, { path: path.slice(1) });
      // The path leaves out computed keys, so a miss may mean that one was used here.
      if (selected.length === 0) for (const item of expression.items) next(item.value);
      return;
    }
    if (path.length === 0) this.hidden.add(expression);
    switch (expression.kind) {
      case "string":
      case "number":
        this.hidden.add(expression);
        if (whole && path.length === 0)
          this.#known.add(expression.kind === "string" ? expression.value : expression.text);
        return;
      case "object":
        for (const item of expression.items)
          next(item.value, { whole: whole && textOf(item.key) !== "name" });
        return;
      case "tuple":
      case "parentheses":
        for (const child of childrenOf(expression)) next(child);
        return;
      case "conditional":
        next(expression.whenTrue);
        next(expression.whenFalse);
        return;
      case "call":
        for (const argument of expression.args)
          next(argument, { whole: whole && CARRIERS.test(expression.name) });
        return;
      case "template":
        for (const child of childrenOf(expression))
          next(child, { whole: whole && expression.parts.length === 1 });
        return;
      case "variable":
      case "attribute":
      case "index":
      case "splat": {
        const [names, ...others] = namesIn(expression);
        if (names) this.#follow(place, [...names, ...path], whole && others.length === 0, true);
        return;
      }
      default:
        for (const names of namesIn(expression)) this.#follow(place, names, false, true);
    }
  }

  /** Goes on to the values that a reference stands for. With `switches`, even `true` and `false` are hidden. */
  #follow(place: PlacedModule, names: readonly string[], whole: boolean, switches: boolean): void {
    // A local that refers to itself would lengthen the path for ever.
    const [first, name = "", ...path] = names.slice(0, 8);
    const key = JSON.stringify([place.prefix, first, name, path, whole, switches]);
    if (this.#followed.has(key)) return;
    this.#followed.add(key);
    const push = (at: PlacedModule, found: { node: Attribute } | undefined, rest = path): void => {
      if (!found || (!switches && isSwitch(found.node.value))) return;
      this.#pending.push({ place: at, expression: found.node.value, path: rest, whole });
    };
    const { module, caller, children } = place;
    if (first === "local") push(place, module.locals.get(name));
    else if (first === "var") {
      push(place, module.variables.get(name)?.body.attributes.get("default"));
      if (caller) push(caller.place, caller.call.call.body.attributes.get(name));
    } else if (first === "module") {
      const child = children.get(name);
      if (child)
        push(child, child.module.outputs.get(path[0] ?? "")?.body.attributes.get("value"), path.slice(1));
    }
  }
}

/** `true`, `false` and `null` under a name such as `rotate_password` hold no secret. */
function isSwitch(expression: Expression): boolean {
  return expression.kind === "literal";
}

function textOf(expression: Expression): string {
  return expression.kind === "string" ? expression.value : "";
}
