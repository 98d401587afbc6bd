import { fileURLToPath } from "node:url";
import type { AuditReport } from "@chant/core";
import { Ajv2020 } from "ajv/dist/2020.js";
import { expect, it } from "vitest";
import { chant, tempDir, tempProject } from "./harness.js";

const SECRET = "zq8Xv2Lm9Rt4Kw7Pb3Nd";

const root = (key: string, body = ""): string => `terraform {
  required_version = "~> 1.6"
  backend "s3" {
    bucket = "states"
    key    = "${key}"
  }
}
${body}`;

const calling = (cidr: string): string => `module "web" {
  source = "../modules/web"
  cidr   = "${cidr}"
}
`;

const WEB = `variable "cidr" {}
resource "aws_security_group" "web" {
  ingress {
    from_port   = 22
    to_port     = 22
    protocol    = "tcp"
    cidr_blocks = [var.cidr]
  }
}
resource "aws_db_instance" "db" { password = "${SECRET}" }
`;

it("keeps docs/audit-rules.md current", async () => {
  const { stdout } = await chant(["audit", "--list-rules", "--format", "markdown"], { cwd: tempDir() });
  await expect(stdout).toMatchFileSnapshot(fileURLToPath(new URL("../docs/audit-rules.md", import.meta.url)));
});

it("audits with no config, git or engine, shows no secret, and keeps a baseline", async () => {
  const project = tempProject({
    "dev/main.tf": root("dev", calling("10.0.0.0/8")),
    "prod/main.tf": root("prod", calling("0.0.0.0/0")),
    "modules/web/main.tf": WEB,
    // Its fix rewrites the line that holds the secret.
    "dev/token.tf": `variable "api_token" { default = "${SECRET}" }\n`,
  });
  const options = { cwd: project.dir, env: { PATH: "" } };
  const outputs = ["r.json", "r.sarif", "r.md"];
  const text = await chant(["audit", "--untrusted", ...outputs.map((file) => `--output=${file}`)], options);
  expect(text.exitCode).toBe(2);
  expect(text.stdout).toContain("via module.web (prod/main.tf:8)");
  const github = await chant(["audit", "--format", "github"], options);
  for (const shown of [text.stdout, github.stdout, ...outputs.map(project.read)]) {
    expect(shown).toContain("hardcoded-secret");
    expect(shown).not.toContain(SECRET);
  }
  const report: AuditReport = JSON.parse(project.read("r.json"));
  const ajv = new Ajv2020({ strict: false });
  ajv.validate((await chant(["schema", "audit"], options)).json<object>(), report);
  expect(ajv.errors).toBeNull();
  expect(report.findings.filter(({ rule }) => rule === "aws-open-port")).toMatchObject([{ units: ["prod"] }]);

  project.write({ "chant.config.yaml": "audit: { baseline: accepted.json }\n" });
  expect((await chant(["audit", "--write-baseline"], options)).exitCode).toBe(0);
  project.write({ "dev/main.tf": root("dev", calling("0.0.0.0/0")), "modules/web/main.tf": `\n\n${WEB}` });
  const later = await chant(["audit", "--json"], options);
  expect(later.json<AuditReport>().findings).toMatchObject([{ rule: "aws-open-port", units: ["dev"] }]);

  project.write({ "dev/broken.tf": 'resource "x" {' });
  const broken = await chant(["audit", "--format", "github"], options);
  expect([broken.exitCode, broken.stdout]).toEqual([
    1,
    expect.stringContaining("::error file=dev/broken.tf"),
  ]);
});

it("audits and fixes only what a change affects", async () => {
  const unused = 'locals {\n  spare = 1\n}\noutput "x" { value = 1 }\n';
  const loose = (key: string): string => root(key).replace("~> 1.6", "~> 1").replaceAll("\n", "\r\n");
  const project = tempProject(
    {
      "infra/chant.config.yaml": "{}",
      "infra/a/main.tf": loose("a"),
      "infra/b/main.tf": loose("b"),
      "infra/b/terraform.tfstate": '{"version":4,"serial":1,"lineage":"x","resources":[]}',
      "infra/modules/old/main.tf": unused,
      "infra/modules/new/main.tf": "",
    },
    { git: true },
  );
  const audit = async (...flags: string[]): Promise<string[]> => {
    const rules = ["unbounded-constraint", "committed-state", "unused-declaration"].map(
      (id) => `--rule=${id}`,
    );
    const result = await chant(["audit", "--json", ...rules, ...flags], { cwd: project.path("infra") });
    expect(result.stderr).toBe("");
    return result.json<AuditReport>().findings.map(({ file }) => file);
  };
  expect(await audit("--base", "main")).toEqual([]);
  project.write({ "infra/a/more.tf": "\n", "infra/modules/new/main.tf": unused });
  expect(await audit("--base", "main")).toEqual(["a/main.tf", "modules/new/main.tf"]);
  expect(await audit("--unit", "b")).toEqual(["b/main.tf", "b/terraform.tfstate"]);
  expect(await audit("--base", "main", "--fix")).not.toContain("a/main.tf");
  expect(project.read("infra/a/main.tf")).toBe(loose("a").replace("~> 1", "~> 1.0"));
  expect(project.read("infra/b/main.tf")).toBe(loose("b"));
});

it("ignores the findings in any block below a comment, and no others", async () => {
  const project = tempProject({
    "main.tf": `# chant-ignore unbounded-constraint: any engine will do
${root("a").replace("~> 1.6", "~> 1")}
# chant-ignore unused-declaration: from the template
locals {
  a = 1
  b = 2
}
locals {
  c = 3
}
${WEB.replace("var.cidr", '"0.0.0.0/0"').replace("  ingress", "  # chant-ignore aws-open-port: a bastion\n  ingress")}`,
  });
  const rules = ["unbounded-constraint", "unused-declaration", "aws-open-port"].map((id) => `--rule=${id}`);
  const report = (await chant(["audit", "--json", ...rules], { cwd: project.dir })).json<AuditReport>();
  expect(report).toMatchObject({
    summary: { ignored: 4 },
    findings: [{ message: "local.c is never used." }, { message: "var.cidr is never used." }],
    diagnostics: [],
  });
});

it("keeps a formatted file formatted when it fixes, and formats no other", async () => {
  const tidy = 'locals {\n  a     = 1\n  spare = 2\n}\noutput "x" { value = local.a }\n';
  const rough = tidy.replace("value = ", "value=");
  const project = tempProject({ "a/main.tf": tidy, "b/main.tf": rough });
  await chant(["audit", "--rule=unused-declaration", "--fix"], { cwd: project.dir });
  expect(project.read("a/main.tf")).toBe(tidy.replace("    = 1\n  spare = 2", "= 1"));
  expect(project.read("b/main.tf")).toBe(rough.replace("  spare = 2\n", ""));
});
