import { type DriftReading, type DriftResource, type JsonValue, SecretSet } from "@chant/core";
import { compareText } from "@chant/core/internal";
import {
  compareAddresses,
  configAddressOf,
  formatAddress,
  type InstanceKey,
  type ModuleStep,
  type ResourceInstance,
} from "../address/index.js";
import type { Declaration } from "../module/module.js";
import { objectName } from "../plan/plan.js";
import type { RootTree } from "../root/root.js";
import type { ModuleScope } from "../scope/scope.js";
import { findDeclared } from "./declarations.js";
import { addStateSecrets } from "./known-secrets.js";
import { afterMoves, removalOf } from "./refactorings.js";
import { childScope, Repetitions } from "./repetition.js";
import { type PlainOutputs, showsCredential } from "./secret-values.js";
import { printAddress, Selection } from "./selection.js";
import { recordedInstances } from "./state-instances.js";

/** What `judgeState` looks at. */
interface StateEvidence {
  /** A raw state, as `state pull` prints it. */
  readonly state: JsonValue;
  readonly tree: RootTree;
  /** The evaluation of the tree's root module. */
  readonly scope: ModuleScope;
  readonly plainOutputs?: PlainOutputs;
  /** Only resources in these are reported. Empty means all. */
  readonly targets: readonly string[];
  /** Secrets known from elsewhere, to keep out of instance keys. It is only read. */
  readonly secrets?: SecretSet;
}

interface Row extends Pick<DriftResource, "status" | "action"> {
  readonly address: ResourceInstance;
  readonly previous?: ResourceInstance;
  readonly deposed?: string;
}

const MAX_NAMED_IN_NOTE = 10;

/** Compares declarations with a state. What only a plan can tell goes in a note, and is never called absent. */
export function judgeState({
  state,
  tree,
  scope,
  targets,
  secrets,
  plainOutputs,
}: StateEvidence): DriftReading {
  const selection = Selection.of(targets);
  if ("error" in selection) return selection;
  const recorded = recordedInstances(state);
  if ("error" in recorded) return recorded;
  // No engine looks at the code in this read, and what could not be loaded would go unnoticed.
  const broken = tree.diagnostics.find(({ severity }) => severity === "error");
  if (broken !== undefined) {
    const { message, hint = '"chant build" shows every error.', file, line } = broken;
    return { error: { code: "invalid-root", message, hint, ...(file && { file }), ...(line && { line }) } };
  }

  const comparison = new Comparison(tree, scope, selection);
  for (const { address, deposed } of recorded) comparison.addRecorded(address, deposed);
  comparison.addDeclared(scope, []);

  const own = new SecretSet();
  addStateSecrets(state, own, plainOutputs);
  const isSecret = (key: string): boolean =>
    own.holds(key) || secrets?.holds(key) === true || showsCredential(key);
  const resources = comparison.rows
    .filter((row) => selection.takes(row.address, row.previous))
    .sort((a, b) => compareAddresses(a.address, b.address) || compareText(a.deposed ?? "", b.deposed ?? ""))
    .map(
      ({ address, previous, deposed, ...verdict }): DriftResource => ({
        address: objectName({ address: printAddress(address, isSecret), deposed }),
        ...verdict,
        type: address.type,
        ...(previous && { previousAddress: printAddress(previous, isSecret) }),
        ...findDeclared(tree, address).place,
        attributes: [],
      }),
    );
  const notes = [
    "Declarations were compared with the state. Nothing live was looked at.",
    ...note(
      "Only a plan can tell which instances these should have, because of count or for_each",
      comparison.uncounted,
    ),
    ...note(
      "These modules were not read, so what the state has in them counts as present",
      comparison.unread,
    ),
  ];
  return { resources, notes, ...selection.matched() };
}

class Comparison {
  readonly rows: Row[] = [];
  /** Configuration addresses, which have no keys to hide. */
  readonly uncounted = new Set<string>();
  readonly unread = new Set<string>();
  readonly #tree: RootTree;
  readonly #selection: Selection;
  readonly #present = new Set<string>();
  /** The keys that the state has for each call, by the address of the call in its module instance. */
  readonly #moduleKeys = new Map<string, Set<InstanceKey | undefined>>();
  readonly #repetitions = new Repetitions();
  readonly #scope: ModuleScope;

