import { checkRegistry } from "@chant/registry/internal";
import { renderChecks } from "../report/checks.js";
import type { Session } from "../session.js";
import { withSessionEffects } from "./registry-effects.js";

const TITLES = { tofu: "OpenTofu", terraform: "Terraform" };

export async function run(
  session: Session,
  { module }: { readonly module?: string },
  [host = ""]: readonly string[],
): Promise<number> {
  const diagnosis = await withSessionEffects(session, ({ env, run, signal }) =>
    checkRegistry(host, { env, run, signal, module }),
  );
  session.result(diagnosis, () =>
    Object.entries(TITLES).flatMap(([engine, title], at) => {
      const checks = diagnosis.checks.filter((check) => check.engine === engine);
      return [
        ...(at > 0 ? [""] : []),
        session.style.paint("bold", title),
        ...renderChecks(checks, session.style),
      ];
    }),
  );
  return diagnosis.checks.some((check) => check.status === "error") ? 1 : 0;
}
