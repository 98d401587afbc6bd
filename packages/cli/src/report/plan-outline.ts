import type { Approval, OutputShape, PlanAction, PlanShape, PropertyPath, ShapeEntry } from "@chant/core";
import { count, placeText, type Tone } from "./style.js";

/** Our own words, a name from the user's project, or prose from a lexicon. */
export type Part = string | { readonly name: string } | { readonly prose: string };
export type Line = readonly Part[];

/** What holds for each of some units. */
export interface Group {
  readonly units: readonly string[];
  readonly lines: readonly Line[];
}

export interface Section {
  readonly title: string;
  readonly tone: Tone;
  readonly lead?: string;
  /** What one line is, or one unit where there are no lines. */
  readonly noun: string;
  /** The highest is cut first. */
  readonly rank: number;
  readonly groups: readonly Group[];
}

/** An approval as a reviewer reads it, in no particular format. */
export interface Outline {
  readonly totals: readonly string[];
  readonly sections: readonly Section[];
  /** What is bound, and the digest. */
  readonly closing: readonly Line[];
}

const VERBS: Readonly<Record<PlanAction, string>> = {
  delete: "destroy",
  replace: "replace",
  forget: "forget",
  unknown: "change in an unknown way",
  create: "create",
  update: "update",
  import: "import",
  move: "move",
  read: "read",
};
const GRAVE: readonly PlanAction[] = ["delete", "replace", "forget", "unknown"];
const MOST_PATHS = 20;

export function outlinePlan(approval: Approval): Outline {
  const { shapes, units, removed } = approval;
  const byShape = (linesOf: (shape: PlanShape) => Line[]): Group[] =>
    grouped(shapes.map((shape) => [shape.member, linesOf(shape)]));
  const withStatus = (status: string): Approval["units"] => units.filter((unit) => unit.status === status);
  const bare = (ids: readonly string[]): Group[] => (ids.length > 0 ? [{ units: ids, lines: [] }] : []);
  const sections: Section[] = [
    {
      title: "Destroys and replacements",
      tone: "red",
      noun: "destructive change",
      rank: 2,
      groups: byShape(({ entries }) =>
        GRAVE.flatMap((action) => entries.filter((each) => each.action === action)).map(entryLine),
      ),
    },
    {
      title: "Removed units",
      tone: "red",
      lead: "Nothing destroys what these deployed, so their resources are orphaned. Destroy or move them first.",
      noun: "removed unit",
      rank: 1,
      groups: bare(removed),
    },
    {
      title: "Changes",
      tone: "yellow",
      noun: "change",
      rank: 5,
      groups: byShape(({ entries, outputs }) => [
        ...entries.filter(({ action }) => !GRAVE.includes(action)).map(entryLine),
        ...outputs.map(outputLine),
      ]),
    },
    {
      title: "Unknown inputs",
      tone: "cyan",
      lead: "These are known only once upstream is applied. The approval accepts any value for them.",
      noun: "unknown input",
      rank: 4,
      groups: byShape(({ unknownInputs }) => unknownInputs.map((name) => [{ name }])),
    },
    {
      title: "Needs a second approval",
      tone: "magenta",
      lead: "This approval does not cover these. Apply it, then plan again.",
      noun: "deferral",
      rank: 3,
      groups: grouped(
        withStatus("deferred").map(({ id, reason }) => [id, [[{ prose: reason ?? "No reason was given." }]]]),
      ),
    },
    {
      title: "Failed",
      tone: "red",
      lead: "These could not be planned. Fix them, and plan again.",
      noun: "failure",
      rank: 3,
      groups: grouped(withStatus("failed").map(({ id, error }) => [id, [errorLine(error)]])),
    },
    {
      title: "Notes",
      tone: "cyan",
      noun: "note",
      rank: 4,
      groups: grouped(units.map(({ id, notes = [] }) => [id, notes.map((prose) => [{ prose }])])),
    },
    {
      title: "No changes",
      tone: "green",
      noun: "unchanged unit",
      rank: 6,
      groups: bare(shapes.filter((shape) => !changes(shape)).map(({ member }) => member)),
    },
  ];
  return {
    totals: totalsOf(approval),
    sections: sections.filter(({ groups }) => groups.length > 0),
    closing: closingOf(approval),
  };
}

function closingOf({ units, keyCheck, digest }: Approval): Line[] {
  if (units.some(({ status }) => status === "failed"))
    return [["A plan failed, so there is nothing to approve."]];
  const key = { name: "CHANT_APPROVAL_KEY" };
  return [
    keyCheck === undefined
      ? [
          "Secret values are not bound, so they may change after review. To bind them, plan with ",
          key,
          " set.",
        ]
      : ["Secret values are bound. Apply with the same ", key, "."],
    ["Digest: ", { name: digest }],
  ];
}

function changes({ entries, outputs }: PlanShape): boolean {
  return entries.length + outputs.length > 0;
}

