import { Command } from "commander";
import { expect, it } from "vitest";
import { withOwnVersion } from "./own-version.js";

it.each([
  ["registry publish m --version 1.0 --json", "registry publish m --version=1.0 --json"],
  ["-C x registry --json publish --version 1 m", "-C x registry --json publish --version=1 m"],
  ["registry -C publish publish m --version 1", "registry -C publish publish m --version=1"],
  ["registry publish m --version --json", "registry publish m --version= --json"],
  ["registry publish m --version", "registry publish m --version="],
  ["--version registry publish", "--version registry publish"],
  ["registry serve --version 1", "registry serve --version=1"],
  ["-C registry --version", "-C registry --version"],
  ["registry publish -- --version", "registry publish -- --version"],
])("reads %s as %s", (typed, read) => {
  const program = new Command().version("0").option("-C <dir>").option("--json");
  expect(withOwnVersion(program, typed.split(" ")).join(" ")).toBe(read);
});
