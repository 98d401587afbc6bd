import { expect, test, vi } from "vitest";
import { git } from "../files/folder.fixture.js";
import { Fleet, states, toySubject } from "./run.fixture.js";
import { rolloutExitCode } from "./run.js";

vi.setConfig({ testTimeout: 120_000 });

test("a wave opens only once the last has applied and soaked, and the last must apply too", async () => {
  const fleet = new Fleet();
  expect(states(await fleet.step())).toBe("opened: open pending");
  expect(states(await fleet.step())).toBe("waiting: open pending");
  const first = fleet.merge(1, "squash");
  fleet.edit(1, { body: "A person rewrote this." });
  const waiting = await fleet.step();
  expect([states(waiting), rolloutExitCode(waiting)]).toEqual(["waiting: applying pending", 3]);
  expect(waiting.message).toContain("a (apply/a is missing)");

  fleet.check(first, "apply/a", "failed");
  const failed = await fleet.step();
  expect([states(failed), rolloutExitCode(failed)]).toEqual(["stopped: failed pending", 1]);
  expect(failed.hint).toContain("--from 2 --to 1");

  fleet.check(first, "apply/a", "passed", 30);
  expect(states(await fleet.step({ soakSeconds: 3600 }))).toBe("waiting: soaking pending");
  expect(states(await fleet.step({ soakSeconds: 20 }))).toBe("opened: applied open");

  // After a rebase the check belongs on the last commit, which here is not the one that moved the pin.
  fleet.push({ notes: "more" }, fleet.branch(2));
  const second = fleet.merge(2, "rebase");
  fleet.check(git(fleet.origin, "rev-parse", "main^"), "apply/b");
  expect(states(await fleet.step())).toBe("waiting: applied applying");
  fleet.check(second, "apply/b");
  expect(states(await fleet.step())).toBe("complete: applied applied");
  expect(fleet.pulls).toHaveLength(2);
});

test("a closed pull request stops it, and --retry serves once", async () => {
  const fleet = new Fleet();
  await fleet.step();
  fleet.edit(1, { state: "closed" });
  const closed = await fleet.step();
  expect(states(closed)).toBe("stopped: closed pending");
  expect(closed.hint).toContain("--retry 1");
  await expect(fleet.step({ retry: 7 })).rejects.toThrow("#7 is not a pull request of this rollout");
  expect(states(await fleet.step({ retry: 1 }))).toBe("opened: open pending");
  fleet.edit(2, { state: "closed" });
  expect((await fleet.step({ retry: 1 })).hint).toContain("--retry 2");
});

test("it rolls back after a failure, and forward again when told to", async () => {
  const fleet = new Fleet();
  const subject = toySubject("2", "1");
  await fleet.step();
  fleet.check(fleet.merge(1), "apply/a", "failed");
  expect(states(await fleet.step({ subject }))).toBe("opened: open moved");
  fleet.check(fleet.merge(2), "apply/a");
  const complete = await fleet.step({ subject });
  expect(states(complete)).toBe("complete: applied moved");
  expect(complete.message).toBe(
    "Every wave is at 1. No apply was checked for b, which this rollout did not move.",
  );

  expect(states(await fleet.step())).toBe("stopped: reverted pending");
  expect(states(await fleet.step({ retry: 1 }))).toBe("opened: open pending");
  expect(states(await fleet.step())).toBe("waiting: open pending");
  fleet.check(fleet.merge(3), "apply/a");
  expect(states(await fleet.step())).toBe("opened: applied open");

  fleet.push({ "a/pin": "v=1\n" });
  const reverted = await fleet.step();
  expect(states(reverted)).toBe("stopped: reverted open");
  expect(reverted.hint).toContain("close pull request #4 and run the same command with --retry 3");
});

test("a pin moved by hand is gated on the commit that moved it, and a new root joins", async () => {
  const fleet = new Fleet({ "a/pin": "v=1\n", "b/pin": "v=2\n", "b/override": "v=1\n", "d/pin": "v=1\n" });
  const edited = fleet.push({ "a/pin": "v=2\n" });
  fleet.push({ "a/pin": "v=2 # reworded\n", "c/pin": "v=2\n" });
  git(fleet.desk, "rm", "b/override");
  git(fleet.desk, "commit", "--message", "Drop the override");
  git(fleet.desk, "push", "origin", "HEAD:main");
  const uncovered = git(fleet.desk, "rev-parse", "HEAD");
  const tip = fleet.push({ "e/pin": "v=1\n" });
  for (const name of ["apply/a", "apply/b"]) fleet.check(tip, name);
  expect(states(await fleet.step())).toBe("waiting: applying applying moved pending pending");
  fleet.check(edited, "apply/a");
  fleet.check(uncovered, "apply/b");
  expect(states(await fleet.step())).toBe("opened: applied applied moved open pending");
});

