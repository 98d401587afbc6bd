import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { engineEnv } from "@chant/tools";
import { describe, expect, onTestFinished, test } from "vitest";
import { apply, BACKEND, plan, stateText } from "./approval.fixture.js";
import { envFor, realEngines } from "./drift.fixture.js";
import { tempProject } from "./harness.js";

const providers = await engineEnv(["random"]);

const LEAKS = `resource "random_password" "a" {
  length  = 20
  special = false
}
resource "terraform_data" "a" {
  provisioner "local-exec" { command = "echo \${nonsensitive(random_password.a.result)} && exit 1" }
}
`;

function secretIn(state: string): string {
  const [, secret = ""] = /"result":\s*"(\w+)"/.exec(state) ?? [];
  expect(secret).toHaveLength(20);
  return secret;
}

/** An `http` backend that refuses one method from the moment that it is sent a state. */
async function failingBackend(refused: string): Promise<{ block: string; sent(): string }> {
  let sent = "";
  const server = createServer(async (request, response) => {
    sent = (await text(request)) || sent;
    const usual = request.method === "GET" ? 404 : 200;
    response.statusCode = sent !== "" && request.method === refused ? 403 : usual;
    response.end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/state`;
  return { block: `terraform {\n  backend "http" {\n    address = "${address}"\n  }\n}\n`, sent: () => sent };
}

describe.skipIf(providers === undefined).each(realEngines)("$name", (engine) => {
  test("an error does not show a secret that the same apply made", async () => {
    const env = { ...envFor(engine), ...providers };
    const project = tempProject({ "app/main.tf": BACKEND + LEAKS });
    const applied = await apply(project, env, await plan(project, env));
    const secret = secretIn(stateText(project, "app"));
    expect(applied.reasons("app")).toContain("echo (sensitive)");
    expect(applied.stdout + applied.stderr).not.toContain(secret);
  });

  test.each([
    ["read", "GET"],
    ["saved", "POST"],
  ])("an error quotes nothing when the new state cannot be %s", async (_, refused) => {
    const env = { ...envFor(engine), ...providers };
    const backend = await failingBackend(refused);
    const project = tempProject({ "app/main.tf": backend.block + LEAKS });
    const applied = await apply(project, env, await plan(project, env));
    expect(applied.statuses).toEqual({ app: "failed" });
    expect(applied.stdout + applied.stderr).not.toContain(secretIn(backend.sent()));
    expect(applied.reasons("app")).toContain("What the engine said is withheld");
  });
});
