import { basename, isAbsolute, posix } from "node:path";
import { type JsonValue, REDACTED } from "@chant/core";
import type { TerraformModel } from "../../model.js";
import type { Root } from "../../root/root.js";

/** What a command for a root is made from. */
export interface CommandContext {
  readonly model: TerraformModel;
  readonly root: Root;
  /** The workspace that was read. */
  readonly workspace: string;
  /** The raw state that was read. It is not redacted. */
  readonly state?: JsonValue | undefined;
  isSecret(text: string): boolean;
}

// Only these values are printed. Any other may be a secret that nothing marks as one.
const PLAIN_VARIABLE =
  /^(?:AWS_(?:PROFILE|REGION|DEFAULT_REGION)|GOOGLE_(?:PROJECT|REGION)|ARM_(?:SUBSCRIPTION|TENANT)_ID|TF_DATA_DIR)$/;
const PLAIN_SETTING =
  /^(?:bucket|key|region|path|prefix|profile|encrypt|dynamodb_table|use_lockfile|workspace_key_prefix|(?:container|storage_account|resource_group)_name)$/;

/** One word for a POSIX shell. */
export function shellWord(text: string): string {
  return /^[\w@%+:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** Makes the command that applies one resource of a root, or nothing where none can be printed safely. */
export function applyCommands(context: CommandContext): (address: string) => string | undefined {
  const { root } = context;
  const start = [...variablesOf(context), ...programOf(context)].join(" ");
  const varFiles = root.varFiles.map(
    (file) =>
      ` -var-file=${root.terragrunt || isAbsolute(file) || `${root.dir}/${file}`.includes("../") ? fromAnywhere(file) : shellWord(posix.relative(`/${root.dir}`, `/${file}`))}`,
  );
  // Roots can share a folder, which may be initialised for another one's state.
  const settings = root.backendConfig.map((setting) => `-backend-config=${settingOf(setting, context)}`);
  const init = settings.length > 0 ? `${start} init -reconfigure ${settings.join(" ")} && ` : "";
  const apply = `${init}${start} apply${varFiles.join("")}`;
  const printable = Object.keys(root.env).every((name) => /^[A-Za-z_]\w*$/.test(name));
  return (address) => {
    const command = `${apply} -target=${shellWord(address)}`;
    return printable && !address.includes(REDACTED) && !/\p{Cc}/u.test(command) ? command : undefined;
  };
}

/** The root's environment, as assignments to put before a command. */
export function variablesOf({ model, root, workspace, isSecret }: CommandContext): string[] {
  const shared = model.roots().roots.some((other) => other.dir === root.dir && other.id !== root.id);
  const named = shared || root.workspace !== undefined || workspace !== "default";
  const given = Object.entries(root.env)
    .filter(([name]) => name !== "TF_WORKSPACE")
    .map(
      ([name, value]) =>
        `${name}=${PLAIN_VARIABLE.test(name) && !isSecret(value) ? shellWord(value) : `"${required(name)}"`}`,
    );
  return named ? [...given, `TF_WORKSPACE=${shellWord(workspace)}`] : given;
}

function programOf({ model, root }: CommandContext): string[] {
  const name = basename(root.binary);
  // A bare name also works on the reader's machine.
  const binary = model.context.findProgram(name) === root.binary ? name : root.binary;
  if (root.terragrunt === undefined) {
    return [shellWord(binary), ...(root.dir === "." ? [] : [`-chdir=${shellWord(root.dir)}`])];
  }
  const engine = binary === name ? shellWord(name) : fromAnywhere(binary);
  return ["terragrunt run", `--working-dir=${shellWord(root.dir)}`, `--tf-path=${engine}`, "--"];
}

function settingOf(setting: string, { isSecret }: CommandContext): string {
  const [, name, value = ""] = /^([^=]+)=(.*)$/s.exec(setting) ?? [];
  if (name === undefined || (PLAIN_SETTING.test(name) && !isSecret(value))) return shellWord(setting);
  return `${shellWord(name)}="${required(`BACKEND_${name.toUpperCase().replace(/\W/g, "_")}`)}"`;
}

/** The shell refuses to run the command until the reader has set the variable. */
function required(name: string): string {
  return `\${${name}:?}`;
}

/** Terragrunt runs the engine in a copy of the code, where a relative path leads nowhere. */
function fromAnywhere(path: string): string {
  return isAbsolute(path) ? shellWord(path) : `"$PWD"/${shellWord(path)}`;
}
