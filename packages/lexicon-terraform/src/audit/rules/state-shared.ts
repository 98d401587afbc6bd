import type { AuditRule, FileRange, RuleFinding } from "@chant/core";
import { formatValue, unmarkDeep, type Value } from "@chant/hcl";
import { firstUnknown } from "@chant/hcl/internal";
import type { StateLocation } from "../../graph/location.js";
import { stateLocation } from "../../graph/state-location.js";
import type { TerraformModel } from "../../model.js";
import { headerOf } from "../../module/decode.js";
import type { Module } from "../../module/module.js";
import type { Root } from "../../root/root.js";
import { entriesOf, textOf } from "../../terragrunt/partial.js";
import { nameOf } from "./state-backend.js";
import { isDeployed, rootAnchor, rootOf } from "./state-roots.js";

const NAMED_ROOTS = 3;
/** The arguments that choose an account or a server, where one name may stand for another store. */
const ACCESS =
  /^(?:profile|role_arn|assume_role.*|endpoints?|.*_endpoint|subscription_id|tenant_id|environment|datacenter|host|hostname|config_.*|allowed_account_ids)$/;
const WORKSPACES = /\b(?:terraform|tofu)\.workspace\b|TF_WORKSPACE|"workspace"/;

export const sharedState: AuditRule<TerraformModel> = {
  id: "shared-state",
  category: "State",
  severity: "error",
  recommended: true,
  summary: "Two roots write one state.",
  details: [
    "Each root plans to destroy what the other one made. The usual cause is a folder that was copied with its key.",
    "The rule speaks only when both locations are known in full.",
    "It is quiet for partial backends, for keys that a run can change, for roots that use workspaces,",
    "and for roots that reach their backends through different accounts or servers.",
  ].join(" "),
  hint: "Give each root a key of its own. If they differ by workspace or backendConfig, say so under terraform.roots.",
  *check(target): Iterable<RuleFinding> {
    const { model } = target;
    const root = rootOf(target);
    if (!root) return;
    const location = stateLocation(model, root);
    const { roots, certain } = model.states().writers(location);
    if (!certain || roots.length < 2) return;
    const access = accessOf(model, root, location);
    if (access === undefined) return;
    const others = roots.filter(
      (each) => each.id !== root.id && accessOf(model, each, stateLocation(model, each)) === access,
    );
    const place = placeOf(model, root);
    if (others.length === 0 || !place) return;
    const more = others.length > NAMED_ROOTS ? ` and ${others.length - NAMED_ROOTS} more` : "";
    const list = others.slice(0, NAMED_ROOTS).map(({ id }) => id);
    const message = `${nameOf(root)} writes the same ${location.backend} state as ${list.join(", ")}${more}.`;
    yield { ...place, subject: `state of ${root.id}`, message };
  },
};

function placeOf(model: TerraformModel, root: Root): FileRange | undefined {
  const backend = root.terragrunt ? undefined : model.module(root.dir, root.engine).backend;
  return backend ? { file: backend.file.path, ...headerOf(backend.node) } : rootAnchor(model, root);
}

/** How a root reaches its state, to compare and never to show. Undefined when a run may write elsewhere. */
function accessOf(model: TerraformModel, root: Root, location: StateLocation): string | undefined {
  const unit = root.terragrunt;
  const { backend, host, names, container } = location;
  if (!isDeployed(model, root) || backend === "kubernetes" || (backend === "local" && unit?.source))
    return undefined;
  if ((backend === "consul" || backend === "pg") && host === undefined) return undefined;
  const open = unit?.inAnyEnvironment;
  if (open) {
    const anywhere = stateLocation(model, { ...root, terragrunt: open });
    if (JSON.stringify([anywhere.names, anywhere.container]) !== JSON.stringify([names, container]))
      return undefined;
  }
  const dir = unit ? unit.moduleDir : root.dir;
  const module = dir === undefined ? undefined : model.module(dir, root.engine);
  const scope = model.scope(root, { variables: "repository", defaults: "unknown" });
  const written = module?.backend && scope.top.evaluateBody(module.backend.body);
  if (written && firstUnknown(written)) return undefined;
  const settings = new Map([...entriesOf(written), ...entriesOf(unit?.backend?.config)]);
  const isNamed = (root.workspace ?? root.env.TF_WORKSPACE) !== undefined || backend === "cloud";
  if (!isNamed && (settings.has("workspace_key_prefix") || usesWorkspaces(model, root, module)))
    return undefined;
  const access = [...settings].filter(([name]) => ACCESS.test(name));
  if (access.some(([, value]) => firstUnknown(value))) return undefined;
  const env = Object.entries(root.env).filter(([name]) => !name.startsWith("TF_"));
  return JSON.stringify([
    access.map(([name, value]) => `${name}=${formatValue(unmarkDeep(value))}`).sort(),
    env.sort(),
    root.backendConfig.filter((entry) => ACCESS.test(entry.split("=")[0]?.trim() ?? "")),
    partitionOf(settings.get("region")),
  ]);
}

function usesWorkspaces({ host }: TerraformModel, { terragrunt }: Root, module: Module | undefined): boolean {
  const texts = (terragrunt?.uses ?? []).flatMap(({ use }) => {
    const text = use.kind === "file" && use.path.endsWith(".hcl") ? host.readText(use.path) : undefined;
    return text?.ok ? [text.value] : [];
  });
  return [...texts, ...(module?.files ?? []).map(({ text }) => text)].some((text) => WORKSPACES.test(text));
}

/** A bucket's name is unique only within one partition of AWS. */
function partitionOf(region: Value | undefined): string {
  return /^(?:cn|us-gov|us-iso\w?|eusc)-/.exec(textOf(region) ?? "")?.[0] ?? "";
}
