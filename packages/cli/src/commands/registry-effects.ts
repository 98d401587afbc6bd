import { tmpdir } from "node:os";
import type { Effects } from "@chant/core";
import { withEffects } from "@chant/core/internal";
import type { Session } from "../session.js";

/** Effects for a command that needs no project and caches nothing. `--untrusted` stops any program. */
export function withSessionEffects<T>(session: Session, work: (effects: Effects) => Promise<T>): Promise<T> {
  const { env = process.env, untrusted = false } = session.projectOptions;
  return withEffects({ env, untrusted, cacheDir: tmpdir() }, { signal: session.interrupts() }, work);
}
