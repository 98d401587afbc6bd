import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";

declare module "vitest" {
  interface ProvidedContext {
    scratch: string;
  }
}

/** Gives the run one temporary folder, so that a project made in any test, hook or file is cleaned up. */
export default function setup(project: TestProject): () => void {
  const scratch = mkdtempSync(join(tmpdir(), "chant-e2e-"));
  project.provide("scratch", scratch);
  return () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
}
