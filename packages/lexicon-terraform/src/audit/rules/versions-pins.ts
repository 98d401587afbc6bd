import type { AuditTarget, RuleFinding } from "@chant/core";
import type { Value } from "@chant/hcl";
import type { TerraformModel } from "../../model.js";
import {
  identifyModule,
  pinInConstraint,
  pinInSource,
  UNPINNED,
  type WrittenPin,
} from "../../pins/identity.js";
import type { ModuleIdentity } from "../../pins/pin.js";
import { GAP, TerragruntScope } from "../../pins/terragrunt-trace.js";
import { textOf } from "../../pins/trace.js";
import { argumentOf } from "../../scope/variables.js";
import { allBlocks, isComplete, strongest } from "../../terragrunt/merged.js";
import { placedModules } from "./state-modules.js";
import { unitConfig } from "./state-roots.js";

/** One use of a remote module, whose version is known or known to be absent. */
export interface UsedPin extends Pick<WrittenPin, "style" | "version"> {
  readonly kind: ModuleIdentity["kind"];
  /** How a message starts. It leaves the address out, which may hold a credential. */
  readonly name: string;
  readonly place: Omit<RuleFinding, "message">;
}

/** The pins of a target's module calls. */
export function callPins(target: AuditTarget<TerraformModel>): UsedPin[] {
  const pins: UsedPin[] = [];
  for (const { module, scope, callers } of target.once(placedModules)) {
    // An override file that was not read may set the version.
    for (const [name, { call, source }] of module.complete ? scope.node.calls : []) {
      const sourceAt = source?.kind === "local" ? undefined : argumentOf(call, "source");
      const text = sourceAt && textOf(scope.evaluate(sourceAt));
      const kind = text === undefined ? undefined : identifyModule(text)?.kind;
      if (!sourceAt || text === undefined || !kind) continue;
      const versionAt = kind === "registry" ? argumentOf(call, "version") : undefined;
      const pin = versionAt ? inVersion(scope.evaluate(versionAt)) : pinInSource(text);
      if (!pin) continue;
      const { file, node } = versionAt ?? sourceAt;
      const place = {
        file: file.path,
        start: node.start,
        end: node.end,
        subject: `module.${name}`,
        ...(file === call.file && { within: call.node }),
        ...(node.kind !== "string" && { callers }),
      };
      pins.push({ kind, name: `The module "${name}"`, style: pin.style, version: pin.version, place });
    }
  }
  return pins;
}

function inVersion(value: Value): WrittenPin | undefined {
  if (value.kind === "null") return UNPINNED;
  const text = textOf(value);
  return text === undefined ? undefined : pinInConstraint(text);
}

/** The pin of a Terragrunt unit's `terraform.source`. */
export function sourcePin(target: AuditTarget<TerraformModel>): UsedPin | undefined {
  const top = target.once(unitConfig);
  const blocks = top && isComplete(top) ? allBlocks(top, "terraform") : [];
  const winner = strongest(blocks, "source");
  if (!winner) return undefined;
  const { config, node } = winner;
  const { scope, at } = new TerragruntScope(config).definition(node.value);
  const text = textOf(scope.evaluate(at)) ?? GAP;
  const module = identifyModule(text);
  // A gap anywhere but in the credentials may hold the version.
  if (!module || text.replace(/:\/\/[^/]*@/, "").includes(GAP) || /^(?:git::)?file:/.test(text))
    return undefined;
  if (module.kind === "registry" && !text.startsWith("tfr:")) return undefined;
  const { style, version } = pinInSource(text);
  const within = blocks.find(
    (each) => each.config === config && each.node.body.attributes.includes(node),
  )?.node;
  const { start, end } = node.value;
  const place = {
    file: config.file.source.path,
    start,
    end,
    subject: "terraform.source",
    ...(within && { within }),
  };
  return { kind: module.kind, name: "The Terragrunt source", style, version, place };
}
