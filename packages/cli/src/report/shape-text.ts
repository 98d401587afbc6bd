import type { PlanAction, PlanShape, ShapeEntry } from "@chant/core";
import { pathText } from "@chant/core/internal";
import { count, plain, type Style, type Tone } from "./style.js";

const TONES: Readonly<Record<PlanAction, Tone>> = {
  create: "green",
  update: "yellow",
  replace: "red",
  delete: "red",
  forget: "magenta",
  import: "cyan",
  move: "cyan",
  read: "cyan",
  unknown: "red",
};

/** One shape for a terminal, with every path. */
export function renderShape(shape: PlanShape, { paint }: Style): string[] {
  const { member, entries, outputs, unknownInputs } = shape;
  const line = (action: PlanAction, name: string, facts: readonly (string | false | undefined)[]): string => {
    const said = facts.filter(Boolean).join(", ");
    return `  ${paint(TONES[action], action.padEnd(7))} ${plain(name)}${said && paint("dim", ` (${said})`)}`;
  };
  const total =
    entries.length + outputs.length === 0
      ? "no changes"
      : `${count(entries.length, "object")}, ${count(outputs.length, "output")}`;
  return [
    `${paint("bold", member)}: ${total}`,
    ...entries.flatMap((entry) => [
      line(entry.action, entry.logicalId, factsOf(entry)),
      ...entry.paths.map(({ path, unknown, sensitivityOnly }) => {
        const note = unknown ? " (known after apply)" : sensitivityOnly ? " (sensitivity only)" : "";
        return `            ${plain(pathText(path))}${note && paint("dim", note)}`;
      }),
    ]),
    ...outputs.map(({ action, name, unknown, sensitive }) =>
      line(action, `output ${name}`, [unknown && "known after apply", sensitive && "sensitive"]),
    ),
    ...unknownInputs.map((name) => `  Planned without the input ${plain(name)}`),
  ];
}

function factsOf(entry: ShapeEntry): (string | false | undefined)[] {
  return [
    entry.replacement === "conditional" && "if an unknown value differs",
    entry.order?.replace("-", " "),
    entry.deposedOf !== undefined && "deposed",
    entry.imported && entry.action !== "import" && "imported",
    entry.movedFrom !== undefined && `from ${entry.movedFrom}`,
  ];
}
