import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { overlayHost } from "./overlay-host.js";

test("buffers are read through links, and unsaved ones are listed and found", () => {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "chant-")));
  onTestFinished(() => rmSync(root, { recursive: true }));
  mkdirSync(join(root, "real"));
  writeFileSync(join(root, "real/a"), "disk");
  symlinkSync("real", join(root, "link"));
  const buffers = new Map(
    ["real/a", "real/new/b"].map((path) => [join(root, path), { getText: () => path }]),
  );
  const host = overlayHost(root, buffers, { git: false });

  expect(host.readText("link/a")).toEqual({ ok: true, value: "real/a" });
  expect(host.list("link")).toMatchObject({ value: [{ name: "a" }, { name: "new", kind: "directory" }] });
  expect(host.stat("real/new")).toEqual({ ok: true, value: "directory" });
  expect(host.realPath("link/new/b")).toEqual({ ok: true, value: "real/new/b" });
  expect(host.search().paths).toEqual(["link", "real/a", "real/new/b"]);

  mkdirSync(join(root, "real/new"));
  writeFileSync(join(root, "real/new/b"), "saved");
  expect(host.search().paths).toContain("real/new/b");

  rmSync(join(root, "real/new"), { recursive: true });
  buffers.clear();
  writeFileSync(join(root, "c"), "");
  expect(host.readText("link/a")).toEqual({ ok: true, value: "disk" });
  expect(host.search().paths).toEqual(["link", "real/a"]);
  host.forgetSearch();
  expect(host.search().paths).toEqual(["c", "link", "real/a"]);
});
