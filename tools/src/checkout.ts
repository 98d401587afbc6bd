import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** The top folder of this repository. */
export const checkout: string = resolve(fileURLToPath(import.meta.url), "../../..");

/** The built CLI: `CHANT_TEST_CLI`, or else the root package's `bin`. */
export function cliPath(): string {
  const path = resolve(process.env.CHANT_TEST_CLI || join(checkout, "packages/cli/dist/chant.js"));
  if (!existsSync(path)) throw new Error(`${path} does not exist. Build it with: npm run build`);
  return path;
}
