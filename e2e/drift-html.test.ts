import { pathToFileURL } from "node:url";
import type { DriftReport } from "@chant/core";
import {
  type Browser,
  type BrowserContextOptions,
  chromiumPath,
  launchBrowser,
  type Page,
} from "@chant/tools";
import axe from "axe-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { changed, NIGHT, REVERT, report, unit } from "./drift-html.fixture.js";
import { chant, tempProject } from "./harness.js";

const chromium = chromiumPath();

describe.skipIf(!chromium)("the HTML report in Chromium", () => {
  let browser: Browser;
  let night: string;
  beforeAll(async () => {
    [browser, night] = await Promise.all([launchBrowser(chromium ?? ""), render(NIGHT)]);
  });
  afterAll(() => browser?.close());

  async function render(stored: DriftReport): Promise<string> {
    const project = tempProject({ "report.json": JSON.stringify(stored) });
    const result = await chant(["lifecycle", "merge", "report.json", "--format", "html"], {
      cwd: project.dir,
    });
    expect(result.stdout, result.stderr).toMatch(/^<!doctype html>/);
    project.write({ "report.html": result.stdout });
    return pathToFileURL(project.path("report.html")).href;
  }

  /** Any request, dialog, error or breach of the page's policy fails the test. */
  async function open(url: string, options: BrowserContextOptions = {}): Promise<Page> {
    const page = await browser.newPage(options);
    const events: string[] = [];
    page.on("request", (request) => request.url() === url || events.push(request.url()));
    page.on("console", (message) => events.push(message.text()));
    page.on("pageerror", (error) => events.push(error.message));
    page.on("dialog", (dialog) => events.push(dialog.message()) && dialog.dismiss());
    onTestFinished(async () => {
      await page.close();
      expect(events).toEqual([]);
    });
    await page.goto(url);
    return page;
  }

  const shown = (page: Page) => page.locator(".unit h3:visible").allTextContents();
  const resources = (page: Page) => page.locator(".unit h4:visible").allTextContents();
  const overflow = (page: Page) => page.evaluate("document.documentElement.scrollWidth - innerWidth");

  test("shows the worst first, with diffs and fixes, when scripts are off", async () => {
    const page = await open(night, { javaScriptEnabled: false });
    expect(await page.locator("h1").textContent()).toBe("2 of 7 units drifted, 1 could not be checked");
    expect((await shown(page)).slice(0, 4)).toEqual([
      "prod/network",
      "prod/app",
      "prod/database",
      "prod/cdn",
    ]);
    expect(await page.locator(".values dd").allTextContents()).toEqual(
      expect.arrayContaining(['"platform"', '"payments"', "known after apply"]),
    );
    expect(await page.locator("ins", { hasText: "Action" }).textContent()).toContain('"s3:*"');
    expect(await page.locator("del").textContent()).toContain('"s3:GetObject"');
    expect(await page.locator(".unit.unread .fix").textContent()).toContain("Set AWS_PROFILE");
    expect(await page.locator("button:visible, input:visible").count()).toBe(0);
    expect(await page.locator(".edge").count()).toBe(6);
    await page.getByRole("link", { name: "prod/cdn: pending" }).click();
    expect(await page.locator(":target h3").textContent()).toBe("prod/cdn");
  });

  test("filters, and never hides an unread unit behind a severity", async () => {
    const page = await open(night);
    await page.getByLabel("Severity").selectOption("High only");
    expect(await shown(page)).toEqual(["prod/network", "prod/database"]);
    expect(await resources(page)).toEqual(["aws_security_group.web"]);
    expect(await page.locator("#shown").textContent()).toBe("Units: 2 of 7. Findings: 1 of 4.");
    // A link to a hidden unit lifts the filters.
    await page.getByRole("link", { name: "sandbox: clean" }).click();
    expect(await shown(page)).toHaveLength(7);

    await page.getByLabel("New only").check();
    expect(await resources(page)).toEqual(["aws_security_group.web"]);
    await page.getByLabel("New only").uncheck();
    expect(await resources(page)).not.toContain("aws_subnet.private");
    await page.getByLabel("Show noise").check();
    expect(await resources(page)).toContain("aws_subnet.private");
    await page.getByRole("searchbox").fill("NETWORK payments");
    expect(await resources(page)).toEqual(["aws_vpc.main"]);
    await page.getByRole("checkbox", { name: "drifted" }).uncheck();
    expect(await shown(page)).toEqual([]);
    await page.getByRole("button", { name: "Clear the filters" }).click();
    expect(await shown(page)).toHaveLength(7);
  });

  test("works by keyboard alone", async () => {
    const page = await open(night, { permissions: ["clipboard-read", "clipboard-write"] });
    const press = async (...keys: string[]) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await press("Tab", "Tab", "End");
    expect(await page.locator(":focus").getAttribute("aria-label")).toBe("sandbox: clean");
    await press("Home", "ArrowRight");
    expect(await page.evaluate("getComputedStyle(document.activeElement).outlineStyle")).toBe("solid");
    const name = (await page.locator(":focus title").textContent())?.split(":")[0];
    await press("Tab");
    expect(await page.locator(":focus").getAttribute("id")).toBe("search");
    await press("Shift+Tab", "Enter");
    expect(await page.locator(":focus h3").textContent()).toBe(name);
    await press("/", "i", "a", "m", "Enter");
    expect(await shown(page)).toEqual(["prod/app"]);
    for (let stop = 0; stop < 15 && !(await page.locator("[data-copy]:focus").count()); stop++)
      await press("Tab");
    await press("Enter");
    await expect.poll(() => page.evaluate("navigator.clipboard.readText()")).toBe(REVERT);
  });

  test.for([
    { colorScheme: "light", width: 1280 },
    { colorScheme: "dark", width: 1280 },
    { colorScheme: "light", width: 320 },
  ] as const)("passes axe in $colorScheme at $width pixels", async ({ colorScheme, width }) => {
    const page = await open(night, { colorScheme, viewport: { width, height: 800 } });
    await page.getByLabel("Show noise").check();
    await page.evaluate(axe.source);
    const { violations, passes } = await page.evaluate<axe.AxeResults>("axe.run({ preload: false })");
    expect(violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)])).toEqual([]);
    expect(passes.map(({ id }) => id)).toContain("color-contrast");
    expect(await overflow(page)).toBeLessThanOrEqual(0);
    const ground = await page.evaluate("getComputedStyle(document.body).backgroundColor");
    expect(ground).toBe(colorScheme === "dark" ? "rgb(14, 17, 23)" : "rgb(246, 247, 249)");
  });

  test("keeps hostile text as text", async () => {
    const evil = `"'></title></pre></svg></script><img src=x onerror=alert(1)><script>alert(2)</script><!--&lt;$&`;
    const resource = changed(evil, {
      file: evil,
      previousAddress: evil,
      attributes: [
        {
          path: ["tags", evil],
          cause: "reverted-on-apply",
          recorded: { [evil]: 1 },
          live: `a\n${evil}`,
          desired: evil,
        },
        { path: ["__proto__"], cause: "kept-on-apply", recorded: "<img src=x>", live: "a\u202eb\u0000" },
      ],
      fix: { command: evil, revert: `\`${evil}\``, keep: [{ message: evil, file: evil }] },
    });
    const excused = [{ ...resource, reason: evil }];
    const problem = { code: "broken", message: evil, hint: evil, file: evil };
    const stored = report(
      [
        unit(evil, "drifted", {
          resources: [resource],
          noise: excused,
          accepted: excused,
          resolved: [resource],
          notes: [evil, "x".repeat(500)],
        }),
        unit("__proto__", "unread", { dependsOn: [evil, `${evil}gone`], error: problem }),
        unit(`${evil}alone`, "clean"),
      ],
      [{ ...problem, severity: "warning", frame: evil }],
    );
    const page = await open(await render(stored), { viewport: { width: 360, height: 800 } });
    expect(await page.locator("img, [onerror]").count()).toBe(0);
    expect(await page.locator("script").count()).toBe(1);
    expect(await page.locator(".node.drifted title").textContent()).toBe(`${evil}: drifted · 1 finding`);
    expect(await shown(page)).toEqual([evil, "__proto__", `${evil}alone`]);
    for (const selector of [".finding h4", ".command pre", ".fix code", ".notes li", ".frame", ".unit h3"]) {
      expect(await page.locator(selector).first().textContent(), selector).toBe(evil);
    }
    expect(await page.locator(".changed dd").first().textContent()).toBe('"a\\u202eb\\u0000"');
    expect(await overflow(page)).toBeLessThanOrEqual(0);
    await page.getByRole("searchbox").fill(`${evil}alone`);
    expect(await shown(page)).toEqual([`${evil}alone`]);
  });

  test.for([
    { name: "a cycle", size: 4, needs: (at: number) => [(at + 1) % 4, at], edges: 4 },
    { name: "no edges", size: 5, needs: () => [], edges: 0 },
    { name: "2,000 units", size: 2000, needs: (at: number) => (at ? [at >> 1] : []), edges: 2 },
  ])("links every unit once with $name", async ({ size, needs, edges }) => {
    const units = Array.from({ length: size }, (_, at) =>
      unit(`r${at}`, at === size - 1 ? "drifted" : "clean", {
        dependsOn: needs(at).map((need) => `r${need}`),
        resources: at === size - 1 ? [changed("a.b")] : [],
      }),
    );
    const page = await open(await render(report(units)));
    const targets = await page.evaluate<string[]>(
      "[...document.querySelectorAll('#map a')].map((a) => document.getElementById(a.getAttribute('href').slice(1)).querySelector('h3').textContent)",
    );
    expect(targets.toSorted()).toEqual(units.map(({ id }) => id).sort());
    expect(await page.locator(".edge").count()).toBeGreaterThanOrEqual(edges);
    expect(await page.locator(".node.drifted").count()).toBe(edges ? 1 : 0);
    expect(await overflow(page)).toBeLessThanOrEqual(0);
    await page.getByRole("checkbox", { name: "clean" }).uncheck();
    expect(await shown(page)).toEqual([`r${size - 1}`]);
  });
});
