import { folderWith, git } from "../files/folder.fixture.js";
import type { MemoryFile } from "../files/memory-host.js";

/** A repository on branch `main` with the files committed. It is removed after the test. */
export function repositoryWith(files: Readonly<Record<string, MemoryFile>>): string {
  const root = folderWith(files);
  git(root, "init", "--initial-branch=main");
  commitAll(root);
  return root;
}

export function commitAll(root: string): void {
  git(root, "add", "--all");
  git(root, "commit", "--allow-empty", "--message", "Change");
}
