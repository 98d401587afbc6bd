import { writeFileSync } from "node:fs";
import { devNull } from "node:os";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { execa } from "execa";
import { cliPath } from "../checkout.js";
import { cleanEnv } from "../environment.js";
import { type Gitea, startGitea } from "../gitea.js";
import type { Demo, Stage } from "./stage.js";

const PUBLISH = ["registry", "publish", "modules/service", "--version"];
const STEP = [
  ...["terraform", "pin-rollout", "--module", "modules.test/acme/service/aws"],
  ...["--from", "1.0.0", "--to", "1.1.0", "--canary", "dev", "--forge", "gitea", "--pull-request"],
];

export const rollout: Demo = {
  summary: "Roll a module's new version through three waves, each gated on real applies",
  example: "rollout",
  providers: [],
  needsServer: true,
  async play(stage) {
    stage.say("1. Publish a module. Its registry and a Gitea run on loopback.");
    await stage.chant([...PUBLISH, "1.0.0"], 0);
    // Gitea has a process group of its own, and is ended on exit, which a signal would skip.
    for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));
    const gitea = await startGitea();
    const registry = execa(process.execPath, [cliPath(), "registry", "serve", "--port", "0"], {
      cwd: stage.dir,
      env: cleanEnv(),
      extendEnv: false,
      all: true,
      reject: false,
    });
    try {
      const url = await address(registry.all);
      const config = join(stage.dir, "..", "cli.tfrc");
      writeFileSync(
        config,
        `host "modules.test" {\n  services = { "modules.v1" = "${url}/v1/modules/" }\n}\n`,
      );
      const env = { TF_CLI_CONFIG_FILE: config, GITEA_TOKEN: gitea.token, GIT_CONFIG_GLOBAL: devNull };
      await tell(stage.withEnv(env), gitea);
    } finally {
      registry.kill();
      await Promise.all([registry, gitea.stop()]);
    }
  },
};

async function tell(stage: Stage, gitea: Gitea): Promise<void> {
  const person = stage.withEnv(gitea.gitEnv);
  const repository = await gitea.createRepository("fleet");

  stage.say(`2. Three roots pin 1.0.0. Apply them with ${stage.engine}.`);
  for (const root of ["dev", "network", "app"]) await stage.apply(root);

  stage.say("3. Publish a new version. No root has it yet.");
  stage.edit("modules/service/main.tf", 'tls  = "1.2"', 'tls  = "1.3"');
  await stage.chant([...PUBLISH, "1.1.0"], 0);
  await share(person, repository.url);
  await stage.chant(["terraform", "pins", "--outdated"], 0);

  const waves = [
    {
      root: "dev",
      style: "merge",
      says: "Each run takes one step. The first opens the canary's pull request.",
    },
    {
      root: "network",
      style: "squash",
      says: "The canary has applied, so the same command opens the next wave.",
    },
    { root: "app", style: "rebase", says: "app reads the state of network, so it comes last." },
  ] as const;
  for (const [index, { root, style, says }] of waves.entries()) {
    stage.say(`${index + 4}. ${says}`);
    await stage.chant(STEP, 0);
    await repository.merge(index + 1, style);
    await person.git("pull", "--ff-only", "origin", "main");
    if (index === 0) {
      stage.say("Someone merges it. That is not enough: the rollout waits, with exit code 3.");
      await stage.chant(STEP, 3);
    }
    stage.say("After the merge, the pipeline applies and posts a check for each root.");
    await stage.chant(["lifecycle", "plan", "--unit", root, "--out", "../approval.json"], 0);
    await stage.chant(
      ["lifecycle", "apply", "--approved", "../approval.json", "--post-checks", "--forge", "gitea"],
      0,
    );
  }

  stage.say("7. Every wave has applied.");
  await stage.chant(STEP, 0);
}

/** Makes the copy a repository on Gitea. */
async function share(person: Stage, url: string): Promise<void> {
  writeFileSync(join(person.dir, ".gitignore"), ".terraform/\n*.tfstate*\n");
  await person.git("init", "--initial-branch=main");
  await person.git("config", "user.name", "demo");
  await person.git("config", "user.email", "demo@example.invalid");
  await person.git("add", "--all");
  await person.git("commit", "--message", "Start");
  await person.git("remote", "add", "origin", url);
  await person.git("push", "origin", "main");
}

function address(output: Readable): Promise<string> {
  return new Promise((resolve, reject) => {
    let said = "";
    output.on("data", (chunk: Buffer) => {
      said += chunk.toString();
      const url = /(http:\/\/127\.0\.0\.1:\d+)\D/.exec(said)?.[1];
      if (url !== undefined) resolve(url);
    });
    output.once("close", () => reject(new Error(`The registry ended before it was ready.\n${said}`)));
  });
}
