import { ChantError } from "@chant/core";
import { type Notifier, openNotifier } from "@chant/core/internal";
import { type ForgeFlags, forgeChoice } from "../forge-flags.js";
import { type Session, say } from "../session.js";

export function notifierFor(session: Session, flags: ForgeFlags): Promise<Notifier> {
  return openNotifier({
    cwd: session.cwd,
    env: process.env,
    remote: flags.remote,
    forge: forgeChoice(flags),
    warn: (message) => say([message]),
    interrupts: session.interrupts,
  });
}

/** Whoever gives one of these expects the forge to hear of the run. */
export function refuseForgeFlags(
  { remote, forge, forgeUrl }: ForgeFlags,
  needed: string,
  more: Readonly<Record<string, unknown>> = {},
): void {
  const flags = { "--remote": remote, "--forge": forge, "--forge-url": forgeUrl, ...more };
  const [name] = Object.entries(flags).find(([, value]) => value !== undefined) ?? [];
  if (name === undefined) return;
  throw new ChantError({
    code: "usage",
    message: `${name} does nothing without ${needed}.`,
    hint: `Add ${needed}, or leave it out.`,
  });
}
