import { mkdtempSync, rmSync, truncateSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it, onTestFinished } from "vitest";
import { editorOf } from "../../editor/editor.fixture.js";
import { newestAllowed } from "../../editor/session-engines.js";
import { call, type Files, modelOf } from "../../root/project.fixture.js";
import { providerAddress } from "./address.js";
import type { ProviderJson } from "./convert.js";
import { openPacked, packSchema } from "./packed.js";
import { ProviderService } from "./service.js";
import { SchemaStore } from "./store.js";

const AWS = "registry.opentofu.org/hashicorp/aws";
const withTypes = (...names: string[]): ProviderJson => ({
  resource_schemas: Object.fromEntries(
    names.map((name) => [name, { block: { attributes: { [name]: { type: "string" } } } }]),
  ),
});
const lock = (version: string): string =>
  `provider "registry.terraform.io/hashicorp/aws" {\n  version = "${version}"\n}\n`;

function tempDir(): string {
  const dir = mkdtempSync(join(tmpdir(), "chant-schemas-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  return dir;
}

describe("the store", () => {
  it("gives back each type of any name, and refuses a schema that was cut short", () => {
    const names = fc.uniqueArray(
      fc.oneof(fc.string({ unit: "grapheme" }), fc.constantFrom("__proto__", "constructor")),
    );
    fc.assert(
      fc.property(names, fc.nat(), (all, cut) => {
        const packed = packSchema(withTypes(...all));
        const open = (bytes: Buffer): ReturnType<typeof openPacked> =>
          openPacked((offset, length) => bytes.subarray(offset, offset + length), bytes.length);
        const content = open(packed);
        expect(content?.typeNames("managed")).toEqual([...all].sort());
        for (const name of all)
          expect([...(content?.type("managed", name)?.attributes.keys() ?? [])]).toEqual([name]);
        expect(open(packed.subarray(0, cut % packed.length))).toBeUndefined();
      }),
      { seed: 6, numRuns: 50 },
    );
  });

  it("never reads a replaced or damaged file by its old index", async () => {
    const dir = tempDir();
    const [reader, writer] = [new SchemaStore(dir), new SchemaStore(dir)];
    await writer.write(AWS, "1.0.0", withTypes("b"));
    const old = reader.open(AWS, "1.0.0");
    await writer.write(AWS, "1.0.0", withTypes("a", "b"));
    expect(old?.type("managed", "b")).toBeUndefined();
    expect(reader.open(AWS, "1.0.0")?.type("managed", "b")?.attributes.has("b")).toBe(true);
    truncateSync(join(dir, "provider-schemas/v1", AWS, "1.0.0.schema"), 200);
    expect(writer.open(AWS, "1.0.0")).toBeUndefined();
  });

  it.each(["../x", "a/../b", "../../x", "terraform.io/builtin/terraform", ""])(
    "has no place for %j",
    (source) => {
      expect(providerAddress(source, "terraform")).toBeUndefined();
    },
  );
});

describe("the schema that a module sees", () => {
  const shared = {
    "a/main.tf": call("../modules/m"),
    "b/main.tf": call("../modules/m"),
    "modules/m/main.tf": "",
  };
  const locks = (a: string, b: string): Files => ({
    ...shared,
    "a/.terraform.lock.hcl": lock(a),
    "b/.terraform.lock.hcl": lock(b),
  });
  const requiring =
    'terraform {\n  required_providers {\n    x = { source = "hashicorp/aws", version = "~> 5.0" }\n  }\n}\n';

  it.each<[string, Files, string]>([
    ["roots agree", locks("5.9.0", "5.9.0"), "5.9.0 true"],
    ["roots disagree", locks("5.9.0", "6.0.0"), "5.9.0 false"],
    ["the locked version is not cached", locks("4.0.0", "4.0.0"), "6.0.0 false"],
    ["there is no lock", { ...shared, "modules/m/main.tf": requiring }, "5.10.0 false"],
  ])("when %s", async (_name, files, expected) => {
    const cacheDir = tempDir();
    for (const version of ["5.9.0", "5.10.0", "6.0.0"])
      await new SchemaStore(cacheDir).write(AWS, version, withTypes("t"));
    const { session, viewOf } = editorOf(files, { workspace: { cacheDir, trusted: false } });
    const { module, uses } = viewOf("modules/m/main.tf");
    const [schema] = uses().map(({ root }) =>
      new ProviderService(session).schemas(root, module, uses()).of("hashicorp/aws"),
    );
    expect(`${schema?.version} ${schema?.exact}`).toBe(expected);
  });
});

it.each([
  [">= 1.3", undefined],
  ["~> 1.3", undefined],
  ["~> 1.5.2", "1.5.2"],
  [">= 1.0, < 1.8", "1.7.0"],
  ["< 1.0.0", "0.15.0"],
  ["1.4.6", "1.4.6"],
])("with no engine, required_version %j means %s", (constraint, expected) => {
  const model = modelOf({ "main.tf": `terraform {\n  required_version = "${constraint}"\n}\n` });
  expect(newestAllowed(model.module(".", "terraform"))).toBe(expected);
});
