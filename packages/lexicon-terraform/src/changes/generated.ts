import { type FileHost, joinPath, parentOf } from "@chant/core";
import { type Body, parseHcl } from "@chant/hcl";
import { LoadedFile } from "../module/source-file.js";
import { DRAFT_GAP } from "../terragrunt/generate.js";
import type { GeneratedFile } from "../terragrunt/unit.js";
import { absoluteSource } from "./absolute-source.js";
import { argumentUse } from "./arguments.js";
import { doubt, type Finding } from "./findings.js";
import { mayReadFiles, type Site, touchesFiles } from "./sites.js";

/** What a file that Terragrunt generates reads. */
interface GeneratedReads {
  readonly findings: Finding[];
  readonly sites: Site[];
  /** The folders of its local calls. */
  readonly calls: string[];
}

/** `dirs` are the folders that are copied into the one where the engine runs. */
export function generatedReads(
  host: FileHost,
  generated: GeneratedFile,
  dirs: readonly string[],
): GeneratedReads {
  const { path = "main.tf", draft, file, line } = generated;
  const reads: GeneratedReads = { findings: [], sites: [], calls: [] };
  if (!/\.(?:tf|tofu)(?:\.json)?$/.test(path)) return reads;
  const giveUp = (): GeneratedReads => {
    const hint = "Write the contents as a heredoc of HCL, with each module's source in full.";
    reads.findings.push(
      doubt("unknown-generated", "generates configuration that cannot be followed", hint, { file, line }),
    );
    return reads;
  };
  if (draft === undefined) return giveUp();
  // The padding makes a reason point into the block that generates the text.
  const source = new LoadedFile(file, "\n".repeat(line) + draft);
  const { body, diagnostics } = parseHcl(source.text);
  if (diagnostics.length > 0) return mayReadFiles(draft) || /\bmodule\b/.test(draft) ? giveUp() : reads;

  const visit = ({ attributes, blocks }: Body, block: string): void => {
    for (const { name, value } of attributes) {
      const use = argumentUse(block, name);
      if (use || touchesFiles(value))
        reads.sites.push({ file: source, node: value, use, owner: undefined, loops: [] });
    }
    for (const inner of blocks)
      visit(inner.body, inner.type === "provisioner" ? (inner.labels[0]?.value ?? "") : block);
  };
  for (const { type, labels, body: inner } of body.blocks) {
    const label = labels[0]?.value ?? "";
    visit(inner, type === "resource" ? label : type === "data" ? `data.${label}` : type);
    const written =
      type === "module" ? inner.attributes.find(({ name }) => name === "source")?.value : undefined;
    if (!written) continue;
    const text = written.kind === "string" ? written.value.replaceAll("\\", "/") : DRAFT_GAP;
    if (text.includes(DRAFT_GAP)) {
      if (text.startsWith(DRAFT_GAP) || /^(?:[./]|file:)/.test(text)) giveUp();
    } else if (/^\.\.?\//.test(text)) {
      for (const dir of dirs) reads.calls.push(joinPath(joinPath(dir, parentOf(path)), text));
    } else {
      const absolute = absoluteSource(host, text);
      if (absolute !== undefined) reads.calls.push(absolute);
    }
  }
  return reads;
}
