import { normalizeHost } from "@chant/registry/address";
import * as z from "zod";
import { installSchema } from "./ci/install-config.js";

const text = z.string().min(1);

const relativePath = text.refine((path) => !/^(?:[/\\]|[A-Za-z]:[/\\])/.test(path), {
  error: "must be relative to the project",
});

const rootSchema = z.strictObject({
  dir: relativePath.optional().describe("The root's directory, from the project. The default is its id."),
  binary: text.optional().describe("The engine for this root. It beats terraform.binary and --binary."),
  workspace: text.optional().describe("The workspace to read. It must exist already."),
  varFiles: z.array(text).default([]).describe("Variable files, relative to the root. Later ones win."),
  backendConfig: z
    .array(text)
    .default([])
    .describe("Backend settings for init: files relative to the root, or KEY=VALUE."),
  env: z
    .record(z.string().regex(/^[^=\0]+$/), z.string())
    .default({})
    .describe("Environment variables for the engine."),
  dependsOn: z.array(text).default([]).describe("Ids of the roots that must be applied first."),
  signalOnly: z
    .boolean()
    .default(false)
    .describe("The root counts as affected by a change, but is never built, read, planned or applied."),
});

/** The `terraform` section of the config. */
export const configSchema = z.strictObject({
  binary: text
    .optional()
    .describe(
      "tofu, terraform, or a path. The default is what a root's lock file and .tofu files say, " +
        "else tofu if it is on PATH, else terraform.",
    ),
  exclude: z.array(text).default([]).describe("Globs of directories that are not searched for roots."),
  callModuleType: z
    .enum(["all", "local", "none"])
    .default("all")
    .describe("Which module calls to follow: local and installed remote ones, only local ones, or none."),
  moduleRoot: relativePath
    .default(".")
    .describe("Calls of local modules are not followed out of this directory."),
  registries: z
    .array(text.refine((host) => normalizeHost(host).ok, { error: "must be a host, with no scheme or path" }))
    .default([])
    .describe("Hosts of module registries whose catalogs the editor completes from."),
  install: installSchema,
  roots: z
    .record(text, rootSchema)
    .default({})
    .describe("Roots by id. They add to the roots that are found, and replace one in the same directory."),
});

/** The `terraform` section of the config, with defaults filled in. */
export type TerraformConfig = z.output<typeof configSchema>;

/** One entry of `terraform.roots`. */
export type RootConfig = z.output<typeof rootSchema>;
