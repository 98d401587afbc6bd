import type { Forge, ForgeKind } from "../forge.js";
import type { ForgeEffects, ForgeSite, HttpOptions } from "../http.js";
import type { StandIn } from "./server.fixture.js";

/** A forge that talks to a stand-in. Its waits are noted in `sleeps`, and take no time. */
export function clientOf(
  kind: ForgeKind,
  open: (site: ForgeSite, effects: ForgeEffects, options: HttpOptions) => Forge,
  { apiUrl, repository, token }: Pick<StandIn, "apiUrl"> & { repository: string; token: string },
): { forge: Forge; sleeps: number[] } {
  const sleeps: number[] = [];
  const forge = open(
    { kind, api: apiUrl, repository, token: { variable: "TOKEN", value: token }, gitEnv: {} },
    { fetch, log: { step() {}, warn() {} }, signal: new AbortController().signal },
    { sleep: async (ms) => void sleeps.push(ms) },
  );
  return { forge, sleeps };
}

/** The state of each check of a commit on `main`, by name. */
export async function statesOf(forge: Forge, commit: string): Promise<Record<string, string>> {
  return Object.fromEntries((await forge.checks(commit, "main")).map(({ name, state }) => [name, state]));
}
