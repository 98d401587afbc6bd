import { readdir, readFile } from "node:fs/promises";
import { delimiter, join } from "node:path";
import { type Body, parseHcl } from "@chant/hcl";
import { type Benchmark, interleave, measure } from "./harness.js";

function generatedFile(file: number): string {
  const section = (id: string): string => `
# Settings of service ${id}, shared by every environment.
variable "service_${id}" {
  description = "Ports, size and tags of the service. Leave it out to use the defaults of the environment."
  type        = object({ ports = list(number), size = optional(string, "small"), tags = map(string) })
  default     = null
}

locals {
  name_${id}  = "\${var.prefix}-${id}-\${terraform.workspace}"
  ports_${id} = { for index, port in var.service_${id}.ports : "port-\${index}" => port if port > 1024 }
}

resource "aws_security_group" "service_${id}" {
  count       = var.create && length(local.ports_${id}) > 0 ? 1 : 0
  name        = local.name_${id}
  vpc_id      = try(module.network.vpc_ids[0], data.aws_vpc.default.id)
  description = <<-TEXT
    Traffic to \${local.name_${id}}.
    %{ if var.public }Open to the internet.%{ endif }
  TEXT

  dynamic "ingress" {
    for_each = local.ports_${id}
    content {
      from_port   = ingress.value
      to_port     = ingress.value + 1
      protocol    = "tcp"
      cidr_blocks = concat(["10.0.0.0/16", "10.1.0.0/16"], aws_subnet.private[*].cidr_block)
    }
  }

  tags = merge(var.tags, {
    Name  = local.name_${id}
    Owner = "platform" // Billing reads this.
  })
}

output "group_${id}" {
  description = "The ID of the security group"
  value       = one(aws_security_group.service_${id}[*].id)
}
`;
  return Array.from({ length: 1 + (file % 8) }, (_, index) => section(`s${file}_${index}`)).join("");
}

async function readCorpus(folders: string): Promise<string[]> {
  const texts: string[] = [];
  for (const folder of folders.split(delimiter)) {
    for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
      if (entry.isFile() && entry.name.endsWith(".tf"))
        texts.push(await readFile(join(entry.parentPath, entry.name), "utf8"));
    }
  }
  if (texts.length === 0) throw new Error("CHANT_BENCH_CORPUS holds no .tf file.");
  return texts;
}

function topLevelNames(body: Body): string {
  const names = [...body.attributes.map(({ name }) => name), ...body.blocks.map(({ type }) => type)];
  return [...new Set(names)].sort().join();
}

export const benchmark: Benchmark = {
  summary: "Parsing speed, on generated files or the .tf files under CHANT_BENCH_CORPUS",
  async run() {
    const { parse } = await import("@cdktn/hcl2json");
    const folders = process.env.CHANT_BENCH_CORPUS;
    const texts = folders
      ? await readCorpus(folders)
      : Array.from({ length: 120 }, (_, file) => generatedFile(file));
    // This check is also the warm-up of both.
    for (const text of texts) {
      const { body, diagnostics } = parseHcl(text);
      const theirs = Object.keys(await parse("main.tf", text))
        .sort()
        .join();
      if (diagnostics.length > 0 || topLevelNames(body) !== theirs)
        throw new Error("The parsers disagree on a file.");
    }
    const { ours, peer } = await interleave(
      {
        ours: () =>
          measure(() => {
            for (const text of texts) parseHcl(text);
          }),
        peer: () =>
          measure(async () => {
            for (const text of texts) await parse("main.tf", text);
          }),
      },
      { repeats: 5, warmUps: 0 },
    );
    const megabytes = texts.reduce((sum, text) => sum + Buffer.byteLength(text), 0) / 1e6;
    return [
      {
        label: `parse ${texts.length} files`,
        unit: "MB/s",
        figure: megabytes / (ours.wallMs / 1000),
        peer: "@cdktn/hcl2json",
        peerFigure: megabytes / (peer.wallMs / 1000),
        target: { atLeast: 15 },
      },
    ];
  },
};
