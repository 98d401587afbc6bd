import { baseName, LineIndex, type LineMask, parentOf, SecretSet, type TextRange } from "@chant/core";
import { type Attribute, type Body, childrenOf, type Expression, parseHcl } from "@chant/hcl";
import { lexemesOf } from "@chant/hcl/internal";
import { placeModules } from "../build/placed-module.js";
import { redactCredentials } from "../build/redaction.js";
import { isSecretName } from "../build/secret-types.js";
import { findSecrets } from "../build/secrets.js";
import type { TerraformModel } from "../model.js";
import { isConfigurationFile } from "../module/file-selection.js";
import type { Declaration } from "../module/module.js";
import { sourceMask } from "../module/source-mask.js";
import type { ModuleNode } from "../root/root.js";
import { redactSource } from "../source/redact.js";
import { NATIVE } from "./view-layout.js";
import { folderScope } from "./view-scope.js";

const VALUES: ReadonlySet<string> = new Set(["text", "number", "line-comment", "block-comment"]);
/** Any other value of a Terragrunt file may reach a sensitive variable. */
const TERRAGRUNT_SETTINGS =
  /^(?:source|backend|bucket|key|region|(?:config_)?path|mock_outputs_\w+|\w+_constraint)$/;
const CALL_SETTINGS = /^(?:source|version)$/;
/** A word or a small number. A run that mixes cases or digits with letters may be a key. */
const WORD = /^(?:[a-z]{1,20}|[A-Z]{1,12}|(?:[A-Z][a-z]{2,14}){1,5}|\d{1,5}|[a-z]{1,2}\d{1,2}|\d[a-z])?$/;

/** Hides comments and values, but for plain ones that feed nothing secret. */
export function maskOf(model: TerraformModel, file: string): LineMask {
  const read = /\.(?:tf|tofu|tfvars|hcl)(?:\.json)?$/.test(file) ? model.host.readText(file) : undefined;
  if (!read?.ok) return hide;
  const text = read.value;
  const reveal = NATIVE.test(file) ? revealed(model, file, text) : undefined;
  if (!reveal) return sourceMask(text);
  let masked = "";
  for (const { kind, start, end } of lexemesOf(text)) {
    if (VALUES.has(kind) ? reveal.shown[start] === 1 : !reveal.bare.has(start)) continue;
    masked += text.slice(masked.length, start) + hide(text.slice(start, end));
  }
  const written = new LineIndex(text);
  const lines = new LineIndex(masked + text.slice(masked.length));
  return (line, number) => (written.lineText(number) === line ? lines.lineText(number) : hide(line));
}

function hide(text: string): string {
  return text.replace(/[^\r\n]/g, "*");
}

/** Undefined when the file is not understood well enough to show any value. */
function revealed(model: TerraformModel, file: string, text: string): Reveal | undefined {
  if (file.endsWith(".hcl")) {
    const { body, diagnostics } = parseHcl(text);
    const reveal = new Reveal(text, new Set(), new SecretSet());
    reveal.body(body, (name) => TERRAGRUNT_SETTINGS.test(name));
    return diagnostics.length === 0 ? reveal : undefined;
  }
  if (!isConfigurationFile(baseName(file))) return undefined;
  const { top, hidden, known } = secretsOf(model, parentOf(file));
  const { module } = top;
  if (!module.complete || !module.files.some((each) => each.path === file && each.text === text))
    return undefined;
  const reveal = new Reveal(text, hidden, known);
  // What an override replaces is not walked, and so stays hidden.
  const declaration = (
    { file: home, node, body }: Declaration,
    open = (_: string): boolean => true,
  ): void => {
    if (home.path === file) reveal.show(...node.labels);
    for (const [name, at] of body.attributes)
      if (at.file.path === file) reveal.attribute(at.node, open(name));
    const blocks = body.blocks.filter((at) => at.file.path === file).map((at) => at.node);
    reveal.body({ attributes: [], blocks }, open);
  };
  for (const group of [module.variables, module.outputs, module.resources, module.providers])
    for (const each of group.values()) declaration(each);
  if (module.backend) declaration(module.backend);
  for (const { call, child } of top.calls.values()) {
    // An input that we cannot see declared may be sensitive, or a misspelt password.
    declaration(call, (name) => CALL_SETTINGS.test(name) || child?.module.variables.has(name) === true);
  }
  for (const at of [
    ...module.locals.values(),
    ...module.requiredProviders.values(),
    ...module.requiredVersions,
  ])
    if (at.file.path === file) reveal.attribute(at.node, true);
  return reveal;
}

