import * as z from "zod";
import { COMMENT_LENGTH, code } from "../markdown/markdown.js";
import { markerOf, readMarker } from "./marker.js";

export const SECTION_TITLES = { audit: "Audit", plan: "Plan" } as const;
export type SectionName = keyof typeof SECTION_TITLES;
const NAMES = ["audit", "plan"] as const;

const recordSchema = z.object({
  name: z.enum(NAMES),
  commit: z.string(),
  /** `nothing` means that nothing was affected. `outdated` is what is left of an earlier commit's. */
  outcome: z.enum(["done", "nothing", "failed", "outdated"]),
  digest: z.string().optional(),
});
const markerSchema = z.object({ project: z.string(), sections: z.array(recordSchema) });

/** What one command has to say of one commit. */
export type Section = Readonly<z.infer<typeof recordSchema> & { text: string }>;

const DIVIDER = "<!-- chant:section -->";
/** For the marker and the lines that name the project and the commit. */
const FRAME = 4000;

/** Each has an equal share, so that neither has to cut the other's text. */
export function sectionLength(maxBodyLength: number): number {
  return Math.floor((Math.min(maxBodyLength, COMMENT_LENGTH) - FRAME) / NAMES.length);
}

/** The comment for a commit. What was said of another is taken off show. */
export function writeComment(project: string, commit: string, sections: readonly Section[]): string {
  const shown = NAMES.flatMap((name): Section[] => {
    const named = sections.filter((each) => each.name === name);
    const current = named.find((each) => each.commit === commit);
    const text = `## ${SECTION_TITLES[name]}\n\nThere is no result for this commit yet.`;
    return current ? [current] : named.length > 0 ? [{ name, commit, outcome: "outdated", text }] : [];
  });
  const records = shown.map(({ name, commit, outcome, digest }) => ({ name, commit, outcome, digest }));
  return [
    markerOf("comment", { project, sections: records }),
    `**chant**${project ? ` in ${code(project)}` : ""}, for commit ${code(commit)}`,
    ...shown.flatMap(({ text }) => [DIVIDER, text.trim().replaceAll(DIVIDER, "<!-- chant section -->")]),
  ].join("\n\n");
}

/** Undefined unless it is this project's comment. One whose dividers were edited has no sections. */
export function readComment(project: string, body: string): Section[] | undefined {
  const marker = readMarker("comment", body, markerSchema);
  if (marker?.project !== project) return undefined;
  const [, ...texts] = body.replaceAll("\r\n", "\n").split(`\n${DIVIDER}`);
  if (texts.length !== marker.sections.length) return [];
  return marker.sections.map((record, at) => ({ ...record, text: texts[at]?.trim() ?? "" }));
}
