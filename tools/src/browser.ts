import type { Browser } from "playwright-core";
import { findOnPath, type Machine, reportMissing, thisMachine } from "./machine.js";

export type { Browser, BrowserContextOptions, Page } from "playwright-core";

// Chrome comes first: where both are installed, Ubuntu's Chromium is a snap that cannot read temporary files.
const NAMES = ["google-chrome", "chromium", "chromium-browser"];

/** The path of Chromium: `CHANT_TEST_CHROMIUM`, or the one on PATH. A missing one is reported as by `program`. */
export function chromiumPath(machine: Machine = thisMachine()): string | undefined {
  return (
    machine.env.CHANT_TEST_CHROMIUM ||
    NAMES.map((name) => findOnPath(name, machine)).find(Boolean) ||
    reportMissing("Chromium", "Put chromium on PATH, or set CHANT_TEST_CHROMIUM to its path.", machine)
  );
}

/** Starts a headless Chromium that keeps off the network. The caller closes it. */
export async function launchBrowser(executablePath: string): Promise<Browser> {
  // Loaded late, since most tests need no browser.
  const { chromium } = await import("playwright-core");
  return chromium.launch({
    executablePath,
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
  });
}
