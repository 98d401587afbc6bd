import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "vitest";
import { chant, type Project, run, tempDir, tempProject } from "./harness.js";
import type { Env, JobResult } from "./pipelines-job.fixture.js";

/** If a shell ever reads this, it makes the file that `$MARKER` names. It is a valid name for a branch. */
export const HOSTILE = "x$(touch$IFS$MARKER)`touch$IFS$MARKER`';touch$IFS$MARKER;'\"y\"";

export const APPROVAL_KEY = "a-key-that-only-these-tests-use-0123456789";

/** A repository whose roots each write one file, and keep their state, in `live`. */
export class Estate {
  readonly live = tempDir();
  readonly marker = join(this.live, "marker");
  readonly project: Project;
  /** For the runners. */
  readonly env: Env;
  private readonly source: string;

  constructor(
    env: Env,
    private readonly binary: string,
    private readonly roots: readonly string[],
  ) {
    const module = tempProject({ "main.tf": "" }, { git: true });
    module.git("tag", "v1.0.0");
    module.commit();
    module.git("tag", "v1.1.0");
    this.source = `git::${pathToFileURL(module.dir).href}`;
    this.env = { ...env, MARKER: this.marker };
    this.project = tempProject(
      {
        ".gitignore": ".terraform/\n",
        "chant.config.yaml": `terraform:\n  binary: ${binary}\naudit:\n  rules: { no-remote-backend: off }\n`,
        ...Object.fromEntries(roots.flatMap((name) => Object.entries(this.root(name, "one")))),
      },
      { git: true },
    );
  }

  root(name: string, content: string, ref = "v1.0.0"): Record<string, string> {
    return {
      [`${name}/main.tf`]: `terraform {
  required_version = ">= 1.6"
  required_providers {
    local = { source = "hashicorp/local", version = "~> 2.5" }
  }
  backend "local" {
    path = "${this.live}/${name}.tfstate"
  }
}

module "shared" {
  source = "${this.source}?ref=${ref}"
}

resource "local_file" "page" {
  filename = "${this.live}/${name}"
  content  = "${content}"
}
`,
    };
  }

  /** What a root has applied. */
  content(name: string): string {
    return readFileSync(join(this.live, name), "utf8");
  }

  /** Applies the roots by hand, and commits the pipelines that `chant ci` writes. */
  async adopt(forge: string): Promise<void> {
    const { project, env, binary } = this;
    const apply = async (name: string): Promise<void> => {
      await run(binary, ["init"], { cwd: project.path(name), env });
      await run(binary, ["apply", "-auto-approve"], { cwd: project.path(name), env });
    };
    const flags = ["--install", "https://example.com/chant.tgz", "--base", "main", "--shards", "2"];
    const rollout = ["--rollout", `${this.source},v1.0.0,v1.1.0`];
    const [written] = await Promise.all([
      chant(["ci", forge, ...flags, ...rollout], { cwd: project.dir, env }),
      ...this.roots.map(apply),
    ]);
    expect(written.exitCode, written.stdout + written.stderr).toBe(0);
    project.commit("Add pipelines");
  }
}

/** Checks how each job ended, and shows all their logs if one is wrong. */
export function expectJobs(jobs: readonly JobResult[], ...wanted: string[]): void {
  const logs = jobs.map(({ log }) => log).join("\n");
  expect(
    jobs.map(({ job, result }) => `${job} ${result}`),
    logs,
  ).toEqual(wanted);
}
