import {
  type Diagnostic,
  hasErrors,
  type ModuleDescription,
  type ModuleOutput,
  type PackageContext,
  sortDiagnostics,
} from "@chant/core";
import { compareText } from "@chant/core/internal";
import { redactDiagnostic } from "../build/redaction.js";
import type { TerraformModel } from "../model.js";
import { isSensitive } from "../module/flags.js";
import type { Declaration, Module } from "../module/module.js";
import { callArgument } from "../root/call-argument.js";
import { engineChooser } from "../root/engine-choice.js";
import { redactSource } from "../source/redact.js";
import { packageContents } from "./contents.js";
import { examplesOf } from "./examples.js";
import { inputOf } from "./inputs.js";
import { proseOf, type Reading, startReading } from "./reading.js";
import { readmeOf, summaryOf } from "./readme.js";
import { providersOf, requirementsOf } from "./requirements.js";

/** A module's interface and docs. With any error there is no description, since it could be short of the truth. */
export function describeModule(
  model: TerraformModel,
  dir: string,
  context: PackageContext,
): { description?: ModuleDescription; diagnostics: Diagnostic[] } {
  const module = moduleIn(model, dir);
  if (!module.complete || hasErrors(module.diagnostics)) {
    const diagnostics = module.diagnostics.map(
      (each): Diagnostic => (hasErrors(module.diagnostics) ? each : { ...each, severity: "error" }),
    );
    return { diagnostics };
  }
  if (module.files.length === 0) return { diagnostics: [] };

  const reading = startReading(module);
  const sources = new Set(packageContents(model, dir, context).files.map((file) => file.source));
  const packed = (path: string): boolean => {
    const real = model.host.realPath(path);
    return real.ok && sources.has(real.value);
  };
  const readme = readmeOf(model.host, reading, packed);
  const description: ModuleDescription = {
    summary: summaryOf(readme ?? ""),
    inputs: byName(module.variables).map((each) => inputOf(reading, each)),
    outputs: byName(module.outputs).map((each) => outputOf(reading, each)),
    requirements: requirementsOf(reading),
    providers: providersOf(module),
    resources: [...module.resources.values()]
      .map(({ mode, type, name }) => ({ kind: mode === "managed" ? "resource" : mode, type, name }))
      .sort(
        (a, b) => compareText(b.kind, a.kind) || compareText(a.type, b.type) || compareText(a.name, b.name),
      ),
    calls: byName(module.calls).map((each) => callOf(reading, each)),
    ...(readme !== undefined && { readme }),
    examples: examplesOf(model.host, reading, packed),
  };
  const diagnostics = sortDiagnostics(
    reading.diagnostics.map((each) => redactDiagnostic(each, reading.known)),
  );
  return hasErrors(diagnostics) ? { diagnostics } : { description, diagnostics };
}

function moduleIn(model: TerraformModel, dir: string): Module {
  const { engine } = engineChooser({ ...model, modules: { load: model.module } })(dir);
  const module = model.module(dir, engine);
  // A project that runs Terraform may still publish a module that is all `.tofu` files.
  return module.files.length > 0 ? module : model.module(dir, "opentofu");
}

function byName(declarations: ReadonlyMap<string, Declaration>): Declaration[] {
  return [...declarations.values()].sort((a, b) => compareText(a.name, b.name));
}

function outputOf(reading: Reading, output: Declaration): ModuleOutput {
  const deprecated = proseOf(reading, output, "deprecated");
  return {
    name: output.name,
    description: proseOf(reading, output, "description"),
    sensitive: isSensitive(output),
    ...(deprecated && { deprecated }),
  };
}

function callOf({ module, known }: Reading, call: Declaration): ModuleDescription["calls"][number] {
  const [source, version] = (["source", "version"] as const).map((name) => {
    const value = callArgument({ module }, call, name);
    if (!value) return undefined;
    if (!("text" in value)) return "(computed)";
    return known.redactText(name === "source" ? redactSource(value.text) : value.text);
  });
  return { name: call.name, source: source ?? "", ...(version !== undefined && { version }) };
}
