import { SCRIPTS } from "../completion/scripts.js";
import type { Session } from "../session.js";

export async function run(
  _session: Session,
  _flags: object,
  [shell = ""]: readonly string[],
): Promise<number> {
  process.stdout.write(`${SCRIPTS[shell]}\n`);
  return 0;
}