  constructor(tree: RootTree, scope: ModuleScope, selection: Selection) {
    this.#scope = scope;
    this.#tree = tree;
    this.#selection = selection;
  }

  addRecorded(recorded: ResourceInstance, deposed: string | undefined): void {
    if (deposed !== undefined) {
      this.rows.push({ address: recorded, deposed, status: "undeclared", action: "delete" });
      return;
    }
    const address = this.#declaredAs(afterMoves(this.#tree.top, recorded));
    if (address === undefined) {
      const action = removalOf(this.#tree.top, recorded);
      this.rows.push({ address: recorded, status: "undeclared", ...(action && { action }) });
      return;
    }
    const text = formatAddress(address);
    const moved = text !== formatAddress(recorded);
    this.rows.push({ address, status: "present", ...(moved && { action: "move", previous: recorded }) });
    this.#present.add(text);
    for (const [depth, { name, key }] of address.module.entries()) {
      const call = callAddress(address.module.slice(0, depth), name);
      this.#moduleKeys.set(call, (this.#moduleKeys.get(call) ?? new Set()).add(key));
    }
  }

  addDeclared(scope: ModuleScope, module: readonly ModuleStep[]): void {
    const { node } = scope;
    for (const resource of node.module.resources.values()) {
      const { mode, type, name } = resource;
      if (mode !== "managed") continue;
      const { keys } = this.#repetitions.of(scope, resource);
      const whole = { kind: "resource", module, mode, type, name } as const;
      // It is declared, so a target that names it is no mistake, even if it has no instances.
      if (this.#selection.takes(whole) && keys === undefined)
        this.uncounted.add(formatAddress(configAddressOf(whole)));
      for (const key of keys ?? []) {
        const address = { ...whole, kind: "resource-instance", key } as const;
        if (!this.#present.has(formatAddress(address))) this.rows.push({ address, status: "absent" });
      }
    }
    for (const [name, { call, child }] of node.calls) {
      const { keys } = this.#repetitions.of(scope, call);
      const whole = { kind: "module-instance", module: [...module, { name }] } as const;
      this.#selection.takes(whole);
      if (keys === undefined) this.uncounted.add(formatAddress(configAddressOf(whole)));
      if (child === undefined) this.unread.add(formatAddress(configAddressOf(whole)));
      else {
        for (const key of keys ?? this.#moduleKeys.get(callAddress(module, name)) ?? []) {
          const inner = childScope(scope, { name, key });
          if (inner !== undefined) this.addDeclared(inner, [...module, { name, key }]);
        }
      }
    }
  }

  /** The declared instance that a recorded one stands for, if there can be one. */
  #declaredAs(address: ResourceInstance): ResourceInstance | undefined {
    const { unseen, resource } = findDeclared(this.#tree, address);
    let scope: ModuleScope | undefined = this.#scope;
    const fits = (block: Declaration | undefined, key: InstanceKey | undefined): boolean => {
      if (scope === undefined || block === undefined) return unseen;
      const { kind, keys } = this.#repetitions.of(scope, block);
      return typeof key === kind && (keys?.has(key) ?? true);
    };
    for (const step of address.module) {
      if (!fits(scope?.node.calls.get(step.name)?.call, step.key)) return undefined;
      scope = scope && childScope(scope, step);
    }
    if (fits(resource, address.key)) return address;
    // The engines move a resource by themselves when it gains or loses `count`.
    if (address.key !== undefined && address.key !== 0n) return undefined;
    const key = address.key === undefined ? 0n : undefined;
    return fits(resource, key) ? { ...address, key } : undefined;
  }
}

function callAddress(module: readonly ModuleStep[], name: string): string {
  return formatAddress({ kind: "module-instance", module: [...module, { name }] });
}

function note(lead: string, addresses: ReadonlySet<string>): string[] {
  if (addresses.size === 0) return [];
  const named = [...addresses].sort(compareText).slice(0, MAX_NAMED_IN_NOTE);
  const more = addresses.size > named.length ? ` and ${addresses.size - named.length} more` : "";
  return [`${lead}: ${named.join(", ")}${more}.`];
}
