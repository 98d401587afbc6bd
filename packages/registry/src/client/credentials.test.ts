import { execFile } from "node:child_process";
import { join } from "node:path";
import { withEffects } from "@chant/core/internal";
import { engines } from "@chant/tools";
import { afterAll, describe, expect, test } from "vitest";
import { createRegistryClient } from "./index.js";
import { json, startNetwork } from "./network.fixture.js";

const network = await startNetwork();
afterAll(() => network.close());

const HOSTS = ["a.test", "b.test", "c.test", "d.test", "e-f.test", "g.test:8443", "h.test", "i.test"];
const services = HOSTS.map((host, at) => [host, `${network.plain}/${at}`]);
const hostBlocks = services
  .map(([host, url]) => `host "${host}" { services = { "modules.v1" = "${url}", } }\n`)
  .join("");
const blocks = (token: string, ...hosts: string[]): string =>
  hosts.map((host) => `credentials "${host}" {\n  token = "${token}"\n}\n`).join("");
const rc = (token: string): string => hostBlocks + blocks(token, "a.test", "b.test");
const jsonBlock = (token: string, host: string): string =>
  JSON.stringify({ credentials: { [host]: { token } } });
const helper = (mark: string): string =>
  `#!/bin/sh\ncase "$3" in h.test) echo '{"token":"x"}'; exit 1;; i.test) echo '{}';; *) echo "{\\"token\\":\\"${mark}-$1-$2-$3\\"}";; esac\n`;
const useHelper = 'credentials_helper "vault" { args = ["one",] }\n';

interface Setup {
  readonly files: Record<string, string>;
  /** A leading `~` is the home folder. */
  readonly env?: Record<string, string>;
}

const SETUPS: Record<string, Setup> = {
  "variables, then blocks, then the helper": {
    files: {
      ".terraformrc": `${rc("rc") + blocks("rc", "C.test:443", "e-f.test") + useHelper}credentials "d.test" {}`,
      ".terraform.d/plugins/terraform-credentials-vault_v1.9.0": helper("old"),
      ".terraform.d/plugins/terraform-credentials-vault_v1.10.0": helper("new"),
    },
    env: {
      TF_TOKEN_A_TEST: "upper",
      TF_TOKEN_b_test: "",
      TF_TOKEN_e__f_test: "dash",
      TF_TOKEN_g_test: "portless",
      TF_TOKEN_g_test_8443: "underscore",
    },
  },
  "the config folder, .tofurc and HCL 1": {
    files: {
      ".terraformrc": rc("rc"),
      ".tofurc": hostBlocks + blocks("tofurc", "b.test"),
      ".terraform.d/a.tfrc": blocks("first", "a.test", "c.test") + blocks("repeat", "a.test"),
      ".terraform.d/credentials.tfrc.json": jsonBlock("json", "c.test"),
      ".terraform.d/nested.tfrc":
        '/* c */ disable_checkpoint = true // c\r\ncredentials { "d.test" { token = "a\\"\\u0041${"b"}", }, } # c\r\n',
      ".terraform.d/other.txt": blocks("other", "h.test"),
      ".terraform.d/y.tfrc": `\uFEFF${blocks("bom", "h.test")}`,
      ".terraform.d/z.tfrc": `${blocks("broken", "i.test")}credentials "`,
    },
    env: { "TF_TOKEN_g_test:8443": "colon", "TF_TOKEN_e-f.test": "literal" },
  },
  "TF_CLI_CONFIG_FILE, in JSON": {
    files: {
      chosen: JSON.stringify({
        host: Object.fromEntries(services.map(([host, url]) => [host, { services: { "modules.v1": url } }])),
        credentials: { "a.test": { token: "chosen" } },
      }),
      ".terraformrc": rc("rc"),
      ".terraform.d/credentials.tfrc.json": jsonBlock("json", "c.test"),
    },
    env: { TF_CLI_CONFIG_FILE: "~/chosen", TERRAFORM_CONFIG: "~/.terraformrc" },
  },
  "the XDG rc file and helper": {
    files: {
      ".terraform.d/hosts.tfrc": hostBlocks + blocks("home", "d.test"),
      "xdg/opentofu/tofurc": blocks("xdg", "a.test") + useHelper,
      "xdg/opentofu/credentials.tfrc.json": jsonBlock("xdg-json", "c.test"),
      "data/opentofu/plugins/terraform-credentials-vault": helper("xdg"),
    },
    env: { XDG_CONFIG_HOME: "~/xdg", XDG_DATA_HOME: "~/data" },
  },
  "the XDG folder": {
    files: {
      ".terraformrc": rc("rc"),
      "xdg/opentofu/tofurc": blocks("xdg", "d.test"),
      "xdg/opentofu/credentials.tfrc.json": jsonBlock("xdg-json", "b.test"),
    },
    env: { XDG_CONFIG_HOME: "~/xdg" },
  },
};

describe.each(await engines())("the client sends what $name sends", ({ name: engine, path }) => {
  async function compare(hosts: readonly string[], setup: Setup): Promise<string[]> {
    const calls = hosts.map((host, at) => `module "m${at}" { source = "${host}/acme/vpc/aws" }\n`).join("");
    const home = network.home({ ...setup.files, "root/main.tf": calls });
    const own = Object.entries(setup.env ?? {}).map(([name, value]) => [name, value.replace(/^~/, home)]);
    // The proxy keeps a host whose block is missed on this machine.
    const env = {
      HOME: home,
      CHECKPOINT_DISABLE: "1",
      HTTPS_PROXY: network.plain,
      ...Object.fromEntries(own),
    };
    const seen = (): string[] => {
      const all = [...network.requests.splice(0), ...network.tunnels.splice(0)];
      return [...new Set(all.map((each) => JSON.stringify(each)))].sort();
    };

    await new Promise((done) => execFile(path, ["get"], { cwd: join(home, "root"), env }, done));
    const real = seen();
    await withEffects({ env, cacheDir: home, untrusted: false }, {}, async ({ run }) => {
      const client = createRegistryClient({ env, engine, run });
      const address = { namespace: "acme", name: "vpc", system: "aws" };
      await Promise.allSettled(hosts.map((host) => client.versions(host, address)));
    });
    expect(seen()).toEqual(real);
    return real;
  }

  test.each(Object.entries(SETUPS))("%s", { timeout: 120_000 }, async (_, setup) => {
    const real = await compare(HOSTS, setup);
    expect(real.filter((each) => each.includes("/versions"))).toHaveLength(HOSTS.length);
    expect(real.join()).toContain("Bearer ");
  });

  test("through a proxy with a login, to a private authority", { timeout: 120_000 }, async () => {
    network.routes.set("/.well-known/terraform.json", { status: 302, headers: { location: "/x/moved" } });
    network.routes.set("/x/moved", json({ "modules.v1": "mods" }));
    const env = {
      HTTPS_PROXY: network.plain.replace("http://", "me:p%40ss@"),
      NO_PROXY: ".reg.test, reg.test:8443",
      SSL_CERT_DIR: join(network.ca, ".."),
      TF_TOKEN_reg_test: "secret",
    };
    expect(await compare(["reg.test"], { files: {}, env })).toEqual([
      `{"target":"reg.test:443","login":"Basic ${btoa("me:p@ss")}"}`,
      '{"url":"/.well-known/terraform.json","authorization":"Bearer secret"}',
      '{"url":"/x/mods/acme/vpc/aws/versions","authorization":"Bearer secret"}',
      '{"url":"/x/moved","authorization":"Bearer secret"}',
    ]);
  });
});
