import type { SecretSet } from "@chant/core";
import { asReference, childrenOf, type Expression, type Reference, referencesIn } from "@chant/hcl";
import type { Declaration, MergedBody } from "../module/module.js";
import type { PlacedModule } from "./placed-module.js";

/** Where an expression stands: its module, and the innermost `each` or dynamic block's iterator. */
export interface Site {
  readonly place: PlacedModule;
  readonly iterator?: { readonly name: string; readonly collection: Expression; readonly outer: Site };
}

/**
 * Whether other occurrences of a hidden value are hidden too. A guess spreads only when the value is `unusual`,
 * or an environment's name in a secret's JSON would blank that word everywhere.
 */
export type Spread = "always" | "unusual" | "never";

/** Says that a value holds a secret, or a part of one. */
export interface Taint {
  /** The keys that select the secret within the value. */
  readonly path: readonly string[];
  readonly spread: Spread;
  /** It is the secret itself. Otherwise it is only stored with one, or written into one. */
  readonly whole: boolean;
}

/** A value that reaches a secret. */
interface Flow extends Taint {
  readonly site: Site;
  readonly expression: Expression;
}

/** In a path, a key that is not known. */
export const ANY = "*";
/** A local that refers to itself would lengthen a path for ever. */
const MAX_PATH = 6;
/** Text that is too ordinary to be hidden wherever it occurs. */
export const PLAIN_WORD: RegExp = /^(?:[a-z_-]{1,12}|[A-Z][a-z]{1,11}|[A-Z_-]{1,6}|\d{1,5})$/;
/** Keys that are stored beside a secret, and whose values are written in many other places. */
export const NEIGHBOURS: RegExp = /(?:^|_)(?:name|user(?:name)?|host|port|engine)$/i;
/** Names of values that are no secret, even when one is written into a secret. */
const LABELS =
  /(?:^|_)(?:(?:user)?name|namespace|env|environment|region|zone|domain|host(?:name)?|port|engine|prefix|project|arn|version|tag|label)s?$/i;
/** Functions whose first argument is a path. */
export const READERS: RegExp = /^(?:core::)?(?:template)?file/;
/** Functions whose arguments are, or are the parts of, their result. Others take keys, paths and formats. */
const CARRIERS =
  /^(?:(?:non)?sensitive|try|coalesce|merge|concat|chomp|trimspace|to(?:string|map|list|set)|(?:json|yaml|base64|url)(?:en|de)code)$/;

/** A piece of a secret, such as the host in a connection string. */
const PIECE: Partial<Flow> = { spread: "never", path: [], whole: false };

/** The site inside a block, which binds `each` if it has `for_each`. */
export function siteOf(place: PlacedModule, body: MergedBody): Site {
  const collection = body.attributes.get("for_each")?.node.value;
  return collection ? { place, iterator: { name: "each", collection, outer: { place } } } : { place };
}

/** Follows secrets back through locals, variables and outputs, to the literals that they are made of. */
export class SecretFlow {
  readonly hidden: Set<Expression> = new Set();
  /** Where evaluation must mark values, so that what is made from them is hidden too. */
  readonly taints: Map<Expression | Declaration, Taint[]> = new Map();
  readonly #known: SecretSet;
  readonly #pending: Flow[] = [];
  readonly #followed = new Set<string>();

  constructor(known: SecretSet) {
    this.#known = known;
  }

  /** Hides an expression and whatever feeds it. It keeps a list, since chains of locals may be long. */
  mark(site: Site, expression: Expression, spread: Spread): void {
    this.#pending.push({ site, expression, path: [], spread, whole: spread !== "never" });
    for (let flow = this.#pending.pop(); flow; flow = this.#pending.pop()) this.#step(flow);
  }

  /** Hides an expression or a variable and what is made from it, but not what feeds it. */
  hide(target: Expression | Declaration, spread: Spread = "never"): void {
    if ("kind" in target) this.hidden.add(target);
    this.#taint(target, { path: [], spread, whole: true });
  }

  #taint(target: Expression | Declaration, { path, spread, whole }: Taint): void {
    const taints = this.taints.get(target) ?? [];
    const same = (each: Taint): boolean =>
      each.spread === spread && each.whole === whole && each.path.join("\0") === path.join("\0");
    if (!taints.some(same)) this.taints.set(target, [...taints, { path, spread, whole }]);
  }

