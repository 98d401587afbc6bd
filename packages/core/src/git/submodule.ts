import { existsSync } from "node:fs";
import { join } from "node:path";
import { openRepository, type Repository } from "./repository.js";

export const SUBMODULE_MODE = "160000";

/** The repository at a path from the top, if one is checked out there. */
export function submoduleAt(parent: Repository, path: string): Repository | undefined {
  const folder = join(parent.top, path);
  if (!existsSync(join(folder, ".git"))) return undefined;
  const repository = openRepository(folder, parent.env);
  // Git passes over a broken `.git`, and finds the parent.
  return repository.prefix === "." && repository.top !== parent.top ? repository : undefined;
}