interface FolderSecrets {
  readonly top: ModuleNode;
  readonly hidden: ReadonlySet<Expression>;
  readonly known: SecretSet;
}

/** Only the latest is kept: files are masked in order, and folders are many. */
function secretsOf(model: TerraformModel, dir: string): FolderSecrets {
  const latest = model.once(latestSecrets);
  if (latest.found?.top.module.dir !== dir) {
    const { top } = folderScope(model, dir).tree;
    const known = new SecretSet();
    latest.found = { top, known, hidden: findSecrets(placeModules(top), known).hidden };
  }
  return latest.found;
}

function latestSecrets(): { found?: FolderSecrets } {
  return {};
}

/** Collects the values of one file that may be shown. */
class Reveal {
  /** 1 at each offset of such a value. */
  readonly shown: Uint8Array;
  /** The starts of bare words that stand where a secret does, and may be one that lacks its quotes. */
  readonly bare = new Set<number>();
  readonly #hidden: ReadonlySet<Expression>;
  readonly #known: SecretSet;

  constructor(text: string, hidden: ReadonlySet<Expression>, known: SecretSet) {
    this.shown = new Uint8Array(text.length);
    this.#hidden = hidden;
    this.#known = known;
  }

  show(...ranges: readonly TextRange[]): void {
    for (const { start, end } of ranges) this.shown.fill(1, start, end);
  }

  body({ attributes, blocks }: Pick<Body, "attributes" | "blocks">, open: (name: string) => boolean): void {
    for (const each of attributes) this.attribute(each, open(each.name));
    for (const { type, labels, body } of blocks) {
      this.show(...labels);
      this.body(body, type === "locals" || isSecretName(type) ? () => false : open);
    }
  }

  attribute({ name, value }: Attribute, open: boolean): void {
    if (isSecretName(name) && value.kind === "variable") this.bare.add(value.start);
    if (!open || isSecretName(name)) return;
    if (name === "source" && value.kind === "string" && !this.#hidden.has(value)) {
      if (redactSource(value.value) === value.value && this.#plain(value.value)) this.show(value);
    } else this.#expression(value);
  }

  #expression(top: Expression): void {
    const pending = [top];
    for (let node = pending.pop(); node; node = pending.pop()) {
      if (this.#hidden.has(node)) continue;
      if (node.kind === "string" || node.kind === "number") {
        if (this.#plain(node.kind === "string" ? node.value : node.text)) this.show(node);
      } else if (node.kind === "object") {
        for (const { key, value } of node.items) {
          pending.push(key);
          if (key.kind !== "string" || !isSecretName(key.value)) pending.push(value);
        }
      } else if (node.kind === "template") {
        // A secret's name and its value may lie in different parts.
        const whole = node.parts.map((part) => (part.kind === "text" ? part.value : "x")).join("");
        if (redactCredentials(whole) !== whole) continue;
        for (const part of node.parts) if (part.kind === "text" && this.#plain(part.value)) this.show(part);
        for (const child of childrenOf(node)) pending.push(child);
      } else for (const child of childrenOf(node)) pending.push(child);
    }
  }

  #plain(text: string): boolean {
    return (
      text.length <= 200 &&
      !text.includes("\n") &&
      text.split(/[\s_.,:;/*~<>=?@()'-]+/).every((word) => WORD.test(word)) &&
      redactCredentials(text) === text &&
      !this.#known.holds(text)
    );
  }
}
