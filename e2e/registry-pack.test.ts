import { chmodSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { openProject } from "@chant/core";
import terraform from "@chant/lexicon-terraform";
import { engineEnv, engines } from "@chant/tools";
import { expect, it } from "vitest";
import { packageContents } from "../packages/core/src/project/modules.js";
import { buildArchive } from "../packages/registry/src/archive/build.js";
import { run, tempProject } from "./harness.js";

const env = await engineEnv([]);
const LONG = `${"é".repeat(70)}/${"n".repeat(120)} ü.txt`;

const output = (value: string): string => `output "v" {\n  value = ${value}\n}\n`;
const call = (name: string, source: string): string => `module "${name}" {\n  source = "${source}"\n}\n`;
const read = (path: string): string => `file("\${path.module}/${path}")`;

it.each(await engines())(
  "a package with siblings and links gives what its folder gives, on $name",
  async ({ path }) => {
    const project = tempProject({
      ".gitignore": "*.local\n",
      "modules/app/main.tf": `${call("net", "../net")}${call("sub", "./modules/sub")}${call("linked", "./linked")}${output(
        `[module.net.v, module.sub.v, module.linked.v, local.shared, ${read(LONG)}]`,
      )}`,
      [`modules/app/${LONG}`]: "long",
      "modules/app/run.sh": "true\n",
      "modules/app/notes.local": "planted",
      "modules/app/terraform.tfvars": 'a = "planted"\n',
      "modules/app/modules/sub/main.tf.json": JSON.stringify({
        module: { tags: { source: "../../../tags" } },
        output: { v: { value: `\${module.tags.v}` } },
      }),
      "modules/app/examples/basic/main.tf": call("app", "../.."),
      "modules/net/main.tf": call("tags", "../tags") + output("module.tags.v"),
      "modules/tags/main.tf": output(read("tag.txt")),
      "modules/tags/tag.txt": "tag",
      "shared/locals.tf": 'locals {\n  shared = "shared"\n}\n',
      "shared/one/main.tf": call("two", "../two") + output("module.two.v"),
      "shared/two/main.tf": output('"two"'),
      "live/main.tf": `${call("folder", "../modules/app")}${call("packed", "ARCHIVE")}${call("example", "ARCHIVE//examples/basic")}${output(
        "[module.folder.v, module.packed.v]",
      )}`,
      "secret/main.tf": output('"planted"'),
    });
    symlinkSync("../../shared/locals.tf", project.path("modules/app/locals.tf"));
    symlinkSync("../../shared/one", project.path("modules/app/linked"));
    chmodSync(project.path("modules/app/run.sh"), 0o700);
    project.git("init", "--quiet");
    // Real state and a real plan, under names that give nothing away.
    const secret = { cwd: project.path("secret"), env };
    await run(path, ["plan", "-out=../modules/app/out"], secret);
    await run(path, ["apply", "-auto-approve", "-state=../modules/app/data.json"], secret);

    const contents = await packageContents(
      await openProject({ cwd: project.dir, lexicons: [terraform] }),
      "modules/app",
    );
    expect(contents.diagnostics).toEqual([]);
    expect(contents.excluded.map((each) => each.path.slice("modules/app/".length))).toEqual([
      "data.json",
      "notes.local",
      "out",
      "terraform.tfvars",
    ]);
    const archive = project.path("app.tar.gz");
    writeFileSync(archive, (await buildArchive(project.dir, contents)).bytes);
    project.write({ "live/main.tf": project.read("live/main.tf").replaceAll("ARCHIVE", archive) });

    const live = { cwd: project.path("live"), env };
    await run(path, ["init"], live);
    await run(path, ["validate"], live);
    await run(path, ["apply", "-auto-approve"], live);
    const expected = ["tag", "tag", "two", "shared", "long"];
    expect(JSON.parse(project.read("live/terraform.tfstate")).outputs.v.value).toEqual([expected, expected]);
    const installed = project.path("live/.terraform/modules/packed");
    expect(statSync(`${installed}/run.sh`).mode & 0o100).toBe(0o100);
    expect(readdirSync(installed)).not.toContain("out");
    expect(readFileSync(`${installed}/main.tf`, "utf8")).toContain('"./_vendor/modules/net"');
  },
);
