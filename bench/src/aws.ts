import { availableParallelism } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { cliPath, engineEnv, engines, program, startMoto } from "@chant/tools";
import { applyRoots } from "./aws-roots.js";
import { type Command, timeCommand } from "./command.js";
import { type Benchmark, type Comparison, interleave } from "./harness.js";

const DRIFTED = "root-2";
const roots = Array.from({ length: 5 }, (_, index) => `root-${index}`);

export const benchmark: Benchmark = {
  summary: `drift over ${roots.length} small applied AWS roots on moto, one of them drifted`,
  async run({ scratch }) {
    const [engine] = await engines();
    const [tools, terragrunt] = [await engineEnv(["aws"]), await program("terragrunt")];
    if (engine === undefined || tools === undefined || terragrunt === undefined) {
      throw new Error("It needs an engine, the AWS provider and Terragrunt.");
    }
    const moto = await startMoto();
    try {
      const env = { ...tools, ...moto.env, GOGC: "", CHANT_CACHE_DIR: join(scratch, "cache") };
      await applyRoots({ scratch, roots, moto, engine: engine.path, env });
      await moto.query("iam", "TagRole", {
        RoleName: DRIFTED,
        "Tags.member.1.Key": "by",
        "Tags.member.1.Value": "hand",
      });
      return await compare(scratch, env, engine.path, terragrunt);
    } finally {
      await moto.stop();
    }
  },
};

async function compare(
  scratch: string,
  env: Readonly<Record<string, string>>,
  engine: string,
  terragrunt: string,
): Promise<Comparison[]> {
  const concurrency = String(Math.min(availableParallelism(), roots.length));
  const flags = ["--json", "--binary", engine, "--concurrency", concurrency];
  const ours: Command = {
    argv: [process.execPath, cliPath(), "lifecycle", "drift", ...flags],
    cwd: join(scratch, "plain"),
    env,
    exitCode: 2,
    check(stdout) {
      const { units }: { units: { id: string; status: string }[] } = JSON.parse(stdout);
      const expected = roots.map((id) => `${id} ${id === DRIFTED ? "drifted" : "clean"}`);
      expectSame("chant", units.map(({ id, status }) => `${id} ${status}`).sort(), expected);
    },
  };

  const each =
    'cd "$0"; "$ENGINE" plan -input=false -lock=false -out="$OUT/$0.plan" >/dev/null; "$ENGINE" show -json "$OUT/$0.plan" >"$OUT/$0.json"';
  const xargs = `printf '%s\\n' ${roots.join(" ")} | xargs -P ${concurrency} -n 1 sh -ec "$0"`;
  const loop: Command = {
    argv: ["sh", "-ec", `${xargs}; cd "$OUT"; grep -l '"actions":\\["update"\\].*"by":"hand"' *.json`, each],
    cwd: join(scratch, "plain"),
    env: { ...env, ENGINE: engine, OUT: scratch },
    check: (stdout) => expectSame("The loop", stdout.trim(), `${DRIFTED}.json`),
  };

  const runAll = (...args: string[]): Command => ({
    argv: [terragrunt, "run", "--all", "--parallelism", concurrency, "--", ...args, "-no-color"],
    cwd: join(scratch, "units"),
    // Its own cache would put a copy of the provider in the user's home.
    env: { ...env, TG_TF_PATH: engine, TG_NON_INTERACTIVE: "true", TG_NO_AUTO_PROVIDER_CACHE_DIR: "true" },
  });
  const all: Command = {
    ...runAll("plan", "-lock=false"),
    check(stdout) {
      const counts = ["No changes.", "0 to add, 1 to change"].map((text) => stdout.split(text).length - 1);
      expectSame("Terragrunt", counts, [roots.length - 1, 1]);
    },
  };

  const time = await interleave(
    {
      chant: () => timeCommand(ours),
      loop: () => timeCommand(loop),
      terragrunt: () => timeCommand(runAll("init")).then(() => timeCommand(all)),
    },
    { repeats: 1, warmUps: 0 },
  );
  const peers = { loop: "a plan and show loop", terragrunt: "terragrunt run --all plan" };
  const against = (peer: keyof typeof peers, key: "cpuMs" | "wallMs"): Comparison => ({
    label: key === "cpuMs" ? "CPU time" : "wall time",
    unit: "s",
    figure: time.chant[key] / 1000,
    peer: peers[peer],
    peerFigure: time[peer][key] / 1000,
  });
  return [
    { ...against("loop", "cpuMs"), target: { atMost: 0.65 } },
    against("terragrunt", "cpuMs"),
    against("loop", "wallMs"),
    against("terragrunt", "wallMs"),
  ];
}

function expectSame(who: string, actual: unknown, expected: unknown): void {
  if (isDeepStrictEqual(actual, expected)) return;
  throw new Error(`${who} answered ${JSON.stringify(actual)}, not ${JSON.stringify(expected)}.`);
}
