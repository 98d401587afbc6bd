import { type AuditRule, type AuditScope, LineIndex, type RuleFinding } from "@chant/core";
import type { TerraformModel } from "../model.js";
import { type Files, modelOf } from "../root/project.fixture.js";
import type { Target } from "./view.js";
import { unusedFolders } from "./view-folders.js";

/** A finding with its line, the text in its range, and the unit or folder that it was found in. */
export interface Found extends RuleFinding {
  readonly line: number;
  readonly text: string;
  readonly target: string | undefined;
}

/** What core would give the rules: each unit, each unused folder, and the project. */
export function targetsOf(model: TerraformModel): Target[] {
  const scopes: AuditScope[] = [
    ...model.roots().roots.map(({ id, dir }) => ({ kind: "unit", unit: { id, dir } }) as const),
    ...unusedFolders(model).map((dir) => ({ kind: "folder", dir }) as const),
    { kind: "project" },
  ];
  return scopes.map((scope) => {
    const made = new Map<unknown, unknown>();
    const target: Target = {
      model,
      scope,
      once<T>(make: (target: Target) => T): T {
        if (!made.has(make)) made.set(make, make(target));
        return made.get(make) as T;
      },
    };
    return target;
  });
}

/** All that a rule finds in files in memory. Repeats are kept. */
export function findingsOf(
  rule: AuditRule<TerraformModel>,
  files: Files,
  config?: Parameters<typeof modelOf>[1],
  machine?: Parameters<typeof modelOf>[2],
): Found[] {
  const model = modelOf(files, config, machine);
  return targetsOf(model).flatMap((each) =>
    [...rule.check(each)].map((finding) => {
      const read = model.host.readText(finding.file);
      const text = read.ok ? read.value : "";
      const { scope } = each;
      return {
        ...finding,
        line: new LineIndex(text).position(finding.start).line,
        text: text.slice(finding.start, finding.end),
        target: scope.kind === "unit" ? scope.unit.id : scope.kind === "folder" ? scope.dir : undefined,
      };
    }),
  );
}
