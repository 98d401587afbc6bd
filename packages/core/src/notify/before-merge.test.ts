import { expect, it } from "vitest";
import { git, writeFiles } from "../files/folder.fixture.js";
import { repositoryWith } from "../git/repository.fixture.js";
import { openRepository } from "../git/repository.js";
import { commitBeforeMerge } from "./before-merge.js";

it.each([
  ["merge", ["merge --no-edit work"]],
  ["squash", ["merge --squash work", "commit --message two"]],
  ["rebase", ["cherry-pick main..work"]],
  ["fast-forward", ["checkout work", "merge --no-edit main", "checkout main", "merge --ff-only work"]],
])("finds where the base branch was before a %s", async (_, steps) => {
  const root = repositoryWith({ start: "" });
  const add = (name: string): string => {
    writeFiles(root, { [name]: name });
    git(root, "add", name);
    git(root, "commit", "--message", `${name}\n\nWhy.`);
    return git(root, "rev-parse", "HEAD");
  };
  git(root, "checkout", "-b", "work");
  for (const name of ["one", "two"]) add(name);
  git(root, "checkout", "main");
  const before = add("gained");
  for (const step of steps) git(root, ...step.split(" "));

  const commits = git(root, "rev-list", `${before}..work`)
    .split("\n")
    .map((id) => ({
      authoredAt: git(root, "log", "-1", "--format=%aI", id),
      message: git(root, "log", "-1", "--format=%B", id),
    }));
  const merge = { commit: git(root, "rev-parse", "main"), headCommit: git(root, "rev-parse", "work") };
  const within = (dir: string): Promise<string | null> =>
    commitBeforeMerge(openRepository(dir), merge, async () => commits);
  expect(await within(root)).toBe(before);
  git(root, "clone", "--no-local", "--depth=1", ".", "shallow");
  expect(await within(`${root}/shallow`)).toBeNull();
});
