import { posix } from "node:path";
import { baseName, joinPath, looksSecret, parentOf } from "@chant/core";
import { FunctionError, type HclFunction, type Parameter, types, type Value, values } from "@chant/hcl";
import { Config } from "./config.js";
import { exposedValue } from "./exposed.js";
import { useCommand } from "./named-files.js";
import { entriesOf, textOf, unknown, whyNotText } from "./partial.js";

type Implementation = (config: Config, args: readonly Value[]) => Value;

const MAX_READ_DEPTH = 20;
const ANYTHING: Parameter = {
  name: "arguments",
  type: types.any,
  allowNull: true,
  allowUnknown: true,
  allowSensitive: true,
};

const path =
  (find: (config: Config, args: readonly Value[]) => string): Implementation =>
  (config, args) =>
    values.string(find(config, args));
const words =
  (text: string): Implementation =>
  () =>
    values.tuple(text.split(" ").map((word) => values.string(word)));
const never =
  (reason: string): Implementation =>
  () =>
    unknown(reason);

const FUNCTIONS: ReadonlyMap<string, Implementation> = new Map(
  Object.entries<Implementation>({
    find_in_parent_folders: findInParentFolders,
    read_terragrunt_config: readConfig,
    read_tfvars_file: readVariables,
    get_env: getEnv,
    get_terragrunt_dir: path(({ reading, dir }) => reading.absolute(dir)),
    get_original_terragrunt_dir: path(({ reading }) => reading.absolute(reading.dir)),
    get_parent_terragrunt_dir: ofInclude((config, dir) => config.reading.absolute(dir)),
    path_relative_to_include: ofInclude((config, dir) => between(config, dir, config.dir)),
    path_relative_from_include: ofInclude((config, dir) => between(config, config.dir, dir)),
    get_repo_root: path(({ reading }) => reading.absolute(reading.around.repository())),
    get_path_from_repo_root: path((config) =>
      between(config, config.reading.around.repository(), config.dir),
    ),
    get_path_to_repo_root: path((config) => between(config, config.dir, config.reading.around.repository())),
    abspath: ({ reading }, [given]) => {
      const text = textOf(given);
      if (text === undefined) return unknown(whyNotText(given));
      return values.string(reading.absolute(reading.resolve(reading.dir, text)));
    },
    mark_as_read: (config, args) => usedFile(config, args, "mark_as_read"),
    sops_decrypt_file: (config, args) => {
      usedFile(config, args, "sops_decrypt_file");
      return { ...unknown("sops_decrypt_file decrypts nothing here"), sensitive: true };
    },
    run_cmd: (config, args) => {
      useCommand(config, args);
      return unknown("run_cmd is never run");
    },
    get_terraform_commands_that_need_vars: words("apply console destroy import plan push refresh"),
    get_terraform_commands_that_need_locking: words("apply destroy import plan refresh taint untaint"),
    get_terraform_commands_that_need_input: words("apply import init plan refresh"),
    get_terraform_commands_that_need_parallelism: words("apply plan destroy"),
    get_aws_account_id: never("get_aws_account_id asks AWS"),
    get_aws_account_alias: never("get_aws_account_alias asks AWS"),
    get_aws_caller_identity_arn: never("get_aws_caller_identity_arn asks AWS"),
    get_aws_caller_identity_user_id: never("get_aws_caller_identity_user_id asks AWS"),
    get_platform: never("get_platform depends on the machine"),
    get_working_dir: never("get_working_dir names a folder of Terragrunt's cache"),
    get_terraform_command: never("get_terraform_command depends on the command line"),
    get_terraform_cli_args: never("get_terraform_cli_args depends on the command line"),
    get_terragrunt_source_cli_flag: never("get_terragrunt_source_cli_flag depends on the command line"),
    get_default_retryable_errors: never("get_default_retryable_errors depends on Terragrunt's version"),
    constraint_check: never("constraint_check is left to Terragrunt"),
  }),
);

/** One of the functions that Terragrunt adds, as a file sees it. None of them runs or asks anything. */
export function terragruntFunction(name: string, config: Config): HclFunction | undefined {
  const implementation = FUNCTIONS.get(name);
  return (
    implementation && {
      description: "A function of Terragrunt.",
      parameters: [],
      variadic: ANYTHING,
      returns: types.any,
      call: (args) => implementation(config, args),
    }
  );
}

function between({ reading }: Config, from: string, to: string): string {
  return posix.relative(reading.absolute(from), reading.absolute(to)) || ".";
}

