import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type JsonObject, SecretSet } from "@chant/core";
import { expect, it, onTestFinished, vi } from "vitest";
import { entry, findings, planOf, rootOf } from "./judge.fixture.js";
import { judgePlan } from "./judge.js";
import { plainOutputsOf } from "./upstream-outputs.js";

const UPSTREAM = `terraform {
  backend "s3" {
    bucket = "b"
    key    = "up"
  }
}
output "id" { value = "x" }
output "marked" {
  value     = "x"
  sensitive = true
}
output "passed" { value = data.terraform_remote_state.far.outputs.x }`;

const READER = `resource "t" "a" {
  id      = upper(data.terraform_remote_state.up.outputs.id)
  marked  = upper(data.terraform_remote_state.up.outputs.marked)
  indexed = upper(data.terraform_remote_state.up.outputs["marked"].id)
  whole   = jsonencode(data.terraform_remote_state.up.outputs)
  passed  = upper(data.terraform_remote_state.up.outputs.passed)
}`;

/** The arguments whose values a report shows. */
function shown(source: JsonObject, dir = "/"): unknown[] {
  const { model, root } = rootOf({ "main.tf": READER, "up/main.tf": UPSTREAM });
  const secrets = new SecretSet();
  const outputs = { id: "vpc-123456", marked: "first-canary", passed: "second-canary" };
  const side = (word: string): JsonObject =>
    Object.fromEntries(
      ["id", "marked", "indexed", "whole", "passed"].map((name) => [name, `${word}-${name}`]),
    );
  const type = "terraform_remote_state";
  const data = { address: `data.${type}.up`, mode: "data", type, values: { ...source, outputs } };
  const plan = planOf({
    prior_state: { values: { root_module: { resources: [data] } } },
    resource_changes: [entry("t.a", "update", { before: side("old"), after: side("new") })],
  });
  const plainOutputs = plainOutputsOf({ model, root, dir }, secrets);
  const { resources } = findings(
    judgePlan({ plan, tree: model.tree(root), targets: [], secrets, plainOutputs }),
  );
  expect(resources[0]?.attributes).toHaveLength(5);
  return resources.flatMap(({ attributes }) =>
    attributes.flatMap(({ path, sensitive }) => (sensitive ? [] : path)),
  );
}

it("shows the outputs that the upstream's code leaves plain", () => {
  expect(shown({ backend: "s3", config: { bucket: "b", key: "up" } })).toEqual(["id"]);
});

it.each<JsonObject>([
  { backend: "s3", config: { bucket: "b", key: "other" } },
  { backend: "s3", config: { bucket: "b", key: "up" }, workspace: "other" },
  { backend: "local", config: { path: "missing" } },
  {},
])("hides every output of %j", (source) => {
  expect(shown(source)).toEqual([]);
});

it("goes by a local state, and hides a plain output that copies a secret", () => {
  const dir = mkdtempSync(join(tmpdir(), "upstream-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  const outputs = {
    id: { value: "vpc-123456" },
    marked: { value: "second-canary", sensitive: true },
    passed: { value: "second-canary" },
  };
  writeFileSync(join(dir, "up.tfstate"), JSON.stringify({ version: 4, outputs }));
  expect(shown({ backend: "local", config: { path: "up.tfstate" } }, dir)).toEqual(["id"]);
});

it("reads the backends of a model once, however many roots ask", () => {
  const { model, root } = rootOf({ "up/main.tf": UPSTREAM });
  const ask = (): ReadonlySet<string> =>
    plainOutputsOf(
      { model, root, dir: "/" },
      new SecretSet(),
    )({ backend: "s3", config: { bucket: "b", key: "up" } });
  const scope = vi.spyOn(model, "scope");
  expect([...ask(), ...ask()]).toEqual(["id", "id"]);
  expect(scope).toHaveBeenCalledTimes(1);
});
