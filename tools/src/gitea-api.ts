import { setTimeout } from "node:timers/promises";

/** A repository of Gitea's one user. */
export interface GiteaRepository {
  /** For git. */
  readonly url: string;
  /** For `api`, as in `/repos/platform/infra`. */
  readonly path: string;
  /** Merges a pull request, and gives the commit that the base branch got. */
  merge(
    number: number,
    style?: "merge" | "squash" | "rebase" | "fast-forward-only",
    options?: { readonly deleteBranch?: boolean },
  ): Promise<string>;
  /** Posts a commit status, as another CI system would. */
  status(commit: string, context: string, state: string): Promise<void>;
}

/** What a test does to Gitea behind chant's back. */
export interface GiteaApi {
  /** Calls a path below `/api/v1`, and throws unless it works. */
  api<T = unknown>(method: string, path: string, body?: unknown): Promise<T>;
  /** A private repository whose default branch is `main`. It is empty unless `readme` is set. */
  createRepository(name: string, options?: { readonly readme?: boolean }): Promise<GiteaRepository>;
}

export function giteaApi(url: string, user: string, token: string): GiteaApi {
  async function api<T>(method: string, path: string, body?: unknown): Promise<T> {
    const response = await fetch(`${url}/api/v1${path}`, {
      method,
      headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
      ...(body !== undefined && { body: JSON.stringify(body) }),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`Gitea answered ${response.status} to ${method} ${path}: ${text}`);
    return JSON.parse(text || "null");
  }
  return {
    api,
    async createRepository(name, { readme = false } = {}) {
      await api("POST", "/user/repos", { name, private: true, default_branch: "main", auto_init: readme });
      const path = `/repos/${user}/${name}`;
      return {
        url: `${url}/${user}/${name}.git`,
        path,
        async merge(number, style = "merge", { deleteBranch = false } = {}) {
          const pull = `${path}/pulls/${number}`;
          // It refuses while it is still looking for conflicts.
          for (let tries = 0; ; tries++) {
            try {
              await api("POST", `${pull}/merge`, { Do: style, delete_branch_after_merge: deleteBranch });
              return (await api<{ merge_commit_sha: string }>("GET", pull)).merge_commit_sha;
            } catch (error) {
              if (tries > 600 || !/try again later/i.test(String(error))) throw error;
              await setTimeout(100);
            }
          }
        },
        async status(commit, context, state) {
          await api("POST", `${path}/statuses/${commit}`, { context, state });
        },
      };
    },
  };
}
