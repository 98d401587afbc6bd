import { join, resolve } from "node:path";
import { isJsonObject } from "@chant/core";
import { jsonObjectIfAny, listIfAny, readTextIfAny } from "./optional-file.js";
import type { Session } from "./session.js";

/**
 * A CLI configuration that names the folder of each provider, which makes the engine ignore the lock
 * file for it. It replaces the user's configuration, so that is carried over, registry tokens and all.
 */
export function configWithProviders(session: Session, folders: ReadonlyMap<string, string>): string {
  const overrides = [...folders].map(([provider, dir]) => `    ${quote(provider)} = ${quote(dir)}\n`);
  const own = userConfigFiles(session).map((file) => carriedOver(readTextIfAny(file) ?? ""));
  return `${own.join("\n")}\nprovider_installation {\n  dev_overrides {\n${overrides.join("")}  }\n}\n`;
}

/** The file that the environment names as the CLI configuration. */
export function namedConfigFile({ env, dir }: Session): string | undefined {
  const named = env.TF_CLI_CONFIG_FILE || env.TERRAFORM_CONFIG;
  return named ? resolve(dir, named) : undefined;
}

function userConfigFiles(session: Session): string[] {
  const named = namedConfigFile(session);
  if (named !== undefined) return [named];
  const { env, root } = session;
  const windows = process.platform === "win32";
  const home = windows ? env.APPDATA : env.HOME;
  if (!home) return [];
  const terraform = join(home, windows ? "terraform.rc" : ".terraformrc");
  const xdg =
    root.engine === "opentofu" && env.XDG_CONFIG_HOME ? [join(env.XDG_CONFIG_HOME, "opentofu")] : [];
  const tofu = root.engine === "opentofu" ? [join(home, windows ? "tofu.rc" : ".tofurc")] : [];
  const main = [...tofu, terraform, ...xdg.map((dir) => join(dir, "tofurc"))].find(readTextIfAny);
  const more = [join(home, windows ? "terraform.d" : ".terraform.d"), ...xdg].flatMap((dir) =>
    listIfAny(dir)
      .filter((name) => /\.tfrc(?:\.json)?$/.test(name))
      .map((name) => join(dir, name)),
  );
  return main === undefined ? more : [main, ...more];
}

function carriedOver(text: string): string {
  const json = jsonObjectIfAny(text);
  // Only one such block is allowed, and the engines skip blocks that they do not know.
  if (json === undefined) return text.replace(/^(\s*"?)provider_installation\b/gm, "$1replaced_installation");
  return Object.entries(isJsonObject(json.credentials) ? json.credentials : {})
    .map(([host, entry]) =>
      isJsonObject(entry) && typeof entry.token === "string"
        ? `credentials ${quote(host)} {\n  token = ${quote(entry.token)}\n}\n`
        : "",
    )
    .join("");
}

function quote(text: string): string {
  return JSON.stringify(text);
}
