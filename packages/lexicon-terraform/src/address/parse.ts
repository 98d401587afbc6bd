import {
  type AbsoluteResource,
  type ConfigAddress,
  configAddressOf,
  type ModuleStep,
  type ResourceInstance,
  type ResourceMode,
  type Target,
} from "./address.js";
import { type AddressResult, failure, type Range } from "./result.js";
import { type KeyStep, readSteps, type Step } from "./steps.js";

/** Reads what `-target` takes: a module instance, a resource or one instance. No key means every instance. */
export function parseTarget(text: string): AddressResult<Target> {
  const result = read(text);
  return result.ok ? { ok: true, value: result.value.target } : result;
}

/** Reads a whole resource. Its modules may have keys; the resource may not. */
export function parseAbsoluteResource(text: string): AddressResult<AbsoluteResource> {
  const result = read(text);
  if (!result.ok) return result;
  const { target, keys, range } = result.value;
  if (target.kind === "resource") return { ok: true, value: target };
  if (target.kind === "module-instance") return resourceRequired(range);
  const message = "A whole resource is needed here, not one of its instances.";
  return failure("key-not-allowed", keys.at(-1) ?? range, message, "Remove the key.");
}

/** Reads one instance, as plans and states name it. No key means the instance that has none. */
export function parseResourceInstance(text: string): AddressResult<ResourceInstance> {
  const result = read(text);
  if (!result.ok) return result;
  const { target, range } = result.value;
  if (target.kind === "module-instance") return resourceRequired(range);
  return { ok: true, value: { ...target, kind: "resource-instance" } };
}

/** Reads the address of a `module` or resource block, which has no key anywhere. */
export function parseConfigAddress(text: string): AddressResult<ConfigAddress> {
  const result = read(text);
  if (!result.ok) return result;
  const [key] = result.value.keys;
  if (key === undefined) return { ok: true, value: configAddressOf(result.value.target) };
  return failure(
    "key-not-allowed",
    key,
    "A configuration address names a block, so it has no keys.",
    "Remove the key.",
  );
}

function resourceRequired(range: Range): AddressResult<never> {
  const hint = "Add the resource's type and name, as in module.network.aws_vpc.main.";
  return failure("resource-required", range, "A resource is needed here, not a module.", hint);
}

interface Reading {
  readonly target: Target;
  readonly keys: readonly KeyStep[];
  readonly range: Range;
}

function read(text: string): AddressResult<Reading> {
  const result = readSteps(text);
  if (!result.ok) return result;
  const steps = result.value;
  const target = readTarget(steps);
  if (!target.ok) return target;
  const keys = steps.filter((step) => step.kind === "key");
  return { ok: true, value: { target: target.value, keys, range: rangeOf(steps) } };
}

function readTarget(steps: readonly Step[]): AddressResult<Target> {
  const module: ModuleStep[] = [];
  let at = 0;
  while (nameOf(steps[at]) === "module") {
    const name = nameOf(steps[at + 1]);
    if (name === undefined) {
      const range = steps[at + 1] ?? rangeOf(steps.slice(at));
      return failure("missing-module-name", range, 'A name must follow "module".', "Write module.NAME.");
    }
    const next = steps[at + 2];
    module.push(next?.kind === "key" ? { name, key: next.key } : { name });
    at += next?.kind === "key" ? 3 : 2;
  }
  if (at === steps.length) return { ok: true, value: { kind: "module-instance", module } };
  return readResource(module, steps.slice(at));
}

function readResource(module: readonly ModuleStep[], steps: readonly Step[]): AddressResult<Target> {
  const first = nameOf(steps[0]);
  const mode: ResourceMode = first === "data" || first === "ephemeral" ? first : "managed";
  // Terraform allows "resource." before a type. To OpenTofu, "resource.x" has the type "resource".
  const prefixed = mode !== "managed" || (first === "resource" && nameOf(steps[2]) !== undefined);
  const [type, name, key, ...extra] = prefixed ? steps.slice(1) : steps;
  const noun = mode === "data" ? "data source" : "resource";
  const form = `Write ${mode === "managed" ? "" : `${mode}.`}TYPE.NAME.`;

  if (type === undefined)
    return failure("missing-type", rangeOf(steps), `The ${noun} type is missing.`, form);
  if (type.kind === "key") {
    const code = mode === "data" ? "index-for-data-source-type" : "index-for-resource-type";
    return failure(code, type, `Expected a ${noun} type, not a key.`, form);
  }
  if (name === undefined)
    return failure("missing-name", rangeOf(steps), `The ${noun} name is missing.`, form);
  if (name.kind === "key")
    return failure("index-for-name", name, `Expected a ${noun} name, not a key.`, form);

  const resource = { module, mode, type: type.name, name: name.name };
  if (key === undefined) return { ok: true, value: { kind: "resource", ...resource } };
  if (key.kind === "name") {
    const hint = `Write a key as ["${key.name}"]. An address cannot name an attribute.`;
    return failure("key-outside-brackets", key, `Only a key in brackets can follow a ${noun} name.`, hint);
  }
  if (extra.length > 0) {
    const hint = "An address ends at the instance. It cannot name an attribute.";
    return failure("extra-after-key", rangeOf(extra), "Nothing can follow the key.", hint);
  }
  return { ok: true, value: { kind: "resource-instance", ...resource, key: key.key } };
}

function nameOf(step: Step | undefined): string | undefined {
  return step?.kind === "name" ? step.name : undefined;
}

function rangeOf(steps: readonly Step[]): Range {
  return { start: steps[0]?.start ?? 0, end: steps.at(-1)?.end ?? 0 };
}
