// This folder runs before anything is installed, so it is plain JavaScript and imports only from Node.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const checkout = resolve(fileURLToPath(import.meta.url), "../../..");
export const manifest = JSON.parse(readFileSync(join(checkout, "package.json"), "utf8"));

const pnpmDir = join(checkout, ".cache", manifest.packageManager.replace("@", "-"));
const pnpmBin = join(pnpmDir, "node_modules/.bin");

// Inherited from `npm install -g`, these would send our own installs to the global folder.
const npmLocation = /^npm_config_(global|location|prefix|global_prefix|local_prefix|dry_run)$/i;
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !npmLocation.test(name))),
  PATH: [pnpmBin, join(checkout, "node_modules/.bin"), process.env.PATH].join(delimiter),
  DO_NOT_TRACK: "1",
  TURBO_TELEMETRY_DISABLED: "1",
  TURBO_NO_UPDATE_NOTIFIER: "1",
};

/** Runs a program at the top of the checkout, with the workspace's tools on PATH, and gives its exit code. */
export function run(file, args, stdout = "inherit") {
  const { status, signal, error } = spawnSync(file, args, {
    cwd: checkout,
    env,
    stdio: ["inherit", stdout, "inherit"],
  });
  if (error) console.error(`Could not start ${file}: ${error.message}`);
  if (signal === "SIGINT") process.exit(130);
  return status ?? 1;
}

/** Runs a step of set-up, which prints to stderr only, and ends the process if it fails. */
export function setUp(file, args) {
  if (run(file, args, process.stderr) === 0) return;
  console.error(`Set-up failed at: ${file} ${args.join(" ")}`);
  process.exit(1);
}

/** Installs the pinned pnpm and then the workspace, or only the packages that `pnpmArgs` select. */
export function install(pnpmArgs = []) {
  requireNode();
  installPnpm();
  // A plain `npm install` leaves a layout that pnpm cannot take over.
  if (!existsSync(join(checkout, "node_modules/.pnpm"))) {
    rmSync(join(checkout, "node_modules"), { recursive: true, force: true });
  }
  setUp("pnpm", ["install", "--frozen-lockfile", "--ignore-scripts", ...pnpmArgs]);
}

/** Bundles the CLI straight from source, which needs no other package to be built. */
export function bundle() {
  setUp(process.execPath, ["packages/cli/bundle.mjs"]);
}

function requireNode() {
  const least = manifest.engines.node.replace(">=", "");
  if (process.versions.node.localeCompare(least, "en", { numeric: true }) >= 0) return;
  console.error(`chant needs Node ${least} or newer, and this is ${process.versions.node}.`);
  process.exit(1);
}

// With npm, because corepack is not part of every Node and refuses mirrors that have no signatures.
function installPnpm() {
  const marker = join(pnpmDir, ".installed");
  if (existsSync(marker)) return;
  mkdirSync(pnpmDir, { recursive: true });
  writeFileSync(join(pnpmDir, "package.json"), '{ "private": true }\n');
  const quietly = ["--prefer-offline", "--no-audit", "--no-fund", "--loglevel=error"];
  setUp("npm", ["install", "--prefix", pnpmDir, ...quietly, manifest.packageManager]);
  writeFileSync(marker, "");
}
