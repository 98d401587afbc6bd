import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { execa } from "execa";
import { freePort } from "./free-port.js";
import { type Machine, thisMachine } from "./machine.js";
import { program } from "./programs.js";

/** A running Temporal server with the namespace `default`. It keeps its runs in a file. */
export interface Temporal {
  /** `127.0.0.1:PORT`, which stays the same after a restart. */
  readonly address: string;
  /** Runs the `temporal` command against this server, and gives its output. */
  cli(...args: string[]): Promise<string>;
  /** Kills the server, and starts it again on the same database. */
  restart(): Promise<void>;
  /** Kills the server, and removes its database. */
  stop(): Promise<void>;
}

/** Starts Temporal on free loopback ports. Throws if it is missing, so skip on `program("temporal")`. */
export async function startTemporal(
  { dynamicConfig = {} }: { readonly dynamicConfig?: Readonly<Record<string, unknown>> } = {},
  machine: Machine = thisMachine(),
): Promise<Temporal> {
  const path = await program("temporal", machine);
  if (path === undefined) throw new Error("temporal is missing.");
  const home = mkdtempSync(join(tmpdir(), "chant-temporal-"));
  const port = await freePort();
  const address = `127.0.0.1:${port}`;
  // No TEMPORAL_ variable or profile of the user's may steer it.
  const env = { HOME: home, TEMPORAL_VERSION_CHECK_DISABLED: "1", DO_NOT_TRACK: "1" };
  const options = { cwd: home, env, extendEnv: false, stdin: "ignore" } as const;
  const cli = async (...args: string[]): Promise<string> =>
    (await execa(path, [...args, "--address", address], options)).stdout;
  const args = [
    ...["server", "start-dev", "--headless", "--ip", "127.0.0.1", "--port", String(port)],
    ...["--db-filename", join(home, "temporal.db"), "--log-level", "error"],
    ...["--sqlite-pragma", "journal_mode=wal", "--sqlite-pragma", "synchronous=off"],
    ...Object.entries(dynamicConfig).flatMap(([key, value]) => [
      "--dynamic-config-value",
      `${key}=${JSON.stringify(value)}`,
    ]),
  ];

  let kill = (): Promise<unknown> => Promise.resolve();
  const start = async (): Promise<void> => {
    const child = execa(path, args, { ...options, all: true, reject: false });
    let said: string | undefined;
    const ended = child.then(({ all }) => {
      said = all.slice(-4000);
    });
    kill = () => {
      child.kill("SIGKILL");
      return ended;
    };
    const deadline = Date.now() + 120_000;
    // This answers only once the namespace is usable, which is later than the port opens.
    while (!(await cli("workflow", "count").catch(() => ""))) {
      if (said !== undefined || Date.now() > deadline)
        throw new Error(`Temporal did not start.\n${said ?? ""}`);
      await setTimeout(200);
    }
  };
  const remove = (): void => {
    void kill();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };
  process.once("exit", remove);
  const stop = async (): Promise<void> => {
    process.off("exit", remove);
    await kill();
    remove();
  };

  try {
    await start();
  } catch (error) {
    await stop();
    throw error;
  }
  return { address, cli, restart: () => kill().then(start), stop };
}
