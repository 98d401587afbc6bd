import { cpSync, readFileSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { engineEnv, engines, installOnce, providerPins, thisMachine, toolsDir } from "@chant/tools";
import { cacheDir, chant, type Project, run, tempProject } from "./harness.js";

const LOCK_FILE = ".terraform.lock.hcl";
const SCHEMAS = "provider-schemas";

/**
 * A project whose cache holds the real AWS schema, with a lock file in each of `roots`. It is not
 * initialised. The provider runs once for each of its versions. Undefined if it is missing.
 */
export async function awsRoot(
  files: Readonly<Record<string, string>>,
  roots: readonly string[] = ["."],
): Promise<Project | undefined> {
  const env = await engineEnv(["aws"]);
  const [engine] = await engines();
  if (env === undefined || engine === undefined) return undefined;
  const kept = join(toolsDir(thisMachine()), "schemas", `aws-${providerPins.aws?.version}-editor-v1`);
  await installOnce(kept, async () => {
    const { dir } = tempProject({ "main.tf": 'provider "aws" {}\n' });
    const options = { cwd: dir, env: { ...env, CHANT_TERRAFORM_BINARY: engine.path } };
    await run(engine.path, ["init", "-input=false"], options);
    const result = await chant(["terraform", "schema", "aws_vpc"], options);
    if (result.exitCode !== 0) throw new Error(`The AWS schema was not cached. ${result.stderr}`);
    await mkdir(kept);
    cpSync(join(dir, LOCK_FILE), join(kept, LOCK_FILE));
    cpSync(join(cacheDir(dir), SCHEMAS), join(kept, SCHEMAS), { recursive: true });
  });
  const lock = readFileSync(join(kept, LOCK_FILE), "utf8");
  const project = tempProject({
    ...Object.fromEntries(roots.map((root) => [join(root, LOCK_FILE), lock])),
    ...files,
  });
  cpSync(join(kept, SCHEMAS), join(cacheDir(project.dir), SCHEMAS), { recursive: true });
  return project;
}
