import type { Effects } from "@chant/core";
import { expect, test, vi } from "vitest";
import type { TerraformModel } from "../model.js";
import { editorOf } from "./editor.fixture.js";
import type { Session } from "./session.js";

const ROOT = 'terraform {\n  backend "local" {}\n}\nmodule "m" {\n  source = "../modules/m"\n}\n';

function sessionOf(roots: number, refresh = (): void => {}): Session {
  const files = {
    ...Object.fromEntries(Array.from({ length: roots }, (_, at) => [`r${at}/main.tf`, ROOT])),
    "r1/terraform.tfvars": "a = 1\n",
    "live/terragrunt.hcl": 'terraform {\n  source = "git::https://127.0.0.1:1/a.git"\n}\n',
    "modules/m/main.tf": "",
    "modules/spare/main.tf": "locals {}\n",
  };
  const effects = { signal: new AbortController().signal } as Effects;
  return editorOf(files, { effects, workspace: { refresh } }).session;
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

test("a large project is searched again only when a file that the search read is saved", async () => {
  const refresh = vi.fn();
  const session = sessionOf(101, refresh);
  expect(session.audit.scopes("r1/main.tf")).toBeUndefined();
  await vi.waitFor(() => expect(refresh).toHaveBeenCalled(), 30_000);
  const counts = { searches: 0, others: 0 };
  const search = ({ host }: TerraformModel): unknown => [
    counts.searches++,
    host.search(),
    host.readText("r1/main.tf"),
  ];
  const other = (): number => counts.others++;
  const after = async (path: string, kind: "edited" | "changed"): Promise<typeof counts> => {
    session.changed([{ path, kind }]);
    const found = await vi.waitUntil(() => session.audit.scopes("r1/main.tf"), 30_000);
    expect(found.scopes).toEqual([{ kind: "unit", unit: { id: "r1", dir: "r1" } }]);
    found.model.once(search);
    found.model.once(other);
    return counts;
  };
  expect(await after("r1/main.tf", "edited")).toEqual({ searches: 1, others: 1 });
  expect(await after("r1/main.tf", "edited")).toEqual({ searches: 1, others: 2 });
  expect(await after("r2/main.tf", "changed")).toEqual({ searches: 1, others: 3 });
  expect(await after("r1/main.tf", "changed")).toEqual({ searches: 2, others: 4 });

  session.changed([{ path: "live/terragrunt.hcl", kind: "edited" }]);
  expect(session.audit.scopes("live/terragrunt.hcl")).toBeUndefined();
  session.changed([{ path: "live/terragrunt.hcl", kind: "changed" }]);
  await vi.waitFor(() => expect(session.audit.scopes("live/terragrunt.hcl")?.scopes).toHaveLength(1), 30_000);
});
