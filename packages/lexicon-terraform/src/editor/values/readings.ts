import { REDACTED, type SecretSet } from "@chant/core";
import {
  asReference,
  type Block,
  type Expression,
  quoteString,
  referencesIn,
  type Value,
  values,
} from "@chant/hcl";
import { iteratorOf } from "../../module/merge.js";
import type { Declaration, Module } from "../../module/module.js";
import type { ModuleInstance } from "../../scope/module-instance.js";
import { bareRoot } from "../../scope/open-scope.js";
import { hasSecretKey } from "../../scope/references.js";
import type { Bindings, Instance } from "../../scope/scope.js";
import type { FileView } from "../view.js";
import { isSecretText, markLike, scrub } from "./masks.js";
import type { RootValues } from "./root-values.js";
import { type StateStatus, storeOf } from "./store.js";

/** One place where an expression is evaluated. */
export interface Site {
  readonly scope: ModuleInstance;
  readonly bindings: Bindings;
  readonly instance?: Instance;
}

/** What to find out in each place. */
export interface Question {
  /** The blocks whose instances matter, outermost first. */
  readonly blocks: readonly Block[];
  /** It is about a resource itself, so a value over state is the state's own. */
  readonly direct?: boolean;
  configured(site: Site): Value;
  /** The default is `configured`, asked in a scope over the state. */
  recorded?(site: Site, status: StateStatus): Value | undefined;
}

/** The answer in one place. It holds no secret. */
export interface Reading {
  /** The root, and the instances on the way. */
  readonly label: string;
  readonly configured: Value;
  readonly recorded: Value | undefined;
  readonly status: StateStatus;
}

export interface Readings {
  readonly readings: readonly Reading[];
  /** The calls and instances that were not evaluated. */
  readonly rest: number;
}

interface Reach {
  readonly uses: number;
  readonly instances: number;
  serves?(old: RootValues): boolean;
}

/** Asks a question for the first few uses of a view's module. The result can be used for many questions. */
export function reader(view: FileView, reach: Reach): (question: Question) => Readings {
  const store = storeOf(view.session);
  const all = view.uses();
  const uncalled = all.length === 0;
  const uses = uncalled
    ? [{ root: bareRoot(view.module.dir, view.engine), path: [] }]
    : all.slice(0, reach.uses);
  const opened = uses.map(({ root, path }) => ({
    path,
    name: uncalled ? "" : root.id,
    root: store.values(view, root, uncalled, reach.serves),
    status: uncalled ? {} : store.state(root),
  }));
  return (question) => {
    let rest = Math.max(0, all.length - reach.uses);
    const readings = opened.flatMap(({ path, name, root, status }): Reading[] => {
      const { known } = root;
      const sites = (top: ModuleInstance): Map<string, Site> =>
        sitesIn(top, path, question.blocks, view, known);
      const configuredAt = sites(root.configured);
      const recordedAt = status.state ? sites(root.over(status.state)) : new Map<string, Site>();
      // The state may know instances whose keys the configuration cannot tell.
      const labels = [...(recordedAt.size > 0 ? recordedAt : configuredAt).keys()];
      rest += Math.max(0, labels.length - reach.instances);
      return labels.slice(0, reach.instances).map((label) => {
        const [site, over] = [configuredAt.get(label), recordedAt.get(label)];
        const configured = site
          ? question.configured(site)
          : values.unknown("only the state has this instance");
        const recorded =
          over && (question.recorded ? question.recorded(over, status) : question.configured(over));
        return {
          label: `${name}${label}`.trim(),
          configured: scrub(markLike(configured, recorded), known),
          recorded: recorded && scrub(markLike(recorded, configured), known),
          status,
        };
      });
    });
    return { readings, rest };
  };
}

/** The question of an expression's value, inside some blocks. */
export function aboutExpression(view: FileView, blocks: readonly Block[], node: Expression): Question {
  const bound = new Set([
    "each",
    "count",
    ...blocks.filter(({ type }) => type === "dynamic").map(iteratorOf),
  ]);
  const root = asReference(node)?.root;
  return {
    blocks: referencesIn(node).some((each) => bound.has(each.root)) ? blocks : [],
    direct: root === "data" || [...view.module.resources.values()].some(({ type }) => type === root),
    configured: ({ scope, bindings }) => scope.evaluate({ file: view.file, node }, bindings),
  };
}

/** A resource's address in its module, if the block declares one. */
export function addressOf({ type, labels }: Block): string | undefined {
  const name = labels.map(({ value }) => value).join(".");
  return type === "resource" ? name : type === "data" || type === "ephemeral" ? `${type}.${name}` : undefined;
}

function declarationOf(module: Module, block: Block): Declaration | undefined {
  if (block.type === "module") return module.calls.get(block.labels[0]?.value ?? "");
  return module.resources.get(addressOf(block) ?? "");
}

/** Enough to count, and few enough that nested repetition stays cheap. */
const MAX_SITES = 1000;

function sitesIn(
  top: ModuleInstance,
  path: readonly string[],
  blocks: readonly Block[],
  view: FileView,
  known: SecretSet,
): Map<string, Site> {
  let sites: [string, Site][] = [["", { scope: top, bindings: new Map() }]];
  const widen = (next: (site: Site) => [string, Site][]): void => {
    sites = sites
      .flatMap(([label, site]) => next(site).map(([more, inner]): [string, Site] => [label + more, inner]))
      .slice(0, MAX_SITES);
  };
  const instancesOf = (scope: ModuleInstance, declared: Declaration): [string, Instance][] => {
    const instances = scope.instances(declared);
    if (instances.length === 0) return [[" (no instance)", scope.anyInstance(declared)]];
    return instances.map((instance, index) => {
      const { key } = instance;
      if (typeof key !== "string") return [key === undefined ? "" : `[${key}]`, instance];
      const secret = hasSecretKey(instance) || isSecretText(key, known);
      return [secret ? `[${REDACTED} ${index + 1}]` : `[${quoteString(key)}]`, instance];
    });
  };
  for (const name of path) {
    widen(({ scope, bindings }) => {
      const call = scope.node.calls.get(name)?.call;
      return (call ? instancesOf(scope, call) : []).flatMap(([key, instance]): [string, Site][] => {
        const child = scope.childOf(name, instance);
        return child ? [[` module.${name}${key}`, { scope: child, bindings }]] : [];
      });
    });
  }
  for (const [depth, block] of blocks.entries()) {
    if (depth === 0) {
      widen((site) => {
        const declared = declarationOf(site.scope.node.module, block);
        if (!declared) return [["", site]];
        return instancesOf(site.scope, declared).map(([key, instance]) => [
          key && ` ${key.trim()}`,
          { scope: site.scope, bindings: instance.bindings, instance },
        ]);
      });
    } else if (block.type === "dynamic" && blocks[depth + 1]) {
      widen((site) =>
        site.scope
          .blocks({ file: view.file, node: block }, site.bindings)
          .map(({ bindings }, index) => [` ${iteratorOf(block)} ${index + 1}`, { ...site, bindings }]),
      );
    }
  }
  return new Map(sites);
}