/** A function of the folder of an included file: this one, the only one, or the one that is named. */
function ofInclude(find: (config: Config, dir: string) => string): Implementation {
  return (config, [name]) => {
    const { includes } = config;
    if (config.includer || includes.length === 0) return values.string(find(config, config.file.dir));
    const include = includes.length === 1 ? includes[0] : includes.find((each) => each.name === textOf(name));
    if (!include) throw new FunctionError("With several includes, give the name of one.");
    if (!include.config) return unknown("an included file could not be read");
    return values.string(find(config, include.config.file.dir));
  };
}

function findInParentFolders(config: Config, [given, fallback]: readonly Value[]): Value {
  const name = given === undefined ? "terragrunt.hcl" : textOf(given);
  if (name === undefined) {
    config.use({
      kind: "unknown",
      reason: `a name in find_in_parent_folders is not known: ${whyNotText(given)}`,
    });
    return unknown(whyNotText(given));
  }
  const { reading } = config;
  const names = name === "terragrunt.hcl" ? [`${name}.json`, name] : [name];
  const simple = /^[\w-][^/\\]*$/.test(name);
  for (let dir = config.dir; !/^(?:[A-Za-z]:)?\/?$/.test(reading.absolute(dir)); ) {
    dir = dir === "." || baseName(dir) === ".." ? joinPath(dir, "..") : parentOf(dir);
    for (const each of names) {
      const candidate = simple ? (dir === "." ? each : `${dir}/${each}`) : reading.resolve(dir, `./${each}`);
      const found = reading.around.files.exists(candidate);
      // A file that appears nearer would be found instead, so a miss is an input too.
      if (found || !candidate.startsWith("../")) config.use({ kind: "file", path: candidate });
      if (found) return values.string(reading.absolute(candidate));
    }
  }
  if (fallback) return fallback;
  throw new FunctionError(`No folder above ${config.dir} holds ${name}.`);
}

function readConfig(config: Config, [given, fallback]: readonly Value[]): Value {
  if (!given) throw new FunctionError("Give the path of the file to read.");
  const { reading } = config;
  const { files, host } = reading.around;
  const use = reading.useOf(config.dir, given, "a path in read_terragrunt_config");
  config.use(use);
  if (use.kind !== "file") return unknown(whyNotText(given));
  let { path } = use;
  let file = files.shared(path);
  const kind = file.ok ? undefined : host.stat(path);
  if (kind?.ok && kind.value === "directory") {
    path = files.unitFileIn(path) ?? joinPath(path, "terragrunt.hcl");
    config.use({ kind: "file", path });
    file = files.shared(path);
  }
  if (!file.ok) {
    if (fallback && file.problem === "missing") return fallback;
    throw new FunctionError(`${path} ${file.message}.`);
  }
  if (config.via.includes(path))
    throw new FunctionError(`${path} reads itself, through other files or directly.`);
  if (config.via.length > MAX_READ_DEPTH) {
    throw new FunctionError(`Files read each other over ${MAX_READ_DEPTH} levels deep.`);
  }
  const value = reading.read.get(path) ?? exposedValue(new Config(reading, file.value, config.via));
  reading.read.set(path, value);
  return value;
}

function readVariables(config: Config, args: readonly Value[]): Value {
  const given = usedFile(config, args, "read_tfvars_file");
  const text = textOf(given);
  if (text === undefined) return unknown(whyNotText(given));
  const { reading } = config;
  const path = reading.resolve(config.dir, text);
  const content = reading.around.host.readText(path);
  if (content.ok && path.endsWith(".json")) return values.string(content.value);
  const file = reading.around.files.shared(path);
  if (!file.ok) throw new FunctionError(`${path} ${file.message}.`);
  if (config.via.includes(path)) throw new FunctionError(`${path} reads itself.`);
  const variables = new Config(reading, file.value, config.via).argumentsOf(file.value.body);
  const failed = [...entriesOf(variables).values()].find((each) => each.kind === "unknown");
  return (
    failed ?? config.findFunction("jsonencode")?.call([variables], config) ?? unknown("it has no JSON form")
  );
}

function usedFile(config: Config, [given]: readonly Value[], name: string): Value {
  if (!given) throw new FunctionError("Give the path of a file.");
  config.use(config.reading.useOf(config.dir, given, `a path in ${name}`));
  return given;
}

function getEnv({ reading }: Config, [given, fallback]: readonly Value[]): Value {
  const name = textOf(given);
  if (name === undefined) return unknown(whyNotText(given));
  const text = reading.env.get(name);
  if (!reading.env.isFixed(name)) {
    if (reading.env.open) return unknown(`a pipeline may set the environment variable ${name}`);
    reading.assumedEnvironment ||= text !== undefined || fallback !== undefined;
  }
  if (text === undefined) return fallback ?? unknown(`the environment variable ${name} is not set`);
  return looksSecret(name) ? { ...values.string(text), sensitive: true } : values.string(text);
}
