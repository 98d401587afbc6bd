import { realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { mayRunRestricted } from "./background.js";

const command = realpathSync(process.execPath);
const env = { PATH: dirname(command) };
const root = join(realpathSync(tmpdir()), "project");
const request = { command, args: [], cwd: tmpdir(), env };

test("only the user's own program runs, outside the project and with the user's loader settings", () => {
  expect(mayRunRestricted(request, root, env)).toBe(true);
  expect(mayRunRestricted(request, root, {})).toBe(false);
  expect(mayRunRestricted({ ...request, env: {} }, root, { CHANT_ENGINE: command })).toBe(true);
  expect(mayRunRestricted(request, dirname(command), env)).toBe(false);
  expect(mayRunRestricted({ ...request, cwd: join(root, "a") }, root, env)).toBe(false);
  expect(mayRunRestricted({ ...request, env: { ...env, LD_PRELOAD: "x.so" } }, root, env)).toBe(false);
});
