import { expect, test } from "vitest";
import type { CommitCheck, PullRequest } from "../forge/forge.js";
import { verdictOf } from "./gate.js";

const MERGE_SECOND = 1000;

function check(second: number, more: Partial<CommitCheck> = {}): CommitCheck {
  return { name: "apply/a", state: "passed", at: new Date(second * 1000).toISOString(), ...more };
}

test.each<[string, string, CommitCheck[], string]>([
  ["after the merge", "head", [check(1001)], "passed"],
  ["in the second of a merge that made the commit", "head", [check(1000)], "passed"],
  ["in the second of a fast-forward", "merge", [check(1000.9)], "stale"],
  ["after a fast-forward", "merge", [check(1001)], "passed"],
  ["before the merge", "head", [check(999)], "stale"],
  ["begun before the merge", "merge", [check(1005, { startedAt: check(990).at })], "stale"],
  ["at no readable time", "head", [check(1001, { at: "" })], "stale"],
  ["that was skipped", "head", [check(1001, { state: "skipped" })], "skipped"],
  ["of another root", "head", [check(1001, { name: "apply/ab" })], "missing"],
  ["beside a failure of the same name", "head", [check(1002), check(1001, { state: "failed" })], "failed"],
])("a check %s", (_, headCommit, checks, state) => {
  const names = { url: "", title: "", body: "", branch: "wave", base: "main" };
  const pull: PullRequest = { ...names, number: 1, state: "merged", headCommit };
  const verdict = verdictOf("a", "apply/a", { commit: "merge", at: MERGE_SECOND, pull }, checks);
  expect(verdict.check.state).toBe(state);
  expect(verdict.passedAt !== undefined).toBe(state === "passed");
});
