import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { pathToFileURL } from "node:url";
import {
  type Browser,
  type BrowserContextOptions,
  chromiumPath,
  launchBrowser,
  type Page,
} from "@chant/tools";
import axe from "axe-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { chant, type Project, tempProject } from "./harness.js";

const README = `# VPC

A network with private subnets.

![diagram](https://images.example/vpc.png)

<script>alert(1)</script><img src="x" onerror="alert(2)"><style>body { display: none }</style>
<a href="javascript:alert(3)">run</a> <a id="snippet">mine</a> <iframe src="https://frames.example"></iframe>
<meta http-equiv="refresh" content="0;url=https://away.example"></div></section></main>

## Notes

| Wide | ${"very_".repeat(40)}wide |
| - | - |
| a | [top](#vpc) |
`;

const VARIABLES = `variable "cidr" { type = string }
variable "subnets" {
  type    = map(object({ zone = string, routes = optional(list(object({ via = string })), []) }))
  default = {}
}
${Array.from({ length: 9 }, (_, i) => `variable "flag_${i}" { default = true }\n`).join("")}`;

const MODULE = "modules/acme/vpc/generic";
const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
};
const chromium = chromiumPath();

describe.skipIf(!chromium)("the catalog site in Chromium", () => {
  let browser: Browser;
  let project: Project;
  let host: string;
  let served: string;
  let onDisk: string;

  // As a bucket answers: no default page, no redirect.
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://127.0.0.1");
    readFile(project.path(pathname)).then(
      (body) => response.writeHead(200, { "content-type": TYPES[extname(pathname)] }).end(body),
      () => response.writeHead(404).end(),
    );
  });

  async function registry(...args: string[]): Promise<void> {
    const result = await chant(["registry", ...args, "--store", "store"], { cwd: project.dir });
    expect(result.exitCode, result.stdout + result.stderr).toBe(0);
  }

  beforeAll(async () => {
    project = tempProject(
      {
        "modules/vpc/main.tf": `${VARIABLES}output "old_id" { value = 1 }\n`,
        "modules/vpc/README.md": README,
        "modules/dns/main.tf": 'output "zone" { value = 1 }\n',
        "modules/dns/README.md": "# DNS\n\nA zone for each VPC in Zürich.\n",
      },
      { git: true },
    );
    const publish = (dir: string, version: string): Promise<void> =>
      registry("publish", dir, "--namespace", "acme", "--version", version);
    [browser] = await Promise.all([
      launchBrowser(chromium ?? ""),
      publish("modules/dns", "0.1.0"),
      publish("modules/vpc", "1.0.0"),
    ]);
    project.write({ "modules/vpc/main.tf": VARIABLES });
    await publish("modules/vpc", "2.0.0");
    await registry("deprecate", "acme/vpc/generic", "2.0.0", "--reason", "Drops <routes>.");
    await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
    host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
    served = `http://${host}/store/catalog/`;
    onDisk = `${pathToFileURL(project.path("store/catalog")).href}/`;
  });
  afterAll(async () => {
    await browser?.close();
    server.close();
  });

  /** Any outside request, dialog, error or breach of the page's policy fails the test. */
  async function open(site: string, path: string, options: BrowserContextOptions = {}): Promise<Page> {
    const page = await browser.newPage(options);
    const events: string[] = [];
    page.on("request", (request) => request.url().startsWith(site) || events.push(request.url()));
    page.on("console", (message) => events.push(message.text()));
    page.on("pageerror", (error) => events.push(error.message));
    page.on("dialog", (dialog) => events.push(dialog.message()) && dialog.dismiss());
    onTestFinished(async () => {
      await page.close();
      expect(events).toEqual([]);
    });
    await page.goto(site + path);
    return page;
  }

  const names = (page: Page): Promise<string[]> =>
    page.locator("#modules li:not([hidden]) b").allTextContents();

  test("searches from the keyboard and keeps the query in the URL, even from disk", async () => {
    const page = await open(onDisk, "index.html?q=zurich+ZONE");
    expect(await names(page)).toEqual(["dns"]);
    expect(await page.getByRole("status").textContent()).toBe("1 of 2 modules");
    await page.keyboard.press("/");
    await page.keyboard.type("vpc");
    expect(await names(page)).toEqual(["vpc", "dns"]);
    expect(page.url()).toBe(`${onDisk}index.html?q=vpc`);
    await page.keyboard.type("x");
    expect(await page.getByText("No module matches").isVisible()).toBe(true);
    await page.keyboard.press("Escape");
    expect(await names(page)).toEqual(["dns", "vpc"]);
    for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
    await page.waitForURL(`${onDisk}${MODULE}/index.html`);
    expect(await page.getByText("with the host of this registry").isVisible()).toBe(true);
  });

  test("copies a snippet for the latest version and its own host, and filters inputs", async () => {
    const page = await open(served, `${MODULE}/index.html`, {
      permissions: ["clipboard-read", "clipboard-write"],
    });
    await page.getByRole("button", { name: "Copy" }).click();
    await page.getByRole("button", { name: "Copied" }).waitFor();
    expect(await page.evaluate("navigator.clipboard.readText()")).toBe(
      `module "vpc" {\n  source  = "${host}/acme/vpc/generic"\n  version = "1.0.0"\n\n  cidr = ""\n}\n`,
    );
    await page.getByLabel("Filter inputs").fill("via");
    expect(await page.locator("#inputs a.name:visible").allTextContents()).toEqual(["subnets"]);
    await page.getByText("2 fields").click();
    await page.getByText("1 field").click();
    expect(await page.getByText("via", { exact: true }).isVisible()).toBe(true);
  });

  test("leads to every page without script", async () => {
    const page = await open(served, "index.html", { javaScriptEnabled: false });
    const follow = async (name: string, path: string): Promise<void> => {
      await page.getByRole("link", { name, exact: true }).press("Enter");
      await page.waitForURL(served + path);
    };
    expect(await page.getByLabel("Search modules").isVisible()).toBe(false);
    await follow("acme/vpc/generic", `${MODULE}/index.html`);
    expect(await page.getByRole("note").count()).toBe(0);
    await follow("2.0.0", `${MODULE}/2.0.0/index.html`);
    expect(await page.getByRole("note").textContent()).toContain(
      "Version 2.0.0 is deprecated. Drops <routes>.",
    );
    expect(await page.locator("#changes li").textContent()).toMatch(/breaking.*old_id/);
    const stored = JSON.parse(project.read("store/v1/modules/acme/vpc/generic/2.0.0/release.json"));
    expect(await page.locator(".checksum").textContent()).toBe(stored.sha256);
    await follow("1.0.0", `${MODULE}/1.0.0/index.html`);
    await follow("Latest and all versions", `${MODULE}/index.html`);
    await follow("Module catalog", "index.html");
  });

  test("keeps a hostile README harmless and in its box", async () => {
    const page = await open(served, `${MODULE}/index.html`);
    expect(await page.locator("body :is(script, style, img, iframe, meta)").count()).toBe(0);
    expect(await page.locator("#snippet").count()).toBe(1);
    const links = await page.evaluate(
      "[...document.querySelectorAll('.readme [href]')].map((a) => a.getAttribute('href'))",
    );
    expect(links).toEqual(["https://images.example/vpc.png", "#readme-vpc"]);
    expect(await page.locator(".readme #readme-notes").isVisible()).toBe(true);
  });

  test.each([
    { colorScheme: "light", width: 1280, ground: "rgb(255, 255, 255)" },
    { colorScheme: "dark", width: 360, ground: "rgb(14, 17, 23)" },
  ] as const)("passes axe in $colorScheme at $width pixels", async ({ colorScheme, width, ground }) => {
    const page = await open(served, "index.html", { colorScheme, viewport: { width, height: 800 } });
    for (const path of ["index.html", `${MODULE}/2.0.0/index.html`]) {
      await page.goto(served + path);
      await page.evaluate(axe.source);
      const { violations, passes } = await page.evaluate<axe.AxeResults>("axe.run({ preload: false })");
      expect(violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)])).toEqual([]);
      expect(passes.map(({ id }) => id)).toContain("color-contrast");
      expect(await page.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(width);
      expect(await page.evaluate("getComputedStyle(document.body).backgroundColor")).toBe(ground);
    }
  });
});
