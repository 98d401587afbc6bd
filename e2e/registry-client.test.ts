import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { chant, tempDir } from "./harness.js";

test("catalog and doctor read a registry with each engine's own token", async () => {
  const modules = [
    { namespace: "acme", name: "vpc", system: "aws", summary: "A\u001b[2J network", versions: ["1.0.0"] },
  ];
  const server = createServer(({ url, headers }, response) => {
    if (headers.authorization !== "Bearer s3cret") response.writeHead(401).end();
    else if (url === "/catalog/index.json") response.end(JSON.stringify({ schemaVersion: 1, modules }));
    else response.writeHead(404).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const home = tempDir();
  const block = `host "reg.test" { services = { "modules.v1" = "${url}/v1/modules/" } }\n`;
  writeFileSync(join(home, ".terraformrc"), block);
  writeFileSync(join(home, ".tofurc"), `${block}credentials "reg.test" { token = "s3cret" }\n`);
  const options = { cwd: home, env: { HOME: home, HTTPS_PROXY: url, TF_CLI_CONFIG_FILE: undefined } };

  const [text, json, denied, doctor] = await Promise.all([
    chant(["registry", "catalog", "reg.test"], options),
    chant(["registry", "catalog", "reg.test", "--json"], options),
    chant(["registry", "catalog", "reg.test", "--engine", "terraform"], options),
    chant(["registry", "doctor", "reg.test"], options),
  ]);
  expect(text.stdout).toBe("acme/vpc/aws  1.0.0  1 version  A\\u001b[2J network\n1 module\n");
  expect(json.json()).toEqual({ schemaVersion: 1, modules });
  expect(denied).toMatchObject({ exitCode: 1, stderr: expect.stringContaining("TF_TOKEN_reg_test") });
  expect(doctor.exitCode).toBe(1);
  expect(doctor.stdout).toMatch(
    /OpenTofu\n.*\.tofurc.*acme\/vpc\/aws was not found.*Terraform\n.*No token was sent/s,
  );
  expect(doctor.stdout).not.toContain("s3cret");
});
