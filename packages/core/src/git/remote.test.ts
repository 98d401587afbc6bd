import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { folderWith, git } from "../files/folder.fixture.js";
import { withEffects } from "../process/with-effects.js";
import { openRemote } from "./remote.js";
import { repositoryWith } from "./repository.fixture.js";
import { openRepository } from "./repository.js";

test.each([
  ["ci:hunter2%40x", "ci:hunter2@x"],
  ["hunter2_hunter2_hunter2", "hunter2_hunter2_hunter2:"],
])("the login %s in a remote's URL reaches the server, and no argument or store", async (login, sent) => {
  const folder = repositoryWith({ a: "" });
  git(folder, "update-server-info");
  const server = createServer((request, response) => {
    const file = join(folder, ".git", request.url?.split("?")[0] ?? "");
    if (request.headers.authorization !== `Basic ${btoa(sent)}`) {
      response.writeHead(401, { "www-authenticate": 'Basic realm="git"' }).end();
    } else response.end(readFileSync(file));
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const scratch = folderWith({});
  const [trace, store] = [join(scratch, "trace"), join(scratch, "store")];
  git(
    folder,
    "remote",
    "add",
    "origin",
    `http://${login}@127.0.0.1:${(server.address() as AddressInfo).port}/`,
  );
  git(folder, "config", "credential.helper", `store --file=${store}`);

  const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: "/dev/null", GIT_TRACE: trace };
  const branch = await withEffects({ env, cacheDir: scratch, untrusted: false }, {}, async (effects) =>
    (await openRemote(openRepository(folder, env), "origin", {}, effects)).defaultBranch(),
  );
  expect(branch).toBe("main");
  expect(readFileSync(trace, "utf8")).toContain("git-remote-http");
  expect(readFileSync(trace, "utf8")).not.toContain("hunter2");
  expect(existsSync(store)).toBe(false);
});
