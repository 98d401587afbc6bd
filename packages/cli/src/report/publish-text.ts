import { addressText, type PublishedModule } from "@chant/registry/internal";
import { count, plain, type Style, type Tone, table } from "./style.js";

interface Outcome {
  readonly modules: readonly PublishedModule[];
  readonly dryRun: boolean;
  readonly changed: boolean;
  readonly failed: boolean;
}

const TONES: Readonly<Record<string, Tone>> = { major: "red", minor: "green", patch: "dim" };

/** What was published or would be, and then the blocks that call it. */
export function publishLines({ modules, dryRun, changed, failed }: Outcome, style: Style): string[] {
  const shown = modules.filter((each) => !changed || each.status !== "unchanged");
  const lines = shown.flatMap((each) => [...moduleLines(each, dryRun, failed, style), ""]);
  if (shown.length < modules.length) {
    lines.push(`${count(modules.length - shown.length, "module")} unchanged.`, "");
  }
  if (dryRun) lines.push("This was a dry run. Nothing was written.", "");
  const usable = dryRun || failed ? [] : shown;
  if (usable.some((each) => each.source === undefined)) {
    lines.push(style.paint("dim", "Replace HOST below, or set registry.host in the config."), "");
  }
  return [...lines, ...usable.flatMap((each) => [...each.usage.split("\n").map(plain), ""])].slice(0, -1);
}

function moduleLines(module: PublishedModule, dryRun: boolean, failed: boolean, { paint }: Style): string[] {
  const { status, previous, changes, suggested, files, excluded } = module;
  const verb = {
    published: "Published",
    unchanged: "Already published",
    planned: dryRun && !failed ? "Would publish" : "Held back",
    refused: "Refused",
  }[status];
  const lines = [
    `${verb} ${paint("bold", `${addressText(module)} ${module.version}`)} from ${plain(module.dir)}`,
    paint("dim", `  ${count(files.length, "file")}, ${count(module.size, "byte")}, sha256 ${module.sha256}`),
  ];
  if (dryRun) lines.push("  Files:", ...files.map((path) => `    ${plain(path)}`));
  if (dryRun && excluded.length > 0) {
    const rows = excluded.map(({ path, reason }) => [plain(path), paint("dim", reason)]);
    lines.push("  Left out:", ...table(rows, "    "));
  } else if (excluded.length > 0) {
    lines.push(paint("dim", `  ${count(excluded.length, "path")} left out; --dry-run says why`));
  }
  if (status === "unchanged" || previous === undefined) return lines;
  lines.push(plain(changes.length > 0 ? `  Since ${previous}:` : `  The interface is that of ${previous}.`));
  const rows = changes.map(({ bump, message }) => [paint(TONES[bump] ?? "dim", bump), plain(message)]);
  lines.push(...table(rows, "    "));
  if (suggested && (dryRun || suggested.version !== module.version)) {
    lines.push(`  Suggested: ${suggested.version} (${suggested.bump})`);
  }
  return lines;
}
