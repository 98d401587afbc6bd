import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { type Block, type Body, parseHcl } from "@chant/hcl";

/** The providers that the offline mirror gives the copy. */
export const PROVIDERS: readonly string[] = ["aws", "null"];

/** Copies a repository without remote modules, backends and other providers, so nothing needs a network. */
export function copyOffline(from: string, to: string): void {
  const skipped = /^\.(git|terraform)|\.tf\.json$|\.tftest\./;
  cpSync(from, to, { recursive: true, dereference: true, filter: (path) => !skipped.test(basename(path)) });
  for (const entry of readdirSync(to, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile() || !entry.name.endsWith(".tf")) continue;
    const file = join(entry.parentPath, entry.name);
    let text = readFileSync(file, "utf8");
    for (const { start, end } of remoteParts(parseHcl(text).body, text).sort((a, b) => b.start - a.start))
      text = text.slice(0, start) + text.slice(end);
    rmSync(file);
    writeFileSync(file, text);
  }
}

function remoteParts(body: Body, text: string): { start: number; end: number }[] {
  return body.blocks.flatMap((block): { start: number; end: number }[] => {
    if (block.type === "terraform") return remoteParts(block.body, text);
    if (block.type === "required_providers")
      return block.body.attributes.filter(({ name }) => !PROVIDERS.includes(name));
    return isRemote(block, text) ? [block] : [];
  });
}

function isRemote({ type, labels, body }: Block, text: string): boolean {
  if (type === "module") {
    const source = body.attributes.find(({ name }) => name === "source");
    return !source || !/=\s*"\.\.?\//.test(text.slice(source.start, source.end));
  }
  if (["resource", "data", "ephemeral", "provider", "provider_meta"].includes(type))
    return ![...PROVIDERS, "terraform"].includes(labels[0]?.value.split("_")[0] ?? "");
  return type === "backend" || type === "cloud";
}

/** A root with this many pairs of a variable and a subnet. */
export function writeRoot(dir: string, size: number, extra = ""): void {
  const pair = (_: unknown, at: number): string => `variable "cidr_${at}" {
  default = "10.0.${at}.0/24"
}

resource "aws_subnet" "net_${at}" {
  vpc_id     = aws_vpc.main.id
  cidr_block = var.cidr_${at}
}
`;
  const parts = [
    'provider "aws" {}\n',
    'resource "aws_vpc" "main" {}\n',
    ...Array.from({ length: size }, pair),
  ];
  mkdirSync(dir, { recursive: true });
  writeFileSync(join(dir, "main.tf"), [...parts, extra].join("\n"));
}

/** Adds locked roots that share a module. */
export function addRoots(dir: string, count: number): void {
  mkdirSync(join(dir, "estate/shared"), { recursive: true });
  writeFileSync(join(dir, "estate/shared/main.tf"), 'variable "name" {}\n');
  const lock = readFileSync(join(dir, ".terraform.lock.hcl"));
  for (let at = 0; at < count; at++) {
    const root = join(dir, `estate/team-${at % 50}/root-${at}`);
    writeRoot(root, 3, `module "shared" {\n  source = "../../shared"\n  name   = "root-${at}"\n}\n`);
    writeFileSync(join(root, ".terraform.lock.hcl"), lock);
  }
}
