import { join } from "node:path";
import { ChantError } from "../diagnostics/error.js";
import { diskHost } from "../files/disk-host.js";
import { folderWith, git, writeFiles } from "../files/folder.fixture.js";
import type { CommitCheck, Forge, PullRequest } from "../forge/forge.js";
import { commitAll, repositoryWith } from "../git/repository.fixture.js";
import { withEffects } from "../process/with-effects.js";
import type { RolloutOptions, RolloutReport } from "./report.js";
import { runRolloutOn } from "./run.js";
import type { PinSite, RolloutSubject } from "./subject.js";

/** Each `ROOT/pin` file holds `v=VERSION`, and `ROOT/override` wins over it. Roots go in name order. */
export function toySubject(from = "1", to = "2"): RolloutSubject {
  return {
    name: "acme/net",
    from,
    to,
    preflight: async () => ({ diagnostics: [] }),
    survey(host) {
      const ids = host.search().paths.flatMap((path) => (path.endsWith("/pin") ? [path.slice(0, -4)] : []));
      const sites = ids.flatMap((id): PinSite[] => {
        const file = host.stat(`${id}/override`).ok ? `${id}/override` : `${id}/pin`;
        const text = host.readText(file);
        const match = text.ok ? /v=(\d)/.exec(text.value) : null;
        if (!match || (match[1] !== from && match[1] !== to)) return [];
        const edit = { file, start: match.index + 2, end: match.index + 3, text: to };
        const site = { file, line: 1, units: [id] };
        return [
          match[1] === from ? { ...site, at: "from", edits: [edit] } : { ...site, at: "to", edits: [] },
        ];
      });
      const edges = ids.slice(1).map((id, at) => ({ from: id, to: ids[at] ?? "", kind: "config" }));
      const unused = { code: "unused", severity: "error", message: "Nothing uses it." } as const;
      const units = ids.map((id) => ({ id, dir: id }));
      return {
        sites,
        skipped: [],
        units,
        edges,
        diagnostics: sites.length > 0 ? [] : [unused],
        allRead: true,
      };
    },
  };
}

export interface StepOptions extends RolloutOptions {
  readonly subject?: RolloutSubject;
  readonly folder?: string;
  /** Replaces methods, or with `false` makes the forge unknown. */
  readonly using?: Partial<Forge> | false;
}

/** A real remote and two clones of it, with a forge in memory. */
export class Fleet {
  readonly origin: string = folderWith({});
  /** Where people work and merge. */
  readonly desk: string;
  /** Where chant runs. It is never brought up to date. */
  readonly clone: string = folderWith({});
  readonly pulls: PullRequest[] = [];
  private readonly checks = new Map<string, CommitCheck[]>();

  constructor(files: Readonly<Record<string, string>> = { "a/pin": "v=1\n", "b/pin": "v=1\n" }) {
    this.desk = repositoryWith(files);
    git(this.origin, "clone", "--bare", this.desk, ".");
    git(this.desk, "remote", "add", "origin", this.origin);
    git(this.clone, "clone", this.origin, ".");
  }

  readonly forge: Forge = {
    kind: "gitea",
    maxBodyLength: 10_000,
    gitEnv: {},
    pullRequests: async (branch) => this.pulls.filter((pull) => pull.branch === branch).reverse(),
    openPullRequest: async (request) => {
      const open = this.pulls.find(({ branch, state }) => branch === request.branch && state === "open");
      if (open) return { pull: open, created: false };
      const number = this.pulls.length + 1;
      const headCommit = git(this.origin, "rev-parse", request.branch);
      const pull = { ...request, number, url: `forge:${number}`, state: "open" as const, headCommit };
      this.pulls.push(pull);
      return { pull, created: true };
    },
    updatePullRequest: async (number, text) => this.edit(number, text),
    pullRequestOf: async (commit) => this.pulls.find(({ merge }) => merge?.commit === commit),
    checks: async (commit) => this.checks.get(commit) ?? [],
    postCheck: () => Promise.reject(new Error("A rollout posts no check.")),
  };

  step({ subject = toySubject(), folder, using, ...options }: StepOptions = {}): Promise<RolloutReport> {
    const open = async (): Promise<Forge> => {
      if (using === false) throw new ChantError({ code: "unknown-forge", message: "No forge is known." });
      return { ...this.forge, ...using };
    };
    const env = { ...process.env, GIT_CONFIG_GLOBAL: "/dev/null" };
    const project = { host: diskHost(folder ?? this.clone) };
    return withEffects({ env, cacheDir: join(this.desk, "cache"), untrusted: false }, {}, (effects) =>
      runRolloutOn(open, subject, project, { mode: "pull-request", ...options }, effects),
    );
  }

  branch(number: number): string {
    return this.pulls[number - 1]?.branch ?? "";
  }

  edit(number: number, change: Partial<PullRequest>): void {
    Object.assign(this.pulls[number - 1] ?? {}, change);
  }

  /** Commits on a branch of the remote, as a person. */
  push(files: Readonly<Record<string, string>>, branch = "main", ...flags: string[]): string {
    this.visit(branch);
    writeFiles(this.desk, files);
    if (flags.length > 0) git(this.desk, "commit", "--all", ...flags);
    else commitAll(this.desk);
    git(this.desk, "push", "--force", "origin", `HEAD:refs/heads/${branch}`);
    return git(this.desk, "rev-parse", "HEAD");
  }

  /** Merges, as of a minute ago, and deletes the branch. */
  merge(number: number, style: "merge" | "squash" | "rebase" = "merge"): string {
    const branch = this.branch(number);
    const headCommit = git(this.origin, "rev-parse", branch);
    this.visit("main");
    if (style === "rebase") git(this.desk, "cherry-pick", `HEAD..${headCommit}`);
    else git(this.desk, "merge", style === "merge" ? "--no-ff" : "--squash", "--no-edit", headCommit);
    if (style === "squash") commitAll(this.desk);
    git(this.desk, "push", "origin", "HEAD:main", `:${branch}`);
    const commit = git(this.desk, "rev-parse", "HEAD");
    const at = new Date(Date.now() - 60_000).toISOString();
    this.edit(number, { state: "merged", headCommit, merge: { commit, at } });
    return commit;
  }

  check(commit: string, name: string, state: CommitCheck["state"] = "passed", secondsAgo = 0): void {
    const others = (this.checks.get(commit) ?? []).filter((check) => check.name !== name);
    const at = new Date(Date.now() - secondsAgo * 1000).toISOString();
    this.checks.set(commit, [...others, { name, state, at }]);
  }

  private visit(branch: string): void {
    git(this.desk, "fetch", "origin");
    git(this.desk, "checkout", "--detach", `origin/${branch}`);
  }
}

/** A report's status and its waves' states, as one line. */
export function states({ status, waves }: RolloutReport): string {
  return `${status}: ${waves.map(({ state }) => state).join(" ")}`;
}
