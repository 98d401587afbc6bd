import { homedir } from "node:os";
import { isAbsolute, join, resolve } from "node:path";
import type { Environment } from "./effects.js";

/** `CHANT_CACHE_DIR`, else `chant` in the user's cache folder. */
export function cacheDirOf(env: Environment, cwd: string): string {
  if (env.CHANT_CACHE_DIR) return resolve(cwd, env.CHANT_CACHE_DIR);
  if (env.XDG_CACHE_HOME && isAbsolute(env.XDG_CACHE_HOME)) return join(env.XDG_CACHE_HOME, "chant");
  if (process.platform === "win32" && env.LOCALAPPDATA) return join(env.LOCALAPPDATA, "chant", "Cache");
  return join(env.HOME || homedir(), process.platform === "darwin" ? "Library/Caches" : ".cache", "chant");
}
