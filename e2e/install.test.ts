import { cpSync, existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { checkout, cliPath, engineEnv, engines } from "@chant/tools";
import { beforeAll, describe, expect, test } from "vitest";
import { type Project, run, tempDir, tempProject, tryRun } from "./harness.js";
import { npm, userShell } from "./packed.fixture.js";

const tools = await engineEnv(["local"]);
const [engine] = await engines();

/** The files that a commit of everything in the working tree would hold. */
async function copyWorkingTree(): Promise<Project> {
  const listing = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
  const { stdout } = await run("git", ["-c", `safe.directory=${checkout}`, ...listing], { cwd: checkout });
  const copy = tempProject({});
  for (const file of stdout.split("\0")) {
    if (file !== "" && existsSync(join(checkout, file))) cpSync(join(checkout, file), copy.path(file));
  }
  return copy;
}

describe
  .skipIf(!tools || !engine)
  .concurrent("outside the checkout, chant reads drift when installed", () => {
    let drifted: Project;
    let gitUrl: string;

    beforeAll(async () => {
      drifted = tempProject({
        "app/main.tf": 'resource "local_file" "motd" {\n  filename = "motd"\n  content  = "hello"\n}\n',
      });
      for (const args of [["init"], ["apply", "-auto-approve"]]) {
        await run(engine?.path ?? "", args, { cwd: drifted.path("app"), env: tools });
      }
      drifted.remove("app/motd");

      const repository = await copyWorkingTree();
      repository.git("init", "--quiet");
      repository.commit();
      gitUrl = `git+${pathToFileURL(repository.dir)}`;
    });

    async function readDrift(bin: string): Promise<unknown> {
      const env = { ...tools, ...userShell(tools?.PATH), CHANT_CACHE_DIR: tempDir() };
      const result = await tryRun(bin, ["lifecycle", "drift", "--json"], { cwd: drifted.dir, env });
      return { exitCode: result.exitCode, ...result.json<object>() };
    }

    const finding = {
      exitCode: 2,
      units: [
        { id: "app", status: "drifted", resources: [{ address: "local_file.motd", status: "deleted" }] },
      ],
    };

    test("from a packed tarball", async () => {
      // The installs from git cover building, so this packs the bundle that is already there.
      const source = await copyWorkingTree();
      cpSync(dirname(cliPath()), source.path("packages/cli/dist"), { recursive: true });
      await npm(source.dir, "pack", "--ignore-scripts");
      const { version } = JSON.parse(source.read("package.json"));

      const user = tempProject({ "package.json": "{}" });
      await npm(user.dir, "install", "--offline", source.path(`chant-${version}.tgz`));
      expect(await readDrift(user.path("node_modules/.bin/chant"))).toMatchObject(finding);
    });

    test("from a git URL, into a project", async () => {
      const user = tempProject({ "package.json": "{}" });
      await npm(user.dir, "install", gitUrl);
      expect(await readDrift(user.path("node_modules/.bin/chant"))).toMatchObject(finding);
    });

    test("from a git URL, globally", async () => {
      const prefix = tempDir();
      await npm(tempDir(), "install", "--global", "--prefix", prefix, gitUrl);
      expect(await readDrift(join(prefix, "bin/chant"))).toMatchObject(finding);
    });
  });