  #step(flow: Flow): void {
    const { site, expression, path, spread } = flow;
    this.#taint(expression, flow);
    const next = (inner: Expression, change: Partial<Flow> = {}): void => {
      this.#pending.push({ ...flow, expression: inner, ...change });
    };
    if (path.length === 0) this.hidden.add(expression);
    switch (expression.kind) {
      case "string":
      case "number": {
        // With a path left, this is text that is decoded, or a neighbour of the secret.
        this.hidden.add(expression);
        const text = expression.kind === "string" ? expression.value : expression.text;
        const spreads = spread === "always" || (spread === "unusual" && !PLAIN_WORD.test(text));
        if (spreads && path.length === 0) this.#known.add(text);
        return;
      }
      case "object":
        for (const { key, value } of expression.items) {
          const name = key.kind === "string" ? key.value : undefined;
          if (path.length === 0)
            next(value, NEIGHBOURS.test(name ?? "") ? PIECE : { whole: spread === "always" });
          else if (path[0] === ANY || name === undefined || name === path[0])
            next(value, { path: path.slice(1) });
        }
        return;
      case "tuple":
        for (const item of expression.items) next(item, { path: path.slice(1) });
        return;
      case "parentheses":
        next(expression.inner);
        return;
      case "conditional":
        next(expression.whenTrue);
        next(expression.whenFalse);
        return;
      case "call": {
        const [map, key, ...rest] = expression.args;
        if (/^(?:lookup|element)$/.test(expression.name) && map && key) {
          next(map, { path: [keyOf(key), ...path] });
          for (const fallback of rest) next(fallback);
        } else if (READERS.test(expression.name)) {
          for (const each of expression.args.slice(1)) next(each, PIECE);
        } else if (!(path.length > 0 && map?.kind === "call" && READERS.test(map.name))) {
          // One key of a decoded file does not make the rest of the file a secret.
          const change = CARRIERS.test(expression.name) ? {} : PIECE;
          for (const each of expression.args) next(each, change);
        }
        return;
      }
      case "template":
        for (const child of childrenOf(expression)) next(child, expression.parts.length === 1 ? {} : PIECE);
        return;
      case "attribute":
      case "index": {
        const reference = asReference(expression);
        const key = expression.kind === "index" ? keyOf(expression.key) : expression.name;
        if (reference) this.#follow(site, reference, flow);
        else next(expression.target, { path: [key, ...path] });
        return;
      }
      default:
        for (const reference of referencesIn(expression))
          this.#follow(site, reference, { ...flow, ...PIECE });
    }
  }

  #follow(site: Site, { root, steps }: Reference, { path: inner, spread, whole }: Taint): void {
    const keys = steps.map((step) =>
      step.kind === "attribute" ? step.name : step.kind === "index" ? keyOf(step.key) : ANY,
    );
    const [name = "", ...path] = [...keys, ...inner].slice(0, MAX_PATH + 1);
    if (!whole && LABELS.test(path.at(-1) ?? name)) return;
    const push = (at: Site, expression: Expression | undefined, rest = path): void => {
      if (expression && expression.kind !== "literal")
        this.#pending.push({ site: at, expression, path: rest, spread, whole });
    };
    for (let bound = site.iterator; bound; bound = bound.outer.iterator) {
      if (bound.name !== root) continue;
      if (name !== "key") push(bound.outer, bound.collection, [ANY, ...path]);
      return;
    }
    const { place } = site;
    const id = JSON.stringify([place.prefix, root, name, path, spread, whole]);
    if (this.#followed.has(id)) return;
    this.#followed.add(id);
    if (root === "local") push({ place }, place.module.locals.get(name)?.node.value);
    else if (root === "var") {
      const variable = place.module.variables.get(name);
      if (variable) this.#taint(variable, { path, spread, whole });
      push({ place }, argument(variable?.body, "default"));
      const call = place.caller?.call.call.body;
      if (place.caller && call) push(siteOf(place.caller.place, call), argument(call, name));
    } else if (root === "module") {
      const child = place.children.get(name);
      const repeated = ["count", "for_each"].some((each) =>
        argument(place.module.calls.get(name)?.body, each),
      );
      const [output = "", ...rest] = path.slice(repeated ? 1 : 0);
      if (child) push({ place: child }, argument(child.module.outputs.get(output)?.body, "value"), rest);
    }
  }
}

/** The expression of a block's argument. */
export function argument(body: MergedBody | undefined, name: string): Expression | undefined {
  return body?.attributes.get(name)?.node.value;
}

function keyOf(expression: Expression): string {
  return expression.kind === "string" ? expression.value : ANY;
}
