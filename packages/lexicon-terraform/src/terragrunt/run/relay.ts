import { mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Environment } from "@chant/core";
import { LOCK_FILE } from "../../module/file-selection.js";

/** A command that Terragrunt wants the engine to run. */
export interface Call {
  readonly args: readonly string[];
  readonly cwd: string;
  readonly env: Environment;
}

/** What Terragrunt is told that the engine did. */
export interface Reply {
  readonly exitCode: number;
  readonly stdout?: string;
}

/**
 * A program that stands where Terragrunt expects the engine, and passes each call to chant. So chant has
 * the last word on arguments and environment, and reads the engine's output with no hook's mixed in.
 */
export interface Relay {
  readonly program: string;
  /** Answers calls until `running` settles and every answer is given. `answer` must not reject. */
  serve<T>(running: Promise<T>, answer: (call: Call) => Promise<Reply>): Promise<T>;
}

/** Terragrunt copies a lock file into the checkout after any `init`, so until then it has this name. */
export const HIDDEN_LOCK_FILE = ".chant-lock";

const POLL_MS = 10;

// Files and not a socket, whose path may not be longer than about 100 bytes.
const CLIENT = `const fs = require("node:fs");
const [owner, ...args] = process.argv.slice(2);
const name = __dirname + "/" + require("node:crypto").randomUUID();
fs.writeFileSync(name, JSON.stringify({ args, cwd: process.cwd(), env: process.env }));
fs.renameSync(name, name + ".call");
const timer = setInterval(() => {
  // Throws once chant is gone.
  process.kill(Number(owner), 0);
  if (!fs.existsSync(name + ".reply")) return;
  clearInterval(timer);
  const reply = JSON.parse(fs.readFileSync(name + ".reply", "utf8"));
  process.exitCode = reply.exitCode;
  process.stdout.write(reply.stdout || "");
}, ${POLL_MS});
`;

/** Makes a relay in the private folder `dir`. It hides lock files below `downloads` only. */
export async function openRelay(dir: string, downloads: string): Promise<Relay> {
  await mkdir(dir);
  const [program, client] = [join(dir, "engine"), join(dir, "client.cjs")];
  const script = `#!/bin/sh
if [ "$1" = init ] && [ -f ${LOCK_FILE} ]; then
  case "$(pwd -P)" in ${shellWord(downloads)}/*) mv -f ${LOCK_FILE} ${HIDDEN_LOCK_FILE} ;; esac
fi
exec ${shellWord(process.execPath)} ${shellWord(client)} ${process.pid} "$@"
`;
  await Promise.all([writeFile(client, CLIENT), writeFile(program, script, { mode: 0o700 })]);
  return { program, serve: (running, answer) => serve(dir, running, answer) };
}

async function serve<T>(
  dir: string,
  running: Promise<T>,
  answer: (call: Call) => Promise<Reply>,
): Promise<T> {
  const ended = Promise.allSettled([running]);
  const answers: Promise<unknown>[] = [];
  const reply = async (name: string, call: Call): Promise<void> => {
    await writeFile(name, JSON.stringify(await answer(call)));
    await rename(name, `${name}.reply`);
  };
  while ((await Promise.race([ended, sleep(POLL_MS)])) === undefined) {
    for (const name of (await readdir(dir)).filter((each) => each.endsWith(".call"))) {
      const file = join(dir, name);
      const call = JSON.parse(await readFile(file, "utf8")) as Call;
      await rm(file);
      answers.push(Promise.allSettled([reply(file.slice(0, -".call".length), call)]));
    }
  }
  await Promise.all(answers);
  return running;
}

function shellWord(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}
