import { execFileSync } from "node:child_process";

/** The ids of the units of the bundled lexicons. Tab must never run a project's own code. */
export async function unitIds(cwd: string): Promise<string[]> {
  const [{ listUnits, openProject }, { BUNDLED }] = await Promise.all([
    import("@chant/core"),
    import("../bundled.js"),
  ]);
  return listUnits(await openProject({ cwd, bundled: BUNDLED, untrusted: true })).units.map(({ id }) => id);
}

/** Branches, remote branches and tags. */
export function gitRefs(cwd: string): string[] {
  const names = execFileSync(
    "git",
    ["for-each-ref", "--format=%(refname:short)", "refs/heads", "refs/remotes", "refs/tags"],
    { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "ignore"], timeout: 5000, maxBuffer: 2 ** 26 },
  );
  return ["HEAD", ...names.split("\n").filter(Boolean)];
}
