import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, delimiter, join } from "node:path";
import { engineEnv, engines } from "@chant/tools";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { serveGithubBoard, serveGitlabBoard } from "../packages/core/src/forge/stand-in/board.fixture.js";
import { startGithub } from "../packages/core/src/forge/stand-in/github.fixture.js";
import { startGitlab } from "../packages/core/src/forge/stand-in/gitlab.fixture.js";
import { startStandIn } from "../packages/core/src/forge/stand-in/server.fixture.js";
import { tempProject, tryRun } from "./harness.js";
import { APPROVAL_KEY, Estate, expectJobs, HOSTILE } from "./pipelines.fixture.js";
import { chantOnPath, type Env, type JobResult, runJob } from "./pipelines-job.fixture.js";

const tools = await engineEnv(["local"]);
const [engine] = tools === undefined ? [] : await engines();

/** An estate with a branch that changes `app`. `trial` is the merge of that branch, which `main` lacks. */
async function proposed(
  forge: string,
): Promise<{ estate: Estate; base: string; head: string; trial: string }> {
  const estate = new Estate(tools ?? {}, basename(engine?.path ?? ""), ["app"]);
  await estate.adopt(forge);
  const { project } = estate;
  const base = project.git("rev-parse", "HEAD");
  project.git("checkout", "-b", HOSTILE);
  project.write(estate.root("app", "two"));
  const head = project.commit(HOSTILE);
  project.git("checkout", "-b", "trial", "main");
  project.git("merge", "--no-ff", "--message", HOSTILE, head);
  return { estate, base, head, trial: project.git("rev-parse", "HEAD") };
}

/** Merges the branch into `main`, as a commit other than the trial merge. */
function merge({ project }: Estate, head: string): string {
  project.git("checkout", "main");
  project.git("merge", "--no-ff", "--message", `Merge ${HOSTILE}`, head);
  return project.git("rev-parse", "HEAD");
}

