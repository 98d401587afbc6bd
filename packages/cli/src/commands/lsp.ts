import { serve } from "@chant/lsp";
import manifest from "../../package.json" with { type: "json" };
import type { Session } from "../session.js";

export async function run(session: Session): Promise<number> {
  const code = await serve({
    input: process.stdin,
    output: process.stdout,
    project: session.projectOptions,
    version: manifest.version,
    signal: session.interrupts(),
  });
  // Editors kill a server that lingers, and a lexicon may have left a timer running.
  process.stdout.write("", () => process.exit(code));
  return code;
}