test("two runs at once give one pull request", async () => {
  const fleet = new Fleet();
  const reports = await Promise.all([fleet.step(), fleet.step()]);
  expect(reports.map(({ status }) => status).sort()).toEqual(["opened", "waiting"]);
  expect(fleet.pulls).toHaveLength(1);
});

test("a branch that a killed run left is taken up, unless a person has made it something else", async () => {
  const fleet = new Fleet();
  const using = { openPullRequest: () => Promise.reject(new Error("killed")) };
  await expect(fleet.step({ using })).rejects.toThrow("killed");
  const branch = git(fleet.origin, "for-each-ref", "--format=%(refname:short)", "refs/heads/chant");
  const ours = git(fleet.origin, "rev-parse", branch);
  const theirs = fleet.push({ "b/pin": "v=2\n" }, branch);
  expect((await fleet.step()).message).toContain("holds other work");
  expect(git(fleet.origin, "rev-parse", branch)).toBe(theirs);
  git(fleet.origin, "update-ref", `refs/heads/${branch}`, ours);
  expect((await fleet.step()).status).toBe("opened");
  expect(fleet.pulls).toMatchObject([{ branch, headCommit: ours }]);
});

test("an open pull request is rebuilt when the base changes its files, but not over a person's work", async () => {
  const fleet = new Fleet();
  await fleet.step();
  const head = (): string => git(fleet.origin, "rev-parse", fleet.branch(1));
  fleet.push({ other: "file" });
  await fleet.step();
  expect(head()).toBe(fleet.pulls[0]?.headCommit);

  fleet.push({ "a/pin": "v=1 # why\n" });
  expect((await fleet.step()).message).toContain("rebuilt");
  expect(git(fleet.origin, "show", `${head()}:a/pin`)).toBe("v=2 # why");

  const amended = fleet.push({ other: "mine" }, fleet.branch(1), "--amend", "--no-edit");
  fleet.push({ "a/pin": "v=1 # again\n" });
  expect(states(await fleet.step())).toBe("waiting: open pending");
  expect(head()).toBe(amended);
});

test("a failed preflight opens nothing, and a module that nobody pins is not complete", async () => {
  const fleet = new Fleet();
  const diagnostics = [{ code: "no-version", severity: "error" as const, message: "There is no 2." }];
  const subject = { ...toySubject(), preflight: async () => ({ diagnostics }) };
  expect(await fleet.step({ subject })).toMatchObject({ status: "stopped", diagnostics });
  expect(states(await fleet.step({ subject: toySubject("7", "8") }))).toBe("stopped: ");
  expect(git(fleet.origin, "for-each-ref", "refs/heads/chant")).toBe("");
});

test("a root that is renamed or repinned before it has applied stops the rollout", async () => {
  const fleet = new Fleet({ "a/pin": "v=1\n", "b/pin": "v=1\n", "c/pin": "v=1\n" });
  await fleet.step();
  const first = fleet.merge(1);
  fleet.check(first, "apply/a", "failed");
  git(fleet.desk, "mv", "a", "a2");
  git(fleet.desk, "commit", "--message", "Rename");
  git(fleet.desk, "push", "origin", "HEAD:main");
  const renamed = await fleet.step();
  expect([renamed.status, fleet.pulls.length]).toEqual(["stopped", 1]);
  expect(`${renamed.message} ${renamed.hint}`).toMatch(/no passing check of 2: a\. .*--retry 1/);
  expect(states(await fleet.step({ retry: 1 }))).toBe("opened: moved open pending");

  fleet.push({ "b/pin": "v=3\n" }, fleet.branch(2));
  const second = fleet.merge(2);
  expect((await fleet.step()).message).toMatch(/^Pull request #2 was merged\. .* of 2: b\.$/);
  fleet.check(second, "apply/b");
  expect(states(await fleet.step())).toBe("opened: moved open");
});

test("a rollback does not wait for roots that came to the old version from a third", async () => {
  const fleet = new Fleet({ "a/pin": "v=0\n", "b/pin": "v=0\n" });
  fleet.push({ "a/pin": "v=1\n", "b/pin": "v=1\n" });
  fleet.push({ "a/pin": "v=2\n" });
  expect(states(await fleet.step({ subject: toySubject("2", "1") }))).toBe("opened: open moved");
});

test("the plan's warnings, the check's name and the soak time reach the pull request", async () => {
  const plan = "schemaVersion: 1\nwaves:\n  - roots: [a, b]\n  - roots: [c]\n";
  const fleet = new Fleet({ "a/pin": "v=1\n", "b/pin": "v=1\n", "c/pin": "v=1\n", "plan.yaml": plan });
  const report = await fleet.step({ planFile: "plan.yaml", appliedCheck: "ship {root}", soakSeconds: 60 });
  expect(report.diagnostics.map(({ code }) => code)).toEqual(["rollout-order-within-wave"]);
  expect(fleet.pulls[0]?.body).toMatch(/b depends on a.*`ship a`.*1 min has gone by/s);
});
