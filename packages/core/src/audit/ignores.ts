import { placeOf, type TextRange } from "../diagnostics/code-frame.js";
import type { Diagnostic } from "../diagnostics/diagnostic.js";
import { nearest } from "../diagnostics/suggest.js";
import type { RuleFinding } from "../lexicon/audit.js";
import { IGNORE_WORD, type IgnoreComment, ignoreComments } from "./ignore-parse.js";
import type { Sources } from "./sources.js";

const FORM = 'Write it as "chant-ignore RULE[,RULE] [until=2027-06-01]: reason".';

interface Entry extends IgnoreComment {
  readonly place: ReturnType<typeof placeOf>;
  readonly used: Set<string>;
}

/** Where the parts of a file are. */
type Layout = Readonly<Record<"comments" | "blocks", (file: string) => readonly TextRange[]>>;

/** The ignore comments of one lexicon's files, over one run. It remembers which of them matched. */
export class Ignores {
  readonly #byFile = new Map<string, readonly Entry[]>();
  readonly #sources: Sources;
  readonly #blocks = new Map<string, readonly TextRange[]>();
  readonly #layout: Layout;
  readonly #today: string;

  constructor(sources: Sources, layout: Layout, now: Date) {
    this.#sources = sources;
    this.#layout = layout;
    this.#today = now.toISOString().slice(0, 10);
  }

  /** A file's ignore comments. From now on `problems` speaks of them too. */
  read(file: string): readonly Entry[] {
    let entries = this.#byFile.get(file);
    if (entries) return entries;
    const index = this.#sources(file);
    entries = index?.text.includes(IGNORE_WORD)
      ? ignoreComments(index, this.#layout.comments(file)).map((each) => ({
          ...each,
          place: placeOf(file, index, each),
          used: new Set<string>(),
        }))
      : [];
    this.#byFile.set(file, entries);
    return entries;
  }

  /** Whether a comment at the finding, at a block around it or at one of its callers accepts it. */
  covers(rule: string, { file, start, within, callers = [] }: RuleFinding): boolean {
    const offsets =
      this.read(file).length > 0 ? [start, within?.start ?? start, ...this.#around(file, start)] : [];
    const own = offsets.map((offset) => ({ file, line: this.#sources(file)?.position(offset).line }));
    let covered = false;
    for (const place of [...own, ...callers]) {
      for (const { said, target, used } of this.read(place.file)) {
        if ("problem" in said || !said.rules.includes(rule) || this.#expired(said.until)) continue;
        if (!said.wholeFile && target !== place.line) continue;
        used.add(rule);
        covered = true;
      }
    }
    return covered;
  }

  /** The comments that do nothing. `ranEverywhere` says of which rules it is known that one is unused. */
  problems(known: readonly string[] | undefined, ranEverywhere: (rule: string) => boolean): Diagnostic[] {
    return [...this.#byFile.values()].flat().flatMap(({ said, place, used }) => {
      const warn = (code: string, problem: string, hint: string): Diagnostic[] => [
        { code, severity: "warning", message: `This ignore comment ${problem}.`, hint, ...place },
      ];
      if ("problem" in said) return warn("ignore-malformed", `${said.problem}, so it ignores nothing`, FORM);
      if (this.#expired(said.until)) {
        return warn("ignore-expired", `ended on ${said.until}`, "Fix the finding, or move the date.");
      }
      return said.rules.flatMap((rule) => {
        if (known && !known.includes(rule)) {
          return warn("ignore-unknown-rule", `names "${rule}", which is not a rule`, ruleHint(rule, known));
        }
        if (used.has(rule) || !ranEverywhere(rule)) return [];
        const hint = "Remove it, or put it right above the line, the block or the call.";
        return warn("ignore-unused", `covers no finding of ${rule}`, hint);
      });
    });
  }

  /** The starts of the blocks that hold an offset. */
  #around(file: string, offset: number): number[] {
    const blocks = this.#blocks.get(file) ?? this.#layout.blocks(file);
    this.#blocks.set(file, blocks);
    return blocks.filter(({ start, end }) => start <= offset && offset < end).map(({ start }) => start);
  }

  #expired(until: string | undefined): boolean {
    return until !== undefined && until < this.#today;
  }
}

/** What to do about an id that no rule has. */
export function ruleHint(id: string, known: readonly string[]): string {
  const meant = nearest(id, known);
  return meant ? `Did you mean "${meant}"?` : '"chant audit --list-rules" shows the ids.';
}
