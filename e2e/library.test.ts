import { copyFileSync, mkdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { ChantError, memoryHost, openProject, unitGraph } from "@chant/core";
import terraform from "@chant/lexicon-terraform";
import { checkout, engineEnv, program } from "@chant/tools";
import { expect, onTestFinished, test } from "vitest";
import { run, tempProject } from "./harness.js";
import { npm, packed } from "./packed.fixture.js";

const PROGRAM = `
import { affectedUnits, buildEntities, type Lexicon, listUnits, openProject, runDrift, unitGraph } from "@chant/core";
import terraform from "@chant/lexicon-terraform";

const options = { cwd: ".", lexicons: [terraform] };
const project = await openProject(options);
console.log(JSON.stringify({
  units: listUnits(project).units.map((unit) => unit.id),
  entities: buildEntities(project).entities.map((entity) => entity.address),
  edges: unitGraph(project).edges.map((edge) => [edge.from, edge.to]),
  affected: (await affectedUnits(options, { base: "main" })).units.map((unit) => unit.id),
  drift: (await runDrift(project)).units.map((unit) => unit.error ?? unit.status),
}));

export const needsNoCast = (own: Lexicon<{ port: number }, { zones: string[] }>) =>
  openProject({ lexicons: [own, terraform], bundled: { plain: own, lazy: async () => own } });
`;

test("installed as the manual says, the library compiles and answers, and no registry is asked for it", async () => {
  const asked: unknown[] = [];
  const registry = createServer((request, response) => {
    asked.push(request.url);
    response.writeHead(404).end();
  });
  await new Promise<void>((resolve) => registry.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void registry.close());

  const manual = readFileSync(join(checkout, "docs/library.md"), "utf8");
  const app = tempProject({
    "package.json": /```json\n(.*?)```/s.exec(manual)?.[1] ?? "",
    ".npmrc": `@chant:registry=http://127.0.0.1:${(registry.address() as AddressInfo).port}/\n`,
    "main.ts": PROGRAM,
  });
  mkdirSync(app.path("vendor"));
  for (const folder of ["core", "hcl", "registry", "lexicon-terraform"]) {
    copyFileSync(await packed(folder), app.path("vendor", `chant-${folder}.tgz`));
  }
  await npm(app.dir, "install");
  expect(asked).toEqual([]);
  const types = ["--typeRoots", join(checkout, "node_modules/@types"), "--types", "node"];
  await run(
    join(checkout, "node_modules/.bin/tsc"),
    ["--strict", "--module", "nodenext", ...types, "main.ts"],
    {
      cwd: app.dir,
    },
  );

  const root = (name: string): string =>
    `terraform {\n  backend "local" {}\n}\nresource "terraform_data" "${name}" {}\n`;
  const infra = tempProject(
    {
      ".gitignore": ".terraform*\n*.tfstate*\n",
      "net/main.tf": root("net"),
      "app/main.tf": `${root("app")}data "terraform_remote_state" "net" {
  backend = "local"
  config  = { path = "../net/terraform.tfstate" }
}
`,
    },
    { git: true },
  );
  const tofu = await program("tofu");
  const env = { ...(await engineEnv([])), CHANT_TERRAFORM_BINARY: tofu };
  for (const cwd of [infra.path("net"), infra.path("app")]) {
    await run(tofu, ["init"], { cwd, env });
    await run(tofu, ["apply", "-auto-approve"], { cwd, env });
  }
  infra.write({ "net/main.tf": root("lan") });
  const result = await run(process.execPath, [app.path("main.js")], {
    cwd: infra.dir,
    env,
  });
  expect(result.json()).toEqual({
    units: ["app", "net"],
    entities: expect.arrayContaining(["terraform_data.app", "terraform_data.lan"]),
    edges: [["app", "net"]],
    affected: ["net"],
    drift: ["clean", "pending"],
  });
});

test("no lexicon is an error, and not an empty project", async () => {
  const opening = openProject({ host: memoryHost({ "main.tf": "" }) });
  await expect(opening).rejects.toBeInstanceOf(ChantError);
  await expect(opening).rejects.toMatchObject({ diagnostics: [{ code: "no-lexicons" }] });
});

test("a lexicon in the options is checked like any other", async () => {
  const host = memoryHost({});
  const project = await openProject({
    host,
    lexicons: [terraform, { ...terraform, name: "old", apiVersion: 0 }],
  });
  expect(project.lexicons).toHaveLength(1);
  expect(unitGraph(project).diagnostics).toContainEqual(
    expect.objectContaining({ code: "lexicon-api-version" }),
  );
  await expect(openProject({ host, lexicons: [terraform, terraform] })).rejects.toThrow('named "terraform"');
});
