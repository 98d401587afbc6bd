import { type FileHost, isInside, joinPath, parentOf } from "@chant/core";
import { isConfigurationFile } from "../module/file-selection.js";
import { parseConfiguration } from "../module/parse-file.js";
import { ENVIRONMENTS } from "../root/discovery.js";

const STATE = "state";
const PLAN = "a saved plan";

const NAMES: readonly (readonly [RegExp, string])[] = [
  [/^\.(?:git|hg|svn)$/i, "version control data"],
  [/^\.(?:terraform|terragrunt-cache|terragrunt-stack)$/i, "a working folder"],
  [/\.tfstate(?![a-z])/i, STATE],
  [/\.(?:tfplan|tofuplan)(?![a-z])/i, PLAN],
  [/^crash(?:\..*)?\.log$/i, "a crash log"],
  [/^\.envrc$|^\.env\.(?!(?:example|sample|template)$)|\.env$/i, "an environment file"],
  [/^\.(?:terraformrc|tofurc|netrc|terraform\.d)$|\.tfrc(?:\.json)?$|^terraform\.rc$/i, "a credentials file"],
  [
    /^\.(?:git-credentials|npmrc|pypirc|pgpass|vault-token)$|^id_(?:rsa|dsa|ecdsa|ed25519)$/i,
    "a credentials file",
  ],
  [/^\.(?:aws|azure|gnupg|kube|ssh)$/i, "a folder of credentials"],
  [/\.tfbackend$/i, "backend settings"],
  [/^\.DS_Store$|\.sw[op]$|~$|^#.*#$/, "an editor's or system's scratch file"],
];

const VARIABLES = /\.(?:tf|tofu)vars(?![a-z])(?!(?:\.json)?\.(?:example|sample|template|tpl|tftpl|tmpl)$)/i;
const SAMPLES: ReadonlySet<string> = new Set([
  "example",
  "examples",
  "test",
  "tests",
  "fixtures",
  "testdata",
]);

/** What a file or folder of this name is, if no package may hold it. */
export function privateName(name: string): string | undefined {
  return isConfigurationFile(name) ? undefined : NAMES.find(([pattern]) => pattern.test(name))?.[1];
}

/** Knows state, plans and private keys under any name, even when cut short, encrypted or redirected by PowerShell. */
export function privateContent(bytes: Uint8Array): string | undefined {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (buffer.toString("latin1", 0, 4) === "PK\x03\x04") {
    if (buffer.includes("tfplan") && buffer.includes("tfstate")) return PLAN;
    return buffer.includes("terraform.tfstate") ? STATE : undefined;
  }
  const encoding = buffer[0] === 0xff && buffer[1] === 0xfe ? "utf16le" : "utf8";
  const head = buffer.toString(encoding, 0, 1024).trimStart();
  if (/^-----BEGIN [A-Z ]*PRIVATE KEY/.test(head)) return "a private key";
  if (!head.startsWith("{")) return undefined;
  const text = buffer.toString(encoding);
  const has = (...keys: string[]): boolean => keys.every((key) => new RegExp(`"${key}"\\s*:`).test(text));
  if (has("format_version", "planned_values")) return PLAN;
  const state =
    has("serial", "lineage") ||
    has("serial", "terraform_version") ||
    has("encrypted_data", "encryption_version") ||
    has("format_version", "terraform_version", "values");
  return state ? STATE : undefined;
}

/** Whether a path in a package is, or is in, a folder of examples or tests. */
export function isSample(path: string): boolean {
  return path.split("/").some((segment) => SAMPLES.has(segment));
}

/**
 * Whether a file holds the variables of a real deployment. Only those of a module's own examples and tests do
 * not, and then only when nothing from their folder up to the module shows that it is deployed.
 */
export function isDeploymentVariables(host: FileHost, moduleDir: string, file: string): boolean {
  if (!VARIABLES.test(file.slice(file.lastIndexOf("/") + 1)) || /\.(?:tf|tofu)(?:\.json)?$/.test(file))
    return false;
  if (!isInside(moduleDir, file) || !isSample(moduleDir === "." ? file : file.slice(moduleDir.length)))
    return true;
  for (let dir = parentOf(file); dir !== moduleDir; dir = parentOf(dir))
    if (isDeployed(host, dir)) return true;
  return false;
}

function isDeployed(host: FileHost, dir: string): boolean {
  const beside = (name: string): boolean => host.stat(joinPath(parentOf(dir), name)).ok;
  if (/(?:^|\/)test$/.test(dir) && ENVIRONMENTS.some(beside)) return true;
  const listing = host.list(dir);
  // State is no sign: it comes and goes as an example is tried, and the package must not change with it.
  return (
    !listing.ok ||
    listing.value.some(({ name, kind }) => {
      if (name === "terragrunt.hcl" || name.endsWith(".tfbackend")) return true;
      if (kind !== "file" || !isConfigurationFile(name)) return false;
      const text = host.readText(joinPath(dir, name));
      if (!text.ok) return true;
      const { body, diagnostics } = parseConfiguration(name, text.value);
      const settings = body.blocks
        .filter(({ type }) => type === "terraform")
        .flatMap((block) => block.body.blocks);
      return diagnostics.length > 0 || settings.some(({ type }) => type === "backend" || type === "cloud");
    })
  );
}
