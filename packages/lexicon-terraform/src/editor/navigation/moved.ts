import { type FileEdit, joinPath } from "@chant/core";
import { selectFiles } from "../../module/file-selection.js";
import { type AddressUse, addressUses } from "./addresses.js";
import { attributeOf, type Source } from "./source.js";
import { objectSteps, type Sources } from "./sources.js";
import { type Declared, declarationsOf, namesOf, type Obstacle, type Target } from "./target.js";

/** The edits to addresses that keep a renamed resource or module call attached to its state. */
export function moveEdits(sources: Sources, target: Target, name: string): FileEdit[] | Obstacle {
  const edit = ({ mention, step }: AddressUse, text: string): FileEdit => ({
    ...mention.source.nameRange(step),
    text,
  });
  // Two whole moves may not end at one address, so an earlier one stays as a link of the chain. A move of
  // one instance, or of something inside a module, is ordered after the rename and follows the name.
  const edits = addressUses(sources, target)
    .filter((use) => !isWholeMove(use))
    .map((use) => edit(use, name));
  const earlier = addressUses(sources, { ...target, name });
  const [first] = earlier;
  if (!first) return [...edits, ...newBlocks(sources, target, name)];

  const departures = earlier.filter((use) => use.local && isWholeMove(use) && sideOf(use) === "from");
  const arrivals = earlier.filter((use) => isWholeMove(use) && sideOf(use) === "to");
  const stranger = earlier.find((use) => !departures.includes(use) && !arrivals.includes(use));
  const next = departures[0] && successorOf(departures[0], target);
  if (stranger || !next || !leadsTo(sources, target, name)) {
    const { mention, step } = stranger ?? first;
    return {
      source: mention.source,
      at: step,
      why: `already uses the address ${namesOf({ ...target, name }).join(".")}`,
    };
  }
  // Back to an earlier name: take it out of the chain, and reuse its block as the last link.
  for (const use of departures) {
    const to = successorOf(use, target);
    if (to) edits.push(edit(use, target.name), edit(to, name));
  }
  return [...edits, ...arrivals.map((use) => edit(use, next.step.name ?? ""))];
}

function sideOf({ mention }: AddressUse): string {
  return mention.attribute.name;
}

/** With a key on either side, a block moves one instance. */
function isWholeMove({ mention: { blocks }, last }: AddressUse): boolean {
  const [block] = blocks;
  if (block?.type !== "moved" || !last) return false;
  return ["from", "to"].every((side) => attributeOf(block, side)?.value.kind !== "index");
}

/** The `to` of the same block, if it differs from the target in name alone. */
function successorOf({ mention: from }: AddressUse, target: Target): AddressUse | undefined {
  const mention = from.source.links.mentions.find(
    ({ blocks, attribute }) => blocks[0] === from.blocks[0] && attribute.name === "to",
  );
  const [kind, step, more] = mention ? objectSteps(mention) : [];
  if (!mention || !step || more || kind?.name !== namesOf(target)[0]) return undefined;
  return { mention, step, local: true, last: true };
}

function leadsTo(sources: Sources, target: Target, start: string): boolean {
  const seen = new Set<string>();
  for (let name: string | undefined = start; name !== undefined && !seen.has(name); ) {
    if (name === target.name) return true;
    seen.add(name);
    const departure: AddressUse | undefined = addressUses(sources, { ...target, name }).find(
      (use) => use.local && isWholeMove(use) && sideOf(use) === "from",
    );
    name = departure && successorOf(departure, target)?.step.name;
  }
  return false;
}

function newBlocks(sources: Sources, target: Target, name: string): FileEdit[] {
  const lines = [
    "moved {",
    `  from = ${namesOf(target).join(".")}`,
    `  to   = ${namesOf({ ...target, name }).join(".")}`,
    "}",
  ];
  const declared = declarationsOf(sources.module(target.dir), target).filter(
    ({ source }) =>
      !selectFiles([source.path.slice(source.path.lastIndexOf("/") + 1)], "opentofu")[0]?.override,
  );
  const json = declared.find(({ source }) => source.path.endsWith(".json"));
  if (!json) {
    return declared.map((each) => {
      const start = lineEndAfter(each);
      return {
        file: each.source.path,
        start,
        end: start,
        text: ["", "", ...lines].join(endingOf(each.source)),
      };
    });
  }
  const hidden = sources.file(joinPath(target.dir, "moved.tofu")) !== undefined;
  const file = joinPath(
    target.dir,
    hidden || json.source.path.endsWith(".tofu.json") ? "moved.tofu" : "moved.tf",
  );
  const existing = sources.file(file);
  const gap = !existing?.text ? [] : existing.text.endsWith("\n") ? [""] : ["", ""];
  const start = existing?.text.length ?? 0;
  return [{ file, start, end: start, text: [...gap, ...lines, ""].join(endingOf(existing ?? json.source)) }];
}

function endingOf({ text }: Source): string {
  return /\r?\n/.exec(text)?.[0] ?? "\n";
}

/** The end of the line on which a block closes, past any comment that starts on it. */
function lineEndAfter({ source: { text, syntax }, block }: Declared): number {
  const lineEnd = (from: number): number => from + text.slice(from).search(/\r?\n|$/);
  let at = lineEnd(block.end);
  for (const { start, end } of syntax.comments) if (start < at && at < end) at = lineEnd(end);
  return at;
}
