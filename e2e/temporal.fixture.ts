import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { checkout, cliPath, type Temporal } from "@chant/tools";
import { vi } from "vitest";
import { type Project, tempDir, tempProject } from "./harness.js";

/** A lexicon whose units the config lists. A read signs in, and waits while its unit is held. */
export const GATE_LEXICON = `
import { appendFileSync, existsSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import * as z from "zod";

export default {
  apiVersion: 1, name: "gate", files: ["**/*.gate"],
  model: async () => ({
    configSchema: z.object({ units: z.array(z.string()).default([]) }),
    open: (_host, config) => config.units,
    units: (ids) => ({ units: ids.map((id) => ({ id, dir: "." })), diagnostics: [] }),
    buildRoots: () => ({ entities: [], diagnostics: [] }),
  }),
  drift: async () => ({
    async readDrift(_model, { id }, _options, { signal }) {
      const gate = process.env.GATE + "/" + id.split("/")[0];
      appendFileSync(gate + ".log", JSON.stringify({ unit: id, pid: process.pid }) + "\\n");
      while (existsSync(gate + ".hold") && !signal?.aborted) await setTimeout(25);
      // Unit 1 is large enough to be compressed on its way.
      const live = id.endsWith("/1") ? "wide ".repeat(20000) + "open" : "open";
      const attributes = [{ path: ["state"], cause: "reverted-on-apply", recorded: "shut", live }];
      return { resources: id.endsWith("/0") ? [] : [{ address: "door", status: "changed", attributes }] };
    },
  }),
};
`;

/** Steers the reads of the units `GROUP/…`. */
export interface Gates {
  readonly dir: string;
  hold(group: string): void;
  release(group: string): void;
  /** The reads that have begun. */
  reads(group: string): { unit: string; pid: number }[];
  /** Waits until that many have. */
  reached(group: string, reads: number): Promise<unknown>;
}

export function openGates(): Gates {
  const dir = tempDir();
  const gates: Gates = {
    dir,
    hold: (group) => writeFileSync(join(dir, `${group}.hold`), ""),
    release: (group) => rmSync(join(dir, `${group}.hold`)),
    reads(group) {
      const file = join(dir, `${group}.log`);
      const lines = existsSync(file) ? readFileSync(file, "utf8").split("\n").slice(0, -1) : [];
      return lines.map((line) => JSON.parse(line));
    },
    reached: (group, reads) => vi.waitUntil(() => gates.reads(group).length >= reads, 120_000),
  };
  return gates;
}

/** Puts packages in the project's `node_modules`, as an install would. */
export function linkPackages(project: Project): Project {
  mkdirSync(project.path("node_modules/@chant"), { recursive: true });
  symlinkSync(fileURLToPath(new URL("node_modules/zod", import.meta.url)), project.path("node_modules/zod"));
  symlinkSync(join(checkout, "packages/temporal"), project.path("node_modules/@chant/temporal"));
  return project;
}

/** Another checkout of the same commit, with none of the ignored files. */
export function cloneOf(project: Project): Project {
  const clone = tempProject({});
  clone.git("clone", "--quiet", project.dir, ".");
  return linkPackages(clone);
}

/** Copies the built CLI to a folder of a new place, and gives the path of its entry. */
export function cliIn(place: Project, folder: string): string {
  cpSync(dirname(cliPath()), place.path(folder), { recursive: true });
  return place.path(folder, "chant.js");
}

/** Everything in every history on the server, with all layers of base64 and gzip taken off. */
export async function decodedHistories(server: Temporal): Promise<string> {
  const runs: { execution: { workflowId: string; runId: string } }[] = JSON.parse(
    await server.cli("workflow", "list", "--output", "json"),
  );
  const histories = await Promise.all(
    runs.map(({ execution }) =>
      server.cli(
        ...["workflow", "show", "--workflow-id", execution.workflowId, "--run-id", execution.runId],
        ...["--output", "json", "--no-json-shorthand-payloads"],
      ),
    ),
  );
  return histories.flatMap(layersOf).join("\n");
}

function layersOf(text: string): string[] {
  const inner = [...text.matchAll(/"([A-Za-z\d+/]{16,}={0,2})"/g)].flatMap(([, encoded = ""]) => {
    const bytes = Buffer.from(encoded, "base64");
    const zipped = bytes[0] === 0x1f && bytes[1] === 0x8b && bytes[2] === 8;
    return layersOf((zipped ? gunzipSync(bytes) : bytes).toString());
  });
  return [text, ...inner];
}
