import { readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import type { DriftReport, DriftResource, UnitDrift } from "@chant/core";
import { type Engine, engineEnv, engines, type Moto, program, startMoto } from "@chant/tools";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { leavingNoTrace } from "./drift.fixture.js";
import { awsRoot, secrets, tamper } from "./drift-aws.fixture.js";
import { chant, type Project, type RunResult, run, tempDir, tempProject } from "./harness.js";

const tools = await engineEnv(["aws"]);
const found = tools !== undefined && (await program("moto_server")) !== undefined ? await engines() : [];
const aws = found.length > 0 ? await program("aws") : undefined;
// Each run of the provider costs many seconds of CPU, so there is one apply and every test shares the reads.
const slow = 900_000;

interface Read extends RunResult {
  readonly unit: UnitDrift;
  /** The text of each report, by extension. */
  readonly files: ReadonlyMap<string, string>;
}

describe.skipIf(found.length === 0)("with the AWS provider and an S3 backend", () => {
  let moto: Moto;
  let project: Project;
  let clean: Read;
  let versionsAfterApply: string;
  let tampered: UnitDrift | undefined;

  const stateVersions = (): Promise<string> => moto.s3("GET", "state?versions");

  async function read(engine: Engine, extensions: readonly string[]): Promise<Read> {
    const out = tempDir();
    const file = (extension: string): string => join(out, `drift.${extension}`);
    const outputs = extensions.flatMap((extension) => ["--output", file(extension)]);
    const result = await leavingNoTrace(project, (traced) =>
      chant(["lifecycle", "drift", "--binary", engine.path, "--show-noise", ...outputs], {
        cwd: project.dir,
        env: { ...tools, ...moto.env, ...traced },
      }),
    );
    expect(result.exitCode, result.stdout + result.stderr).not.toBe(1);
    const files = new Map(extensions.map((extension) => [extension, readFileSync(file(extension), "utf8")]));
    const [unit] = (JSON.parse(files.get("json") ?? "") as DriftReport).units;
    if (unit === undefined) throw new Error(`No unit in ${files.get("json")}`);
    return { ...result, unit, files };
  }

  beforeAll(async () => {
    // OpenTofu reads Terraform's state, but Terraform does not know OpenTofu's registry.
    const engine = found.at(-1) as Engine;
    moto = await startMoto();
    await moto.createBucket("state");
    // With versions kept, even a lock that was taken and released leaves a trace.
    const versioning = "<VersioningConfiguration><Status>Enabled</Status></VersioningConfiguration>";
    await moto.s3("PUT", "state?versioning", versioning);
    project = tempProject({
      ...awsRoot,
      "app/backend.tf": moto.hcl({ bucket: "state", key: "app.tfstate" }),
    });
    const options = {
      cwd: project.path("app"),
      env: { ...tools, ...moto.env, GOGC: "400", TF_DATA_DIR: tempDir() },
    };
    await run(engine.path, ["init", "-input=false"], options);
    await run(engine.path, ["apply", "-auto-approve", "-input=false"], options);
    project.remove("app/.terraform.lock.hcl");
    versionsAfterApply = await stateVersions();
    clean = await read(engine, ["json"]);
    await tamper(moto);
  }, slow);

  afterAll(() => moto?.stop());

  test("a clean apply has no findings, and each echoing parent is noise", () => {
    expect(clean.unit).toMatchObject({ status: "clean", resources: [], accepted: [] });
    expect(clean.exitCode).toBe(0);
    for (const address of [
      "aws_iam_role.app",
      "aws_network_acl.public",
      "aws_route_table.public",
      "aws_s3_bucket.logs",
      "aws_security_group.web",
    ]) {
      expect(clean.unit.noise.map((each) => each.address)).toContain(address);
      expect(clean.stdout).toContain(address);
    }
  });

  describe.each(found)("after tampering, $name", (engine) => {
    let after: Read;
    beforeAll(async () => {
      after = await read(engine, ["json", "md", "sarif", "html"]);
      tampered = after.unit;
    }, slow);

    const finding = (address: string): DriftResource | undefined =>
      after.unit.resources.find((each) => each.address === address);

    test("finds each change and nothing else, with its severity and a fix", () => {
      expect(after.exitCode).toBe(2);
      expect(
        after.unit.resources.map(({ address, status, severity }) => [address, status, severity]),
      ).toEqual([
        ["aws_iam_role.app", "changed", "high"],
        ["aws_security_group.web", "changed", "high"],
        ["aws_ssm_parameter.colour", "changed", "medium"],
        ["aws_ssm_parameter.gone", "deleted", "high"],
        ["aws_ssm_parameter.secret", "changed", "high"],
        ["aws_vpc.main", "changed", "low"],
      ]);
      for (const { address, fix } of after.unit.resources) {
        expect(fix?.command ?? fix?.revert, address).toBeTruthy();
      }
    });

    test("shows the one added rule and the one added policy, which an apply would keep", () => {
      const added = { recorded: null, cause: "kept-on-apply" };
      expect(finding("aws_security_group.web")?.attributes).toMatchObject([
        { ...added, live: { from_port: 22, to_port: 22, cidr_blocks: ["0.0.0.0/0"] } },
      ]);
      expect(finding("aws_iam_role.app")?.attributes).toMatchObject([
        { ...added, live: { name: "backdoor" } },
      ]);
      // No apply closes this port, so offering one would mislead.
      expect(finding("aws_security_group.web")?.fix?.command).toMatch(
        /^aws ec2 revoke-security-group-ingress --group-id sg-\w+ [^&]+ --region [\w-]+$/,
      );
      expect(after.stdout).toContain('policy = {"');
    });

    test("shows a changed attribute and an added tag once each", () => {
      expect(finding("aws_ssm_parameter.colour")?.attributes).toMatchObject([
        { path: ["insecure_value"], recorded: "blue", live: "green", cause: "reverted-on-apply" },
      ]);
      expect(finding("aws_vpc.main")?.attributes).toMatchObject([
        { path: ["tags", "Owner"], recorded: null, live: "on-call" },
      ]);
    });

    test("accepts the change under ignore_changes", () => {
      expect(after.unit.accepted.map(({ address }) => address)).toEqual(["aws_ssm_parameter.release"]);
    });

    test("names the changed secret in every format, and its value in none", () => {
      expect(finding("aws_ssm_parameter.secret")?.attributes).toMatchObject([
        { path: ["value"], sensitive: true },
      ]);
      for (const [format, text] of [...after.files, ["terminal", after.stdout + after.stderr] as const]) {
        expect(text, format).toContain("parameter.secret");
        for (const secret of Object.values(secrets)) expect(text, format).not.toContain(secret);
      }
    });

    test("writes neither the state nor a lock", async () => {
      expect(versionsAfterApply).toContain("app.tfstate.tflock");
      expect(await stateVersions()).toBe(versionsAfterApply);
    });
  });

  // Last, as it undoes some of the tampering.
  describe.skipIf(aws === undefined)("the fix's command, run by the AWS CLI", () => {
    async function runFix(address: string): Promise<void> {
      const command = tampered?.resources.find((each) => each.address === address)?.fix?.command;
      if (!command?.startsWith("aws ")) throw new Error(`No removal for ${address}: ${command}`);
      const home = tempDir();
      const PATH = `${dirname(aws ?? "")}${delimiter}${process.env.PATH}`;
      await run("sh", ["-c", command], { cwd: home, env: { ...moto.env, PATH, HOME: home, AWS_PAGER: "" } });
    }
    const texts = (xml: string, tag: string): string[] =>
      [...xml.matchAll(new RegExp(`<${tag}>([^<]*)<`, "g"))].map(([, text = ""]) => text).sort();

    test(
      "closes port 22 and no other",
      async () => {
        const rules = async (): Promise<string[][]> => {
          const xml = await moto.query("ec2", "DescribeSecurityGroups", {
            "Filter.1.Name": "group-name",
            "Filter.1.Value.1": "web",
          });
          return [texts(xml, "toPort"), texts(xml, "cidrIp")];
        };
        expect(await rules()).toEqual([
          ["22", "443"],
          ["0.0.0.0/0", "10.0.0.0/8"],
        ]);
        await runFix("aws_security_group.web");
        expect(await rules()).toEqual([["443"], ["10.0.0.0/8"]]);
      },
      slow,
    );

    test(
      "deletes the added inline policy and no other",
      async () => {
        const policies = async (): Promise<string[]> =>
          texts(await moto.query("iam", "ListRolePolicies", { RoleName: "app" }), "member");
        expect(await policies()).toEqual(["backdoor", "read"]);
        await runFix("aws_iam_role.app");
        expect(await policies()).toEqual(["read"]);
      },
      slow,
    );
  });
});
