import { cpSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import {
  type ApplyReport,
  type Approval,
  type AuditReport,
  type DriftReport,
  openProject,
  type UnitList,
} from "@chant/core";
import terraform from "@chant/lexicon-terraform";
import type { Catalog } from "@chant/registry/client";
import { cliPath, engineEnv, program } from "@chant/tools";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { filesBelow, SAMPLE_KEY, sample, sampleFiles, samplePath } from "./formats.fixture.js";
import { chant, type Project, type RunResult, run, tempProject } from "./harness.js";
import { startServer } from "./registry-serve.fixture.js";

const tofu = await program("tofu");
const tools = await engineEnv([]);

function inProject(project: Project, args: string, env: Record<string, string> = {}): Promise<RunResult> {
  return chant(args.split(" "), { cwd: project.dir, env: { ...tools, ...env } });
}

function withStore(): Project {
  const project = tempProject(sampleFiles("project"));
  cpSync(samplePath("store"), project.path("store"), { recursive: true });
  return project;
}

describe("what version 1 stored", () => {
  test.each(["chant.config.yaml", "chant.config.json"])("%s opens with every key", async (name) => {
    const text = sample(`config/${name}`);
    const project = tempProject({ ...sampleFiles("project"), [name]: text, "app/prod.tfvars": "" });
    const listed = await inProject(project, "list --json");
    expect(listed.json<UnitList>()).toMatchObject({
      units: [{ id: "app-prod", dir: "app", dependsOn: ["network"] }, { id: "network" }],
      diagnostics: [],
    });
    const { terraform: _, ...shared } = parse(text);
    expect((await openProject({ cwd: project.dir, lexicons: [terraform] })).config).toMatchObject(shared);
  });

  test("shards merge into the stored report, which serves as a baseline", async () => {
    const project = tempProject(sampleFiles("drift"));
    const merge = "lifecycle merge shard-1.json shard-2.json --json";
    const { summary, units } = JSON.parse(sample("drift/report.json")) as DriftReport;
    expect(summary).toMatchObject({ clean: 1, drifted: 1, pending: 1, unread: 1 });
    expect((await inProject(project, merge)).json()).toMatchObject({ summary, units });

    const compared = (await inProject(project, `${merge} --baseline report.json`)).json<DriftReport>();
    const drifted = compared.units.find(({ status }) => status === "drifted");
    expect(new Set(drifted?.resources.map(({ baseline }) => baseline))).toEqual(new Set(["continuing"]));
  });

  test.skipIf(!tofu).each([
    ["approval.json", {}],
    ["approval-keyed.json", { CHANT_APPROVAL_KEY: SAMPLE_KEY }],
  ])("%s is applied under its digest", async (name, key) => {
    const project = tempProject({ ...sampleFiles("project"), [name]: sample(name) });
    const { digest } = JSON.parse(sample(name)) as Approval;
    const result = await inProject(project, `lifecycle apply --approved ${name} --digest ${digest} --json`, {
      ...key,
      CHANT_TERRAFORM_BINARY: tofu ?? "",
    });
    expect(result.json<ApplyReport>().units, result.stdout).toMatchObject([
      { id: "network", status: "applied" },
      { id: "app", status: "applied" },
    ]);
    expect(project.read("network/terraform.tfstate")).toContain('"name":"new"');
  });

  test.skipIf(!tofu)("a shape covers today's plan of the same code, and no other", async () => {
    const project = tempProject({ ...sampleFiles("project"), "shape.json": sample("shape.json") });
    const engine = (...args: string[]): Promise<RunResult> =>
      run(tofu ?? "", args, { cwd: project.path("network"), env: tools });
    const cover = async (...args: string[]): Promise<unknown> => {
      await engine("plan", "-out=saved", ...args);
      project.write({ "plan.json": (await engine("show", "-json", "saved")).stdout });
      return (await inProject(project, "lifecycle cover shape.json plan.json --json")).json();
    };
    await engine("init");
    expect(await cover()).toMatchObject({ covered: true });
    expect(await cover("-replace=terraform_data.range")).toMatchObject({ covered: false });
  });

  test("an audit baseline still accepts its findings", async () => {
    const project = tempProject({ ...sampleFiles("project"), "old.json": sample("audit-baseline.json") });
    const { accepted } = JSON.parse(project.read("old.json")) as { accepted: { rule: string }[] };
    const rules = [...new Set(accepted.map(({ rule }) => `--rule ${rule}`))].join(" ");
    const findings = async (args: string): Promise<unknown> =>
      (await inProject(project, `audit ${args} --json`)).json<AuditReport>().findings;
    expect(await findings(rules)).toHaveLength(accepted.length);
    expect(await findings(`${rules} --baseline old.json`)).toEqual([]);
  });

  test("a store is served, published to and reindexed, and its releases stay as they are", async () => {
    const project = withStore();
    const releases = filesBelow(samplePath("store")).filter((file) =>
      /\/1\.\d\.\d[/.].*(gz|json)$/.test(file),
    );
    const archive = releases.find((file) => /1\.1\.0.*gz$/.test(file)) ?? "";
    const serve = [process.execPath, cliPath(), "registry", "serve", "--store", "store", "--port", "0"];
    const { announced: url } = await startServer(serve, /http:\/\/127\.0\.0\.1:\d+/, { cwd: project.dir });
    const bytes = Buffer.from(await (await fetch(`${url}/${archive}`)).arrayBuffer());
    expect(bytes).toEqual(readFileSync(samplePath(`store/${archive}`)));

    const lists = async (...versions: string[]): Promise<void> => {
      const { modules } = (await inProject(project, `registry catalog ${url} --json`)).json<Catalog>();
      expect(modules.map((module) => module.versions.toSorted())).toEqual([versions]);
      expect(modules[0]?.deprecated).toEqual({ "1.0.1": "It picks the wrong tier. Use 1.1.0." });
    };
    await lists("1.0.0", "1.0.1", "1.1.0");
    // The bump comes from comparing with the stored interface.
    project.write({ "modules/service/tier.tf": 'variable "tier" {}\n' });
    const publish = "registry publish modules/service --bump auto --namespace acme --system aws";
    expect((await inProject(project, `${publish} --store store --json`)).json()).toMatchObject({
      version: "2.0.0",
    });
    project.remove("store/catalog/index.json");
    expect(await inProject(project, "registry reindex --store store")).toMatchObject({ exitCode: 0 });
    await lists("1.0.0", "1.0.1", "1.1.0", "2.0.0");
    for (const file of releases) {
      expect(readFileSync(project.path("store", file)), file).toEqual(
        readFileSync(samplePath(`store/${file}`)),
      );
    }
  });
});

const ROLLOUT = "terraform pin-rollout --module modules.test/acme/service/aws --from 1.0.0 --to 1.1.0";

test.each([
  ["config/chant.config.yaml", "list", "reads version 1 only"],
  ["config/chant.config.json", "list", "reads version 1 only"],
  ["drift/report.json", "lifecycle merge report.json", "Upgrade chant"],
  ["approval.json", "lifecycle apply --approved approval.json", "Upgrade chant"],
  ["shape.json", "lifecycle cover shape.json shape.json", "this release does not read"],
  ["audit-baseline.json", "audit --baseline audit-baseline.json", "Upgrade chant"],
  ["rollout/waves.yaml", `${ROLLOUT} --offline --plan waves.yaml`, "This release reads"],
])("a newer %s is refused", async (name, command, message) => {
  const newer = sample(name).replace(/((?:schemaV|\bv)ersion"?: )1\b/, "$12");
  const project = tempProject({ ...sampleFiles("rollout"), [basename(name)]: newer });
  const { exitCode, stdout, stderr } = await inProject(project, command);
  expect(stdout + stderr).toContain(message);
  expect(exitCode).toBe(1);
});

test("a newer store is refused, and not written to", async () => {
  const project = withStore();
  const documents = filesBelow(project.path("store")).filter((file) => file.endsWith(".json"));
  const read = (): string[] => documents.map((file) => project.read(`store/${file}`));
  for (const file of documents) {
    const path = `store/${file}`;
    project.write({ [path]: project.read(path).replace(/("schemaVersion": ?)1/, "$12") });
  }
  const before = read();
  const { exitCode, stdout, stderr } = await inProject(project, "registry reindex --store store");
  expect(stdout + stderr).toContain("has schemaVersion 2");
  expect(exitCode).toBe(1);
  expect(read()).toEqual(before);
});
