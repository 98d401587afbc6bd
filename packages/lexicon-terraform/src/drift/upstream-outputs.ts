import { join, resolve } from "node:path";
import { isJsonObject, type JsonValue, type SecretSet, stringifyJson } from "@chant/core";
import { type Value, values } from "@chant/hcl";
import { jsonObjectIfAny, readTextIfAny } from "../engine/optional-file.js";
import type { Session } from "../engine/session.js";
import { locate } from "../graph/location.js";
import { Settings } from "../graph/settings.js";
import type { TerraformModel } from "../model.js";
import { entriesOf, member, textOf } from "../plan/json-access.js";
import type { Root } from "../root/root.js";
import { Derivations } from "./derivations.js";
import { addStateSecrets, isSensitive } from "./known-secrets.js";
import { NO_PLAIN_OUTPUTS, type PlainOutputs, untyped } from "./secret-values.js";

/** Where a `terraform_remote_state` read from, as the engine recorded it. */
interface Upstream {
  readonly backend: string | undefined;
  readonly config: JsonValue;
  readonly workspace: string;
}

/**
 * Tells plain outputs by the upstream's local state, whose own secrets it adds to `secrets`, or else by
 * the code of the root that certainly writes that state.
 */
export function plainOutputsOf(
  session: Pick<Session, "model" | "root" | "dir">,
  secrets: SecretSet,
): PlainOutputs {
  const { model, root, dir } = session;
  const find = ({ backend, config, workspace }: Upstream): string[] => {
    if (backend === "local") return plainInState(localStateFile(dir, config, workspace), secrets);
    const where = { top: model.host.root, dir: root.dir, workspace: [workspace] };
    const { roots, certain } = model
      .states()
      .writers(locate(backend, new Settings([{ value: asValue(config) }]), where));
    const [first = [], ...others] = certain ? roots.map((writer) => plainInCode(model, writer)) : [];
    return first.filter((name) => others.every((names) => names.includes(name)));
  };
  const known = new Map<string, ReadonlySet<string>>();
  return (attributes) => {
    const backend = textOf(attributes, "backend");
    const config = untyped(member(attributes, "config"));
    const workspace = textOf(attributes, "workspace") ?? "default";
    const key = stringifyJson([backend ?? null, config, workspace]);
    const names = known.get(key) ?? new Set(find({ backend, config, workspace }));
    known.set(key, names);
    return names;
  };
}

function plainInState(file: string, secrets: SecretSet): string[] {
  const state = jsonObjectIfAny(readTextIfAny(file)) ?? {};
  // An output may hold a secret that lost its mark on the way.
  addStateSecrets(state, secrets);
  return entriesOf(state.outputs).flatMap(([name, output]) =>
    member(output, "sensitive") === true ? [] : [name],
  );
}

/** What a root passes on from another has lost its mark there, so it does not count as plain. */
function plainInCode(model: TerraformModel, root: Root): string[] {
  if (root.terragrunt?.dependencies.some(({ name }) => name !== undefined)) return [];
  const { top } = model.tree(root);
  if (!top.module.complete) return [];
  const derivations = new Derivations([], NO_PLAIN_OUTPUTS);
  return [...top.module.outputs]
    .filter(
      ([, output]) =>
        !isSensitive(output) && !derivations.reaches([top], output.body, ["value"], () => false),
    )
    .map(([name]) => name);
}

function localStateFile(dir: string, config: JsonValue, workspace: string): string {
  return resolve(
    dir,
    workspace === "default"
      ? (textOf(config, "path") ?? "terraform.tfstate")
      : join(textOf(config, "workspace_dir") ?? "terraform.tfstate.d", workspace, "terraform.tfstate"),
  );
}

/** Only strings and objects say where a state is. */
function asValue(json: JsonValue): Value {
  if (typeof json === "string") return values.string(json);
  if (!isJsonObject(json)) return values.unknown("it is no text");
  return values.object(
    entriesOf(json).flatMap(([key, item]) => (item === null ? [] : [[key, asValue(item)] as const])),
  );
}
