import { type EditorWorkspace, memoryHost } from "@chant/core";
import { expect, test } from "vitest";
import type { TerraformModel } from "../model.js";
import { modelCapability } from "../model-capability.js";
import { Session } from "./session.js";
import { engineKnowledge } from "./session-engines.js";

const ROOT = 'terraform {\n  backend "local" {}\n}\nmodule "m" {\n  source = "../modules/m"\n}\n';

function sessionOf(roots: number): Session {
  const host = memoryHost({
    ...Object.fromEntries(Array.from({ length: roots }, (_, at) => [`r${at}/main.tf`, ROOT])),
    "r1/terraform.tfvars": "a = 1\n",
    "live/terragrunt.hcl": "inputs = {}\n",
    "modules/m/main.tf": "",
    "modules/spare/main.tf": "locals {}\n",
  });
  const config = modelCapability.configSchema.parse({});
  const context = { env: {}, findProgram: () => undefined };
  const session = new Session({ config, context }, { host } as EditorWorkspace, engineKnowledge);
  session.settle();
  return session;
}

test.each([
  ["r1/main.tf", ["r1", "project"]],
  ["r1/terraform.tfvars", ["r1", "project"]],
  ["modules/m/main.tf", ["r0", "r1", "project"]],
  ["modules/spare/main.tf", ["folder", "project"]],
  ["live/terragrunt.hcl", ["live", "project"]],
])("%s is audited through %j", (file, expected) => {
  const scopes = sessionOf(2).audit.scopes(file)?.scopes;
  expect(scopes?.map((each) => (each.kind === "unit" ? each.unit.id : each.kind))).toEqual(expected);
});

test("a large project is searched again only when a file that the search read is saved", () => {
  const session = sessionOf(101);
  const counts = { searches: 0, others: 0 };
  const search = ({ host }: TerraformModel): unknown => [
    counts.searches++,
    host.search(),
    host.readText("r1/main.tf"),
  ];
  const other = (): number => counts.others++;
  const after = (path: string, kind: "edited" | "changed"): typeof counts => {
    session.changed([{ path, kind }]);
    const found = session.audit.scopes("r1/main.tf");
    expect(found?.scopes).toEqual([{ kind: "unit", unit: { id: "r1", dir: "r1" } }]);
    found?.model.once(search);
    found?.model.once(other);
    return counts;
  };
  expect(after("r1/main.tf", "edited")).toEqual({ searches: 1, others: 1 });
  expect(after("r1/main.tf", "edited")).toEqual({ searches: 1, others: 2 });
  expect(after("r2/main.tf", "changed")).toEqual({ searches: 1, others: 3 });
  expect(after("r1/main.tf", "changed")).toEqual({ searches: 2, others: 4 });

  session.changed([{ path: "live/terragrunt.hcl", kind: "edited" }]);
  expect(session.audit.scopes("live/terragrunt.hcl")).toBeUndefined();
  session.changed([{ path: "live/terragrunt.hcl", kind: "changed" }]);
  expect(session.audit.scopes("live/terragrunt.hcl")?.scopes).toHaveLength(1);
});
