import { posix } from "node:path";
import { type Environment, type JsonValue, parseJson, SecretSet } from "@chant/core";
import { type Attribute, type Block, parseHcl } from "@chant/hcl";
import type { Session } from "../engine/session.js";
import type { TerraformModel } from "../model.js";
import { isAutomaticVariables } from "../module/file-selection.js";
import type { Declaration, Module } from "../module/module.js";
import { entriesOf, itemsOf, member, nestsDeeper, textOf } from "../plan/json-access.js";
import type { ModuleNode, Root } from "../root/root.js";
import { literalOf } from "./literals.js";
import {
  addNamedSecrets,
  NO_PLAIN_OUTPUTS,
  namesSecret,
  type PlainOutputs,
  REMOTE_STATE,
  secretOutputs,
  untyped,
} from "./secret-values.js";

const CREDENTIAL_VARIABLE = /^(?:TF_TOKEN_.+|TF_ENCRYPTION|AWS_ACCESS_KEY_ID|PG_CONN_STR)$/;
const URL_PASSWORD = /:\/\/[^\s/:@]*:([^\s/]+)@/g;
const ASSIGNMENT = /^[\s{,]*"?([\w-]+)"?\s*[=:]/;
const QUOTED = /"((?:[^"\\\n]|\\.)*)"?/g;

/**
 * The secrets that a root is run with, as far as files and the environment show them. An engine quotes
 * these in its errors, so they are gathered before it starts, and from broken files too.
 */
