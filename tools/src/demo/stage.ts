import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { styleText } from "node:util";
import { execa } from "execa";
import { checkout, cliPath } from "../checkout.js";

/** A story told with the real CLI. It throws if chant does not answer as the story says. */
export interface Demo {
  readonly summary: string;
  /** The folder under `examples` that it starts from. */
  readonly example: string;
  readonly providers: readonly string[];
  /** It runs against a server that ends with it, so a kept copy cannot be read again. */
  readonly needsServer?: true;
  play(stage: Stage): Promise<void>;
}

/** A throwaway copy of an example, and the means to act on it in front of the user. */
export class Stage {
  constructor(
    readonly dir: string,
    readonly engine: string,
    private readonly env: Readonly<Record<string, string>>,
  ) {}

  /** The same copy, with more variables for the programs that run in it. */
  withEnv(env: Readonly<Record<string, string>>): Stage {
    return new Stage(this.dir, this.engine, { ...this.env, ...env });
  }

  copyExample(name: string): void {
    // Someone may have applied the example where it stands.
    const leftOver = /^(\.terraform.*|deployed|.*\.tfstate.*)$/;
    const filter = (path: string): boolean => !leftOver.test(basename(path));
    cpSync(join(checkout, "examples", name), this.dir, { recursive: true, filter });
  }

  say(text: string): void {
    console.log(`\n${styled("bold", text)}`);
  }

  /** Replaces text in a file, and shows the change. */
  edit(file: string, from: string, to: string): void {
    const path = join(this.dir, file);
    const text = readFileSync(path, "utf8");
    if (!text.includes(from)) throw new Error(`${file} does not hold "${from}".`);
    writeFileSync(
      path,
      text.replace(from, () => to),
    );
    console.log(`  ${file}\n    ${styled("red", `- ${from}`)}\n    ${styled("green", `+ ${to}`)}`);
  }

  async apply(root: string): Promise<void> {
    const options = { cwd: join(this.dir, root), env: this.env, extendEnv: false };
    await execa(this.engine, ["init", "-input=false", "-no-color"], options);
    await execa(this.engine, ["apply", "-input=false", "-no-color", "-auto-approve"], options);
    console.log(`  applied ${root}`);
  }

  async git(...args: string[]): Promise<void> {
    await execa("git", args, { cwd: this.dir, env: this.env, extendEnv: false });
  }

  /** Runs chant on the user's terminal. */
  async chant(args: readonly string[], expectedExitCode: number): Promise<void> {
    console.log(styled("cyan", `\n$ chant ${args.join(" ")}`));
    const { exitCode } = await execa(process.execPath, [cliPath(), ...args], {
      cwd: this.dir,
      env: { ...this.env, NO_COLOR: process.env.NO_COLOR },
      extendEnv: false,
      stdio: "inherit",
      reject: false,
    });
    if (exitCode !== expectedExitCode) {
      throw new Error(`chant exited with ${exitCode}, where ${expectedExitCode} was expected.`);
    }
  }
}

function styled(style: Parameters<typeof styleText>[0], text: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;
}
