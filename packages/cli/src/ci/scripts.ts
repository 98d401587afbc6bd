import type { Pipeline } from "./pipeline.js";
import { shellWord } from "./quote.js";

// The shell lines that every forge shares. `work` and the like are shell text, expanded in double quotes.

export function installChant({ install }: Pipeline, prefix: string): string {
  return `npm install --global --no-audit --no-fund --prefix "${prefix}" ${shellWord(install)}`;
}

export function applyApproved(work: string, commit: string): string[] {
  return [
    `found=$(chant lifecycle approval --commit "${commit}" --out "${work}/approval.json")`,
    `digest=$(node -p 'JSON.parse(process.argv[1]).digest' "$found")`,
    `base=$(node -p 'JSON.parse(process.argv[1]).baseCommit' "$found")`,
    "# Exit 3 names the units that the merge affects and that still need an approval.",
    `if [ "$base" = null ]; then`,
    `  echo "The clone lacks the commit before the merge, so nothing was applied. Fetch the whole history." >&2`,
    "  exit 1",
    `elif [ "$digest" = null ]; then`,
    `  chant lifecycle apply --base "$base" --post-checks`,
    "else",
    `  chant lifecycle apply --base "$base" --approved "${work}/approval.json" --digest "$digest" --post-checks`,
    "fi",
  ];
}

export function readShard({ shards }: Pipeline, work: string, index: string): string[] {
  return [
    "# Exit 2 is drift, which the report job turns into issues.",
    `chant lifecycle drift --shard "${index}/${shards}" --output "${work}/shard-${index}.json" || [ $? -eq 2 ]`,
  ];
}

export function mergeShards({ shards }: Pipeline, work: string): string[] {
  const numbers = shards === 1 ? "1" : `{1..${shards}}`;
  return [
    "# Every shard is named, so one that was lost fails this job and closes no issue.",
    `chant lifecycle merge "${work}"/shard-${numbers}.json --issues \\`,
    `  --output "${work}/drift.json" --output "${work}/drift.html" || [ $? -eq 2 ]`,
  ];
}

/** Fails with a clear message when the variable that holds the rollout's token is empty. */
export function needToken(variable: string): string {
  return `: "\${${variable}:?Set the secret CHANT_ROLLOUT_TOKEN}"`;
}

/** Exits 0 while the rollout waits. */
export function stepRollout({ base }: Pipeline, args: readonly string[]): string {
  const words = [...args, "--base", base, "--pull-request"].map(shellWord);
  return `chant ${words.join(" ")} || [ $? -eq 3 ]`;
}