describe.skipIf(engine === undefined).concurrent("a change is planned, merged and applied", () => {
  test("by GitHub's workflows", { timeout: 480_000 }, async ({ onTestFinished }) => {
    const { estate, head, trial } = await proposed("github");
    const hub = await startGithub();
    const storage = await startStandIn({ apiPath: "", prefix: "", refuse: () => undefined });
    onTestFinished(async () => void (await Promise.all([hub.close(), storage.close()])));
    const board = serveGithubBoard(hub, storage);
    const { number } = hub.addPull({ branch: HOSTILE, title: HOSTILE, headCommit: head });
    const { repository, token, siteUrl, apiUrl } = hub;
    const job = (file: string, id: string, github: object): Promise<JobResult> =>
      runJob(parse(estate.project.read(`.github/workflows/chant-${file}.yml`)), id, {
        github: { repository, token, server_url: siteUrl, api_url: apiUrl, run_id: 1, ...github },
        secrets: { CHANT_APPROVAL_KEY: APPROVAL_KEY },
        env: estate.env,
        // The stand-in does not serve git.
        gitEnv: () => ({
          GIT_CONFIG_COUNT: "1",
          GIT_CONFIG_KEY_0: `url.${estate.project.dir}.insteadOf`,
          GIT_CONFIG_VALUE_0: `${siteUrl}/${repository}`,
        }),
        async upload(name, files) {
          board.artifacts.push({
            name,
            commit: head,
            text: new TextDecoder().decode(files["approval.json"]),
          });
        },
        download: () => Promise.reject(new Error("These jobs download nothing.")),
      });

    const source = { sha: head, ref: HOSTILE, repo: { full_name: repository } };
    const opened = {
      ...{ event_name: "pull_request", ref: `refs/pull/${number}/merge`, sha: trial, head_ref: HOSTILE },
      event: { pull_request: { number, title: HOSTILE, head: source } },
    };
    const reviewed = [await job("plan", "audit", opened), await job("plan", "plan", opened)];
    expectJobs(reviewed, "audit success", "plan success");
    expect(board.comments).toMatchObject([{ body: expect.stringContaining("local_file.page") }]);
    expect(estate.content("app")).toBe("one");

    const sha = merge(estate, head);
    hub.merge(number, sha);
    const pushed = { event_name: "push", ref: "refs/heads/main", ref_name: "main", sha, event: {} };
    expectJobs([await job("apply", "apply", pushed)], "apply success");
    expect(estate.content("app")).toBe("two");
    expect(hub.statuses.at(-1)).toMatchObject({ commit: sha, context: "apply/app", state: "success" });
    expect(existsSync(estate.marker)).toBe(false);
  });

  test("by GitLab's pipeline, which fails for a root that the base gained", { timeout: 480_000 }, async ({
    onTestFinished,
  }) => {
    const { estate, base, head } = await proposed("gitlab");
    const lab = await startGitlab();
    onTestFinished(() => lab.close());
    const board = serveGitlabBoard(lab);
    const { iid } = lab.addMergeRequest({ branch: HOSTILE, title: HOSTILE, headCommit: head });
    const pipeline: Record<string, Record<string, unknown>> = parse(estate.project.read(".gitlab-ci.yml"));

    /** Runs a job in one shell, as GitLab does, with the lines that download left out. */
    const job = async (id: string, variables: Env): Promise<JobResult & { dir: string }> => {
      const clone = tempProject({});
      clone.git("clone", "--quiet", estate.project.dir, ".");
      clone.git("checkout", "--quiet", "--detach", variables.CI_COMMIT_SHA ?? "");
      clone.git("remote", "set-url", "origin", `${lab.siteUrl}/${lab.repository}.git`);
      const { script, extends: template } = pipeline[id] ?? {};
      const before = (pipeline[String(template)]?.before_script ?? []) as string[];
      const lines = [...before.filter((block) => !block.includes("curl ")), ...(script as string[])];
      const text = lines.join("\n").replace(/^npm install .*$/m, "");
      const env = {
        ...{ ...estate.env, ...variables, PATH: `${chantOnPath()}${delimiter}${estate.env.PATH}` },
        ...{ CI: "true", GITLAB_CI: "true", CI_SERVER_URL: lab.siteUrl, CI_PROJECT_DIR: clone.dir },
        ...{ GITLAB_TOKEN: lab.token, CHANT_APPROVAL_KEY: APPROVAL_KEY, TMPDIR: estate.live },
      };
      const ended = await tryRun("bash", ["-eo", "pipefail", "-c", text], { cwd: clone.dir, env });
      const result = ended.exitCode === 0 ? "success" : "failure";
      return { job: id, result, log: ended.stdout + ended.stderr, dir: clone.dir };
    };

    const opened = {
      ...{ CI_COMMIT_SHA: head, CI_MERGE_REQUEST_IID: `${iid}`, CI_MERGE_REQUEST_DIFF_BASE_SHA: base },
      ...{ CI_MERGE_REQUEST_SOURCE_PROJECT_ID: "7", CI_MERGE_REQUEST_PROJECT_ID: "7" },
      ...{ CI_MERGE_REQUEST_SOURCE_BRANCH_NAME: HOSTILE, CI_MERGE_REQUEST_TITLE: HOSTILE },
    };
    const [audit, plan] = [await job("chant-audit", opened), await job("chant-plan", opened)];
    expectJobs([audit, plan], "chant-audit success", "chant-plan success");
    expect(board.comments).toMatchObject([{ body: expect.stringContaining("local_file.page") }]);
    expect(pipeline["chant-plan"]?.artifacts).toMatchObject({ paths: ["chant-approval-*/approval.json"] });
    for (const name of readdirSync(plan.dir).filter((each) => each.startsWith("chant-approval-"))) {
      const text = readFileSync(join(plan.dir, name, "approval.json"), "utf8");
      board.artifacts.push({ name, commit: head, text });
    }

    // Before the squash, the base gains a root that reads what the change edits.
    const { project } = estate;
    project.git("checkout", "main");
    project.write({
      "late/main.tf":
        'terraform {\n  backend "local" {}\n}\noutput "o" {\n  value = file("../app/main.tf")\n}\n',
    });
    project.commit("Add a root");
    project.git("merge", "--squash", head);
    const sha = project.commit("Squash");
    lab.merge(iid, { squashCommit: sha });
    lab.routes.push({
      method: "GET",
      path: "/api/v4/projects/{id}/merge_requests/{merge_request_iid}/commits",
      answer: () => ({
        status: 200,
        body: [{ message: HOSTILE, authored_date: project.git("log", "-1", "--format=%aI", head) }],
      }),
    });
    const pushed = { CI_COMMIT_SHA: sha, CI_COMMIT_BRANCH: "main", CI_COMMIT_REF_NAME: "main" };
    const applied = await job("chant-apply", pushed);
    expectJobs([applied], "chant-apply failure");
    expect(applied.log).toContain("2 units: 1 applied, 1 needs approval.");
    expect(estate.content("app")).toBe("two");
    expect(lab.jobs).toMatchObject([
      { commit: sha, name: "apply/app", status: "success" },
      { commit: sha, name: "apply/late", status: expect.stringMatching(/^(?:pending|running)$/) },
    ]);
    expect(existsSync(estate.marker)).toBe(false);
  });
});
