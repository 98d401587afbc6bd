import { isAbsolute, resolve } from "node:path";
import { type JsonValue, redactUrlCredentials } from "@chant/core";
import { type Value, values } from "@chant/hcl";
import { namesSecret } from "../drift/secret-values.js";
import { backendType, recordedBackend } from "../engine/backend.js";
import type { Prepared } from "../engine/prepare.js";
import { projectPath, type Session } from "../engine/session.js";
import { isKnownBackend, locate } from "../graph/location.js";
import { Settings } from "../graph/settings.js";
import { entriesOf, isJsonList, member, textOf } from "../plan/json-access.js";

/** The arguments of a location that the environment may give: backend, argument, variable. */
const FROM_ENVIRONMENT = [
  ["http", "address", "TF_HTTP_ADDRESS"],
  ["pg", "conn_str", "PG_CONN_STR"],
  ["pg", "schema_name", "PG_SCHEMA_NAME"],
  ["pg", "table_name", "PG_TABLE_NAME"],
  ["consul", "address", "CONSUL_HTTP_ADDR"],
  ["kubernetes", "namespace", "KUBE_NAMESPACE"],
  ["cloud", "organization", "TF_CLOUD_ORGANIZATION"],
  ["cloud", "hostname", "TF_CLOUD_HOSTNAME"],
] as const;

/** The path of a local state as the backend has it, or undefined for another backend. */
export function localStatePath(session: Session, prepared: Prepared): string | undefined {
  if (backendType(session) !== "local") return undefined;
  const config = recordedBackend(prepared.dataDir)?.config;
  return session.workspace === "default"
    ? textOf(config, "path") || "terraform.tfstate"
    : `${textOf(config, "workspace_dir") || "terraform.tfstate.d"}/${session.workspace}/terraform.tfstate`;
}

/** Where the state is, without credentials. It is read from what `init` recorded, which is what the engine uses. */
export function backendLocation(session: Session, prepared: Prepared): JsonValue {
  const { model, root, dir, env, workspace } = session;
  const type = backendType(session);
  const path = localStatePath(session, prepared);
  if (path !== undefined) {
    return [type, projectPath(session, resolve(dir, path)) ?? (isAbsolute(path) ? resolve(path) : path)];
  }
  const config = recordedBackend(prepared.dataDir)?.config ?? {};
  if (!isKnownBackend(type)) {
    const plain = entriesOf(config).filter(
      ([name, value]) =>
        typeof value === "string" && !namesSecret(name) && !/role|profile|access_key|_id$/.test(name),
    );
    return [type, plain.map(([name, value]) => [name, redactUrlCredentials(String(value))])];
  }
  const inherited = FROM_ENVIRONMENT.filter(([backend]) => backend === type).map(([, name, variable]) => [
    name,
    env[variable] ?? null,
  ]);
  const settings = new Settings(
    [config, Object.fromEntries(inherited)].map((each) => ({ value: asValue(each) })),
  );
  const where = { top: model.host.root, dir: root.dir, workspace: [workspace] };
  const { container, names, host, tags } = locate(type, settings, where);
  // The same bucket name may exist at another service or in another cluster.
  const service = [
    textOf(member(config, "endpoints"), "s3"),
    ...["endpoint", "storage_custom_endpoint", "host", "config_context"].map((name) => textOf(config, name)),
    host,
  ].map((text) => redactUrlCredentials(text ?? ""));
  return [type, container, names, tags ?? [], service];
}

function asValue(json: JsonValue): Value {
  if (isJsonList(json)) return values.tuple(json.map(asValue));
  if (typeof json !== "object") return values.string(String(json));
  const set = entriesOf(json).filter(([, item]) => item !== null);
  return values.object(new Map(set.map(([name, item]) => [name, asValue(item)])));
}
