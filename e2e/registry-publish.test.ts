import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { chant, tempProject } from "./harness.js";

interface Published {
  readonly name: string;
  readonly version: string;
  readonly status: string;
  readonly sha256: string;
  readonly files: readonly string[];
}

const NAME = 'variable "name" {\n  type = string\n}\n';
const ZONE = 'variable "zone" {\n  type = string\n}\n';

it("publishes with flags alone, outside git, and guards the version", async () => {
  const project = tempProject({ "my vpc/vpc/main.tf": NAME });
  const where = ["--store", "my vpc/vpc/store", "--namespace", "acme", "--system", "aws"];
  const publish = (...args: string[]): ReturnType<typeof chant> =>
    chant(["registry", "publish", "my vpc/vpc", ...where, ...args], { cwd: project.dir });
  const archive = project.path("my vpc/vpc/store/v1/modules/acme/vpc/aws/1.0.0/module.tar.gz");

  const first = (await publish("--version", "v1.0", "--json")).json<Published>();
  const sha256 = createHash("sha256").update(readFileSync(archive)).digest("hex");
  expect(first).toMatchObject({ namespace: "acme", name: "vpc", system: "aws", version: "1.0.0", sha256 });

  // The store now lies in the module's folder, and the bytes are still the same.
  const again = await publish("--version=1.0.0", "--host", "Modules.Example.com");
  expect(again).toMatchObject({ exitCode: 0, stderr: "" });
  expect(again.stdout).toContain("Already published acme/vpc/aws 1.0.0");
  expect(again.stdout).toMatch(
    /module "vpc" \{\n {2}source {2}= "modules.example.com\/acme\/vpc\/aws"\n[^}]*\}\n$/,
  );

  project.write({ "my vpc/vpc/main.tf": NAME + ZONE });
  const [breaking, replacing] = await Promise.all([
    publish("--version", "1.1.0"),
    publish("--version", "1.0.0", "--force"),
  ]);
  expect([breaking.exitCode, replacing.exitCode]).toEqual([1, 1]);
  expect(breaking.stderr).toMatch(/zone[\s\S]*Publish it as 2\.0\.0, or add --force/);
  expect(replacing.stderr).toContain("[version-exists]");
  expect(existsSync(archive.replace("1.0.0", "1.1.0"))).toBe(false);
});

it("publishes what changed by the config, then deprecates and reindexes", async () => {
  const project = tempProject(
    {
      "chant.config.yaml": "registry: { store: out, namespace: acme, system: aws }\n",
      "modules/app/main.tf": 'module "label" {\n  source = "../label"\n  name   = "app"\n}\n',
      "modules/label/main.tf": NAME,
      "modules/queue/main.tf": NAME,
    },
    { git: true },
  );
  const registry = (...args: string[]): ReturnType<typeof chant> =>
    chant(["registry", "-C", "modules", ...args, "--json"], { cwd: project.dir });
  const changed = async (...args: string[]): Promise<string[]> => {
    const result = await registry("publish", "--changed", ...args);
    expect(result).toMatchObject({ exitCode: 0 });
    const { modules } = result.json<{ modules: Published[] }>();
    return modules.map(({ name, version, status }) => `${name} ${version} ${status}`);
  };

  expect(await changed("--dry-run")).toEqual(
    ["app", "label", "queue"].map((name) => `${name} 1.0.0 planned`),
  );
  expect(existsSync(project.path("out"))).toBe(false);
  await changed();
  project.write({ "modules/label/outputs.tf": 'output "id" {\n  value = var.name\n}\n' });
  expect(await changed()).toEqual(["app 1.0.1 published", "label 1.1.0 published", "queue 1.0.0 unchanged"]);

  const deprecated = await registry("deprecate", "acme/label/aws", "v1.0", "--reason", "Use 1.1.0.");
  expect(deprecated.json()).toMatchObject({ version: "1.0.0", deprecated: true });
  const catalog = project.read("out/catalog/index.json");
  expect(catalog).toContain("Use 1.1.0.");
  project.remove("out/catalog");
  expect((await registry("reindex")).json()).toMatchObject({ modules: 3, versions: 5 });
  expect(project.read("out/catalog/index.json")).toBe(catalog);
});
