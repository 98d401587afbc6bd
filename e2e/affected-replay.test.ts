import { existsSync } from "node:fs";
import { basename, delimiter, dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { chant, run, tempDir } from "./harness.js";

// Optional: CHANT_TEST_REPLAY names clones of real repositories, separated as in PATH. They are only read.
const repositories = process.env.CHANT_TEST_REPLAY?.split(delimiter).filter(Boolean) ?? [];
const commits = Number(process.env.CHANT_TEST_REPLAY_COMMITS ?? 100);

/** The entities of each root in a checkout, as text. */
async function entitiesIn(cwd: string): Promise<Map<string, string>> {
  const { entities } = (await chant(["build", "--json"], { cwd })).json<{ entities: { unit: string }[] }>();
  const byRoot = new Map<string, string>();
  for (const entity of entities)
    byRoot.set(entity.unit, (byRoot.get(entity.unit) ?? "") + JSON.stringify(entity));
  return byRoot;
}

describe.skipIf(repositories.length === 0)("recent commits of real repositories", () => {
  it.for(repositories)("misses no root in %s", { timeout: 3_600_000 }, async (repository, { annotate }) => {
    const cwd = tempDir();
    const git = async (...args: string[]): Promise<string> => (await run("git", args, { cwd })).stdout;
    await git("clone", "--quiet", repository, ".");
    const history = (await git("rev-list", "--first-parent", `--max-count=${commits + 1}`, "HEAD"))
      .trim()
      .split("\n");
    const missed: string[] = [];
    const beyond: string[] = [];
    let reported = 0;
    let later = await entitiesIn(cwd);
    for (const [at, head] of history.slice(0, -1).entries()) {
      const base = history[at + 1] ?? "";
      const result = await chant(["affected", "--json", "--base", base, "--head", head], { cwd });
      expect(result.exitCode, result.stderr).toBe(0);
      const { units } = result.json<{ units: { id: string; reasons: { message: string }[] }[] }>();
      await git("checkout", "--quiet", base);
      const earlier = await entitiesIn(cwd);
      const ids = new Set([...earlier.keys(), ...later.keys()]);
      const expected = new Set([...ids].filter((id) => earlier.get(id) !== later.get(id)));
      // A second opinion that owes nothing to chant's model: configuration changed in the root's own folder.
      for (const path of (await git("diff", "--name-only", "--no-renames", "-z", base, head)).split("\0")) {
        const loaded = /\.tf$|^\.terraform\.lock\.hcl$|^terraform\.tfvars$|\.auto\.tfvars$/.test(
          basename(path),
        );
        if (loaded && ids.has(dirname(path)) && !existsSync(join(cwd, `${path.slice(0, -2)}tofu`))) {
          expected.add(dirname(path));
        }
      }
      for (const { id, reasons } of units) {
        if (!expected.delete(id)) beyond.push(`${head.slice(0, 8)} ${id}: ${reasons[0]?.message}`);
      }
      for (const id of expected) missed.push(`${head.slice(0, 8)} ${id}`);
      reported += units.length;
      later = earlier;
    }
    await annotate(
      [`${reported} reported, ${beyond.length} beyond what the oracles show`, ...beyond].join("\n"),
    );
    expect(missed).toEqual([]);
    expect(reported).toBeGreaterThan(0);
  });
});
