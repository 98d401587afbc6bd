import { type Diagnostic, joinPath, parentOf } from "@chant/core";
import { CALL_SETTINGS } from "../module/call-settings.js";
import { isAutomaticVariables } from "../module/file-selection.js";
import type { Declaration, Module } from "../module/module.js";
import { parseValues } from "../module/parse-file.js";
import type { TerragruntUnit } from "../terragrunt/unit.js";
import type { Upgrade } from "./preflight.js";

/** The `module` block of a pin, and the module that holds it. */
export function callOf({ model, root, pin }: Upgrade): { module: Module; call: Declaration } | undefined {
  const module = model.module(parentOf(pin.callFile), root.engine);
  const call = module.calls.get(pin.call.slice(pin.call.lastIndexOf(".") + 1));
  return call && { module, call };
}

/** Warns of required inputs that a use does not pass, and of removed ones that it does. */
export function checkInputs(upgrade: Upgrade): Diagnostic[] {
  const { pin, root } = upgrade;
  if (pin.call === "") return root.terragrunt ? checkUnit(upgrade, root.terragrunt) : [];
  const call = callOf(upgrade)?.call;
  if (!call) return [];
  const passed = new Set([...call.body.attributes.keys()].filter((name) => !CALL_SETTINGS.has(name)));
  const declared = new Set(upgrade.after.inputs.map((input) => input.name));
  const warn = warningAt(upgrade, `module.${call.name}`, pin.callFile, pin.callLine);
  return [
    ...upgrade.after.inputs
      .filter((input) => input.required && !passed.has(input.name))
      .map(({ name }) => warn.missing(name)),
    ...[...passed].filter((name) => !declared.has(name)).map((name) => warn.removed(name)),
  ];
}

function checkUnit(upgrade: Upgrade, unit: TerragruntUnit): Diagnostic[] {
  const { pin, root, before, after } = upgrade;
  const { passed, complete } = givenTo(upgrade, unit);
  const warn = warningAt(upgrade, root.id, unit.file, pin.callFile === unit.file ? pin.callLine : 1);
  // What was required already reaches the unit somehow, perhaps from the environment of CI.
  const wasRequired = new Set(before?.inputs.filter((input) => input.required).map((input) => input.name));
  const declared = new Set(after.inputs.map((input) => input.name));
  return [
    ...after.inputs
      .filter(({ name, required }) => required && !wasRequired.has(name) && !passed.has(name))
      .map(({ name }) => warn.missing(name, complete)),
    // Shared inputs hold many names that this module never took.
    ...(before?.inputs ?? [])
      .filter(({ name }) => passed.has(name) && !declared.has(name))
      .map(({ name }) => warn.removed(name)),
  ];
}

function givenTo({ model, root }: Upgrade, unit: TerragruntUnit): { passed: Set<string>; complete: boolean } {
  const { inputs } = unit;
  const known = inputs.kind === "object" || inputs.kind === "map";
  const entries = known ? inputs.entries : inputs.kind === "unknown" ? inputs.attributes : undefined;
  const passed = new Set(
    [...(entries ?? [])].flatMap(([name, value]) => (value.kind === "null" ? [] : [name])),
  );
  for (const name of Object.keys(root.env)) if (name.startsWith("TF_VAR_")) passed.add(name.slice(7));
  const listing = model.host.list(root.dir);
  const automatic = (listing.ok ? listing.value : []).filter(({ name }) => isAutomaticVariables(name));
  for (const path of [
    ...automatic.map(({ name }) => joinPath(root.dir, name)),
    ...unit.varFiles,
    ...root.varFiles,
  ]) {
    const text = model.host.readText(path);
    if (!text.ok) continue;
    const { body } = parseValues(path, text.value);
    for (const { name } of body.attributes) passed.add(name);
  }
  return { passed, complete: known };
}

function warningAt(
  { pin, version }: Upgrade,
  user: string,
  file: string,
  line: number,
): { missing(name: string, certain?: boolean): Diagnostic; removed(name: string): Diagnostic } {
  const place = { severity: "warning", file, line } as const;
  const target = `${pin.module.display} ${version}`;
  return {
    missing: (name, certain = true) => ({
      ...place,
      code: "input-required",
      message: `${target} requires the input "${name}", which ${user} ${certain ? "does" : "may"} not pass.`,
      hint: "Add it on the wave's branch before you merge.",
    }),
    removed: (name) => ({
      ...place,
      code: "input-removed",
      message: `${target} has no input "${name}", which ${user} passes.`,
      hint: "Remove it on the wave's branch before you merge.",
    }),
  };
}
