import { posix } from "node:path";
import type { PlanShape } from "@chant/core";
import type { Session } from "../engine/session.js";
import type { Change } from "./readers.js";

/** The changed outputs of a unit's dependencies, which it may read. */
export function unitInputs({ model, root }: Session, upstream: readonly PlanShape[]): Change[] {
  const real = (dir: string): string => {
    const found = model.host.realPath(dir);
    return found.ok ? found.value : posix.normalize(dir);
  };
  const dirs = (root.terragrunt?.dependencies ?? []).map(({ dir }) => (dir === undefined ? dir : real(dir)));
  return upstream
    .filter(
      ({ member }) => dirs.includes(undefined) || dirs.includes(real(model.root(member)?.dir ?? member)),
    )
    .flatMap(({ member, outputs }) => outputs.map((output) => ({ ...output, member })));
}
