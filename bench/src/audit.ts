import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { cliPath, program } from "@chant/tools";
import { type Command, timeCommand } from "./command.js";
import { type Benchmark, interleave } from "./harness.js";

const ROOTS = 100;
const MODULES = 10;
const CALLS = 3;

const SETTINGS = `  required_version = ">= 1.6"
  required_providers {
    aws = { source = "hashicorp/aws", version = "~> 6.0" }
  }`;

function variable(name: string, rest = ""): string {
  return `variable "${name}" {\n  type        = string\n  description = "The ${name}."\n${rest}}\n`;
}

function service(name: string): string {
  return `resource "aws_sqs_queue" "${name}" {
  name = "\${local.prefix}-${name}"
  tags = local.tags
}

resource "aws_security_group" "${name}" {
  name = "\${local.prefix}-${name}"
  dynamic "ingress" {
    for_each = [443, 8443]
    content {
      from_port   = ingress.value
      to_port     = ingress.value
      protocol    = "tcp"
      cidr_blocks = [var.cidr]
    }
  }
}

resource "aws_iam_policy" "${name}" {
  policy = jsonencode({
    Statement = [{ Effect = "Allow", Action = ["sqs:SendMessage"], Resource = aws_sqs_queue.${name}.arn }]
  })
}
`;
}

/** Each root has one unused local and one unversioned call, which both tools must find. */
function generate(dir: string): void {
  const write = (path: string, ...parts: string[]): void => {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), parts.join("\n"));
  };
  const locals = (name: string, rest = ""): string =>
    `locals {\n  prefix = "${name}-\${var.name}"\n  tags   = { Name = local.prefix }\n${rest}}\n`;
  for (let index = 0; index < MODULES; index++) {
    const at = `modules/service-${index}`;
    write(`${at}/versions.tf`, `terraform {\n${SETTINGS}\n}\n`);
    write(`${at}/variables.tf`, variable("name"), variable("cidr"));
    write(`${at}/main.tf`, locals(`service-${index}`), service("api"), service("worker"));
  }
  for (let index = 0; index < ROOTS; index++) {
    const at = `envs/env-${index}`;
    const backend = `  backend "s3" {\n    bucket = "state"\n    key    = "${at}"\n  }`;
    const calls = Array.from(
      { length: CALLS },
      (_, call) =>
        `module "service_${call}" {\n  source = "../../modules/service-${(index + call) % MODULES}"\n  name   = local.prefix\n  cidr   = var.cidr\n}\n`,
    );
    write(`${at}/versions.tf`, `terraform {\n${SETTINGS}\n${backend}\n}\n`);
    write(
      `${at}/variables.tf`,
      variable("name", `  default     = "env-${index}"\n`),
      variable("cidr", `  default     = "10.${index}.0.0/16"\n`),
    );
    write(
      `${at}/main.tf`,
      locals("root", `  planted_${index} = 1\n`),
      ...calls,
      `module "loose_${index}" {\n  source = "example/network/aws"\n}\n`,
      service("edge"),
    );
  }
}

function check(stdout: string): void {
  for (const planted of [/local\.planted_\d+/g, /loose_\d+/g]) {
    const found = new Set(stdout.match(planted)).size;
    if (found !== ROOTS) throw new Error(`Found ${found} of ${ROOTS} ${planted}:\n${stdout.slice(0, 2000)}`);
  }
}

export const benchmark: Benchmark = {
  summary: `chant audit against tflint --recursive on ${ROOTS} roots`,
  async run({ scratch: cwd }) {
    const peer = await program("tflint");
    if (peer === undefined) throw new Error("This benchmark needs tflint.");
    generate(cwd);
    const command = (...argv: string[]): Command => ({ argv, cwd, exitCode: 2, check });
    const ours = command(process.execPath, cliPath(), "audit", "--json");
    // Its bundled rules need no plugin.
    const theirs = command(peer, "--recursive", "--format", "json");
    const { chant, tflint } = await interleave(
      { chant: () => timeCommand(ours), tflint: () => timeCommand(theirs) },
      { repeats: 3, warmUps: 0 },
    );
    const both = { unit: "ms", peer: "tflint --recursive" };
    return [
      {
        ...both,
        label: "wall time",
        figure: chant.wallMs,
        peerFigure: tflint.wallMs,
        target: { atMost: 1 / 20 },
      },
      { ...both, label: "CPU time", figure: chant.cpuMs, peerFigure: tflint.cpuMs },
    ];
  },
};
