import { type AuditRule, baseName, type FileHost, type RuleFinding } from "@chant/core";
import type { TerraformModel } from "../../model.js";

const STATE_NAME = /\.tfstate(?:[._-](?:\d+|backup|bak|old|orig|json|gz))*$/i;
/** The names under which people save the output of `state pull`. */
const MAY_BE_STATE = /\.(?:json|backup|bak|old|orig)$|state/i;
const CODE = /\.(?:tf|tofu|tfvars|hcl|tftest)(?:\.json)?$/;
const TEST_DATA = /(?:^|\/)(?:testdata|test[-_]data|(?:test[-_]|__)?fixtures(?:__)?)\//;
const ENCRYPTED = /^\0GITCRYPT|^\$ANSIBLE_VAULT|^-----BEGIN (?:PGP MESSAGE|AGE)|^age-encryption/;

export const committedState: AuditRule<TerraformModel> = {
  id: "committed-state",
  category: "State",
  severity: "error",
  recommended: true,
  summary: "A state file is in the repository.",
  details: [
    "State holds every password and key of its resources in plain text.",
    "The rule finds it by name, or by content under a name such as `backup.json`, and never shows that content.",
    "It looks at the files that git tracks, and at those that `git add` would take.",
    "It is quiet for empty files, encrypted state, and `testdata` and `fixtures` folders.",
  ].join(" "),
  hint: "Take it out with git rm --cached, and add *.tfstate* to .gitignore. If it was pushed, change the secrets in it.",
  *check({ model: { host }, scope }): Iterable<RuleFinding> {
    if (scope.kind !== "project") return;
    for (const file of host.search().paths) {
      const name = baseName(file);
      if (!MAY_BE_STATE.test(name) || CODE.test(name) || TEST_DATA.test(file)) continue;
      if (!holdsState(host, file, STATE_NAME.test(name))) continue;
      const what = /(?:^|\/)\.terraform\/terraform\.tfstate$/.test(file)
        ? "the backend's settings, with any credentials"
        : "state";
      const text = host.readText(file);
      const message = `This file holds ${what}, and git does not ignore it.`;
      yield { file, start: 0, end: text.ok ? text.value.length : 0, secret: true, subject: "state", message };
    }
  },
};

function holdsState(host: FileHost, file: string, named: boolean): boolean {
  const read = host.readBytes(file);
  if (!read.ok) return named && read.problem !== "missing";
  const bytes = Buffer.from(read.value.buffer, read.value.byteOffset, read.value.byteLength);
  // PowerShell's `>` writes UTF-16.
  const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? "utf16le" : "utf8";
  if (!named && !bytes.includes('"terraform_version"', 0, encoding)) return false;
  const text = bytes.toString(encoding).trim();
  if (text === "" || ENCRYPTED.test(text)) return false;
  const keys = keysOf(text);
  if (keys.has("encrypted_data") || keys.has("sops")) return false;
  // The second form is what `show -json` prints.
  return (
    named || (keys.has("lineage") && keys.has("serial")) || (keys.has("format_version") && keys.has("values"))
  );
}

function keysOf(text: string): ReadonlySet<string> {
  try {
    return new Set(text.startsWith("{") ? Object.keys(JSON.parse(text)) : []);
  } catch {
    return new Set();
  }
}
