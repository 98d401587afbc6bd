// npm runs this to pack the root package, and in its temporary clone to install it from a git URL.
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { bundle, checkout, install, manifest } from "./workspace.mjs";

/**
 * For `npm install -g git+…`, npm runs an install in the clone that inherits `-g`, and so links the clone
 * into the global folder. It then unpacks through that link and deletes the clone, leaving nothing.
 * A real folder in the link's place gets the files instead.
 */
function replaceGlobalLink() {
  const { _PACOTE_NO_PREPARE_: inTemporaryClone, npm_config_global_prefix: prefix } = process.env;
  // `npm link` and `npm install -g .` make the same link on purpose.
  if (!inTemporaryClone || !prefix) return;
  const link = join(prefix, "lib/node_modules", manifest.name);
  if (!existsSync(link) || !lstatSync(link).isSymbolicLink()) return;
  if (realpathSync(link) !== realpathSync(checkout)) return;
  unlinkSync(link);
  mkdirSync(link);
}

// pnpm runs `prepare` after each install in a checkout, where the source may be half written. It packs
// through `prepack`.
const afterPnpmInstall =
  process.env.npm_lifecycle_event === "prepare" && process.env.npm_config_user_agent?.startsWith("pnpm/");

// The CLI takes only types from @chant/temporal, whose SDK is hundreds of megabytes.
const cliOnly = ["--filter", "@chant/cli...", "--filter", "!@chant/temporal"];

if (!afterPnpmInstall) {
  replaceGlobalLink();
  if (!existsSync(join(checkout, "node_modules/.pnpm"))) install(cliOnly);
  bundle();
}