export function secretsOfRoot(
  model: TerraformModel,
  root: Root,
  env: Environment,
  secrets: SecretSet = new SecretSet(),
): SecretSet {
  const { top } = model.tree(root);
  addModuleSecrets(top, secrets, new Set());

  const isSecretInput = (name: string): boolean => isSensitive(top.module.variables.get(name));
  for (const [name, value] of [...Object.entries(env), ...Object.entries(root.env)]) {
    if (value === undefined) continue;
    const input = name.startsWith("TF_VAR_") ? name.slice("TF_VAR_".length) : undefined;
    if (input === undefined) {
      // PWD is the shell's working folder.
      if (name !== "PWD") addSetting(name, value, CREDENTIAL_VARIABLE.test(name), secrets);
      if (name === "TF_ENCRYPTION") addFileSecrets(value, false, () => false, secrets);
      continue;
    }
    addSetting(input, value, isSecretInput(input), secrets);
    if (/^\s*[[{]/.test(value))
      addFileSecrets(`value = ${value}`, false, () => isSecretInput(input), secrets);
  }

  const listing = model.host.list(root.dir);
  const automatic = (listing.ok ? listing.value : []).filter(({ name }) => isAutomaticVariables(name));
  const files = [...automatic.map(({ name }) => posix.join(root.dir, name)), ...root.varFiles];
  for (const setting of root.backendConfig) {
    const [, name, value] = /^([^=]+)=(.*)$/s.exec(setting) ?? [];
    if (name === undefined || value === undefined) files.push(posix.join(root.dir, setting));
    else addSetting(name, value, false, secrets);
  }
  for (const file of files) {
    const text = model.host.readText(file);
    if (text.ok) addFileSecrets(text.value, file.endsWith(".json"), isSecretInput, secrets);
  }
  return secrets;
}

/** Adds the secrets of Terragrunt's copy of a unit, which has its inputs in the environment and in `-var`. */
export function addSessionSecrets({ model, root, env, variables }: Session, secrets: SecretSet): void {
  const given = variables.flatMap((flag) => {
    const [, name, value] = /^-var=([^=]+)=(.*)$/s.exec(flag) ?? [];
    return value === undefined ? [] : [[`TF_VAR_${name}`, value] as const];
  });
  secretsOfRoot(model, { ...root, env: Object.fromEntries(given) }, env, secrets);
}

/** Adds what the inputs, locals and backend of a Terragrunt unit name as secret. */
export function addSettingsSecrets(settings: JsonValue, secrets: SecretSet): void {
  if (nestsDeeper(settings)) return;
  const backend = member(member(settings, "remote_state"), "config");
  for (const values of [member(settings, "inputs"), member(settings, "locals"), backend]) {
    for (const [name, value] of entriesOf(values)) addSetting(name, value, false, secrets);
  }
}

/** Adds what a raw state marks or names as secret, and the outputs that it read from other roots. */
export function addStateSecrets(
  state: JsonValue,
  secrets: SecretSet,
  plain: PlainOutputs = NO_PLAIN_OUTPUTS,
): void {
  if (nestsDeeper(state)) return;
  for (const [name, output] of entriesOf(member(state, "outputs"))) {
    const value = member(output, "value") ?? null;
    if (member(output, "sensitive") === true) secrets.addValue(value);
    addNamedSecrets({ [name]: value }, secrets);
  }
  for (const resource of itemsOf(member(state, "resources"))) {
    for (const instance of itemsOf(member(resource, "instances"))) {
      const attributes = member(instance, "attributes");
      addNamedSecrets(attributes, secrets);
      if (textOf(resource, "type") === REMOTE_STATE) secrets.addValue(secretOutputs(attributes, plain));
      for (const path of itemsOf(member(instance, "sensitive_attributes"))) {
        secrets.addValue(itemsOf(path).reduce(followStep, attributes ?? null));
      }
    }
  }
}

function followStep(value: JsonValue, step: JsonValue): JsonValue {
  const key = untyped(member(step, "value"));
  return typeof key === "string" || typeof key === "number" ? untyped(member(value, key)) : null;
}

function addModuleSecrets(node: ModuleNode, secrets: SecretSet, seen: Set<Module>): void {
  const { module } = node;
  if (seen.has(module)) return;
  seen.add(module);
  for (const [name, variable] of module.variables) {
    addSetting(
      name,
      literalOf(variable.body.attributes.get("default")?.node.value),
      isSensitive(variable),
      secrets,
    );
  }
  for (const { body } of [
    ...module.providers.values(),
    ...module.resources.values(),
    module.backend ?? [],
  ].flat()) {
    addBodySecrets([...body.attributes.values()].map(nodeOf), body.blocks.map(nodeOf), secrets);
  }
  addBodySecrets([...module.locals.values()].map(nodeOf), module.otherBlocks.map(nodeOf), secrets);
  for (const { call, child } of node.calls.values()) {
    for (const [name, { node: argument }] of call.body.attributes) {
      addSetting(name, literalOf(argument.value), isSensitive(child?.module.variables.get(name)), secrets);
    }
    if (child !== undefined) addModuleSecrets(child, secrets, seen);
  }
}

function addBodySecrets(
  attributes: readonly Attribute[],
  blocks: readonly Block[],
  secrets: SecretSet,
): void {
  for (const { name, value } of attributes) {
    const wrapped = value.kind === "call" && value.name === "sensitive";
    addSetting(name, literalOf(wrapped ? value.args[0] : value), wrapped, secrets);
  }
  for (const { body } of blocks) addBodySecrets(body.attributes, body.blocks, secrets);
}

function addSetting(name: string, value: JsonValue, sensitive: boolean, secrets: SecretSet): void {
  if (sensitive || (typeof value === "string" && value.length > 3 && namesSecret(name)))
    secrets.addValue(value);
  else if (typeof value !== "string") addNamedSecrets(value, secrets);
  else for (const [, password] of value.matchAll(URL_PASSWORD)) secrets.add(password ?? "");
}

function addFileSecrets(
  text: string,
  json: boolean,
  isSecret: (name: string) => boolean,
  secrets: SecretSet,
): void {
  const settings = json ? jsonSettings(text) : nativeSettings(text, secrets);
  for (const [name, value] of settings ?? []) addSetting(name, value, isSecret(name), secrets);
  if (settings !== undefined) return;

  // The tree of a broken file may lack the very line that the engine will quote, so lines are read as text.
  let secret = false;
  let topLevel = false;
  for (const line of text.split(/\r?\n/)) {
    const assignment = ASSIGNMENT.exec(line);
    const name = assignment?.[1] ?? /^\s*([\w-]+)\s/.exec(line)?.[1];
    if (name !== undefined && (assignment !== null || isSecret(name))) {
      if (!/^\s/.test(line) || isSecret(name)) topLevel = isSecret(name);
      secret = topLevel || namesSecret(name);
    }
    // A one-line JSON file has all its values on the line that is quoted.
    if (!secret && !json && assignment !== null) continue;
    const rest = line.slice(assignment?.[0].length ?? 0).trim();
    if (/[\p{L}\p{N}]/u.test(rest) && (secret || !rest.startsWith("#"))) secrets.add(rest);
    for (const [, quoted] of rest.matchAll(QUOTED)) secrets.add(quoted ?? "");
  }
}

function nativeSettings(text: string, secrets: SecretSet): [string, JsonValue][] | undefined {
  const { body, diagnostics } = parseHcl(text);
  addBodySecrets(body.attributes, body.blocks, secrets);
  // An unquoted value or a template parses, but the engine refuses it here and quotes the line.
  const literal = body.attributes.every(
    ({ value }) => value.kind === "literal" || literalOf(value) !== null || value.kind === "unary",
  );
  if (diagnostics.length > 0 || !literal) return undefined;
  return body.attributes.map(({ name, value }) => [name, literalOf(value)]);
}

function jsonSettings(text: string): [string, JsonValue][] | undefined {
  try {
    const document = parseJson(text.replace(/^\uFEFF/, ""));
    return nestsDeeper(document) ? undefined : entriesOf(document);
  } catch {
    return undefined;
  }
}

/** Anything but a plain `false` counts. */
export function isSensitive(variable: Declaration | undefined): boolean {
  return ["sensitive", "ephemeral"].some((flag) => {
    const value = variable?.body.attributes.get(flag)?.node.value;
    return value !== undefined && String(literalOf(value)) !== "false";
  });
}

function nodeOf<Node>({ node }: { readonly node: Node }): Node {
  return node;
}
