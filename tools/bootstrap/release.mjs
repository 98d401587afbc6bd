// The two steps of a release that need no forge. .github/workflows/release.yml does the rest.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { checkout, setUp } from "./workspace.mjs";

/** Changesets leaves private packages alone, and these two are shipped. */
const FOLLOWERS = ["package.json", "editors/vscode/package.json"];

const read = (file) => readFileSync(join(checkout, file), "utf8");
const packages = () => readdirSync(join(checkout, "packages"));

/** Turns the changesets into one new version and its changelogs. */
export function version() {
  setUp("changeset", ["version"]);
  const { version } = JSON.parse(read("packages/cli/package.json"));
  for (const file of FOLLOWERS) {
    writeFileSync(join(checkout, file), read(file).replace(/"version": ".*"/, `"version": "${version}"`));
  }
  const written = packages().flatMap((name) => [
    `packages/${name}/package.json`,
    `packages/${name}/CHANGELOG.md`,
  ]);
  setUp("biome", ["format", "--write", ...written]);
  return 0;
}

/** Puts the tarballs of the built packages and this version's notes in .cache/release. */
export function pack() {
  const folder = join(checkout, ".cache/release");
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  // The root package is how the CLI ships.
  setUp("npm", ["pack", "--loglevel=error", "--pack-destination", folder]);
  for (const name of packages().filter((each) => each !== "cli")) {
    setUp("pnpm", ["--dir", `packages/${name}`, "pack", "--pack-destination", folder]);
  }
  writeFileSync(join(folder, "notes.md"), notes());
  return 0;
}

/** Each change of the newest version once, although it is in the changelog of every package that it names. */
function notes() {
  const entries = packages().flatMap((name) => {
    let changelog = "";
    try {
      changelog = read(`packages/${name}/CHANGELOG.md`);
    } catch (error) {
      if (error.code !== "ENOENT") throw error;
    }
    const newest = changelog.split(/^## .*$/m)[1] ?? "";
    return newest.replace(/^### .*$/gm, "").split(/^(?=- )/m);
  });
  const changes = entries
    .map((each) => each.trim())
    .filter((each) => /^- (?!Updated dep|@chant\/)/.test(each));
  return `${[...new Set(changes)].join("\n")}\n`;
}
