#!/usr/bin/env node
import { Console } from "node:console";
import { CommanderError } from "commander";
import { addLexiconCommands, exitWhenWritten } from "./lexicon-commands.js";
import { withOwnVersion } from "./own-version.js";
import { createProgram } from "./program.js";
import { takeSecrets } from "./secrets.js";

function failAtExit(): void {
  process.once("exit", () => {
    process.exitCode = 1;
  });
}

// A lexicon's stray promise or callback must not stop the other lexicons, or the clean-up of a run.
process.on("uncaughtException", (error) => {
  if (process.env.CHANT_DEBUG) console.error(error);
});
process.once("uncaughtException", () => {
  failAtExit();
  // Its message may quote a secret.
  process.stderr.write(
    "error: Work that nothing waited for failed, so the result may be wrong. [uncaught-error]\n" +
      "  Fix: This is a bug in a lexicon or in chant. CHANT_DEBUG=1 shows where it happened.\n",
  );
});

// A reader that has seen enough, as with `| head`, must not cut short the clean-up of a run.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE") return;
    // A report that was not written must not look like a clean one.
    failAtExit();
    if (stream === process.stdout) process.stderr.write(`error: Cannot write the output (${error.code}).\n`);
  });
}

// What a lexicon or its libraries log must not land in a JSON document.
globalThis.console = new Console(process.stderr);

const program = createProgram();
const typed = process.argv.slice(2);
const argv = typed[0] === "help" ? [...typed.slice(1), "--help"] : typed;
if (argv[0] === "__complete") {
  takeSecrets(process.env);
  // With no command to look for, only the bundled lexicons load.
  await addLexiconCommands(program, []);
  const { answer } = await import("./completion/answer.js");
  process.stdout.write(`${(await answer(program, argv.slice(1))).join("\n")}\n`);
} else {
  try {
    if (await addLexiconCommands(program, argv)) {
      await program.parseAsync(withOwnVersion(program, argv), { from: "user" });
    } else process.exitCode = 1;
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    // Help and the version end this way too.
    if (error.exitCode !== 0)
      process.exitCode = await (await import("./usage.js")).reportUsage(program, argv, error);
    exitWhenWritten();
  }
}