function grouped(units: readonly (readonly [id: string, lines: readonly Line[]])[]): Group[] {
  const groups = new Map<string, { units: string[]; lines: readonly Line[] }>();
  for (const [id, lines] of units) {
    if (lines.length === 0) continue;
    const key = JSON.stringify(lines);
    const group = groups.get(key) ?? { units: [], lines };
    group.units.push(id);
    groups.set(key, group);
  }
  return [...groups.values()];
}

function totalsOf({ units, shapes, removed }: Approval): string[] {
  const entries = shapes.flatMap((shape) => shape.entries);
  const does = (entry: ShapeEntry, action: string): boolean =>
    entry.action === action ||
    (action === "import" && entry.imported === true) ||
    (action === "move" && entry.movedFrom !== undefined);
  const actions = Object.entries(VERBS).flatMap(([action, verb]) => {
    const amount = entries.filter((entry) => does(entry, action)).length;
    return amount > 0 ? [`${amount} to ${verb}`] : [];
  });
  const outputs = shapes.flatMap((shape) => shape.outputs).length;
  if (outputs > 0) actions.push(count(outputs, "output change"));
  const deferred = units.filter(({ status }) => status === "deferred").length;
  const failed = units.filter(({ status }) => status === "failed").length;
  const changing = shapes.filter(changes).length;
  return [
    actions.length > 0 && `${actions.join(", ")}, in ${changing} of ${count(units.length, "unit")}.`,
    actions.length === 0 && shapes.length > 0 && `No changes in ${count(shapes.length, "planned unit")}.`,
    units.length === 0 && "No units to plan.",
    deferred > 0 && `${count(deferred, "unit needs", "units need")} a second approval.`,
    failed > 0 && `${count(failed, "unit")} could not be planned.`,
    removed.length > 0 && `${count(removed.length, "removed unit leaves", "removed units leave")} orphans.`,
  ].filter((sentence) => sentence !== false);
}

function entryLine(entry: ShapeEntry): Line {
  const { action, logicalId, movedFrom, replacement, order } = entry;
  const facts: (Line | false)[] = [
    entry.deposedOf !== undefined && ["left over from a replacement"],
    action === "forget" && ["it stays, and is no longer managed"],
    action === "unknown" && ["no approval covers this"],
    order !== undefined && [order === "create-first" ? "create first" : "destroy first"],
    replacement === "conditional" && ["if an unknown value differs"],
    entry.imported === true && action !== "import" && ["imported"],
    movedFrom !== undefined && [action === "move" ? "from " : "moved from ", { name: movedFrom }],
    entry.fromUnknownInput === true && ["may depend on an unknown input"],
  ];
  const said = facts.filter((fact) => fact !== false);
  const paths = action === "create" ? [] : pathParts(entry);
  return [
    `${VERBS[action]} `,
    { name: logicalId },
    ...(said.length > 0 ? [" (", ...joined(said, "; "), ")"] : []),
    ...(paths.length > 0 ? [": ", ...paths] : []),
  ];
}

function pathParts({ paths, properties }: ShapeEntry): Part[] {
  const all: ShapeEntry["paths"] = paths.length > 0 ? paths : properties.map((name) => ({ path: [name] }));
  // What the author set says more than what the provider computes.
  const sorted = [...all.filter((each) => !each.unknown), ...all.filter((each) => each.unknown)];
  const shown = sorted.slice(0, MOST_PATHS).map(({ path, unknown, sensitivityOnly }): Line => {
    const mark = unknown ? " (unknown)" : sensitivityOnly ? " (sensitivity only)" : "";
    return [{ name: pathText(path) }, mark];
  });
  const more = all.length - shown.length;
  return [...joined(shown, ", "), ...(more > 0 ? [` and ${more} more`] : [])];
}

function pathText(path: PropertyPath): string {
  const step = (each: string | number, at: number): string =>
    typeof each === "string" && /^[A-Za-z_][\w-]*$/.test(each)
      ? `${at > 0 ? "." : ""}${each}`
      : `[${JSON.stringify(each)}]`;
  return path.map(step).join("") || "(all of it)";
}

function outputLine({ name, action, unknown, sensitive }: OutputShape): Line {
  const facts = [unknown && "unknown", sensitive && "sensitive"].filter(Boolean).join("; ");
  const verb = action === "delete" ? "remove" : VERBS[action];
  return [`${verb} output `, { name }, facts && ` (${facts})`];
}

function errorLine(error: Approval["units"][number]["error"]): Line {
  if (!error) return ["No reason was given."];
  const place = placeText(error);
  return [
    ...(place ? [{ name: place }, ": "] : []),
    { prose: [error.message, error.hint].filter(Boolean).join(" ") },
    " (",
    { name: error.code },
    ")",
  ];
}

function joined(lines: readonly Line[], separator: string): Part[] {
  return lines.flatMap((line, at) => (at > 0 ? [separator, ...line] : line));
}
