import { hasErrors } from "../diagnostics/diagnostic.js";
import type { FileHost } from "../files/host.js";
import { joinPath } from "../files/paths.js";
import { revisionHost } from "../git/git-host.js";
import type { Repository } from "../git/repository.js";
import { trailerOf } from "./marker.js";
import type { RolloutSubject, RolloutSurvey } from "./subject.js";

/** Where each root stands in one set of files. */
export interface Standing {
  /** The roots with a pin still to move. */
  readonly behind: ReadonlySet<string>;
  /** The roots with every pin at the target, and where those pins are. */
  readonly ahead: ReadonlyMap<string, readonly { readonly file: string; readonly line: number }[]>;
  /** Some file could not be read, so a root in neither list may yet hold a pin. */
  readonly unsure: boolean;
}

/** A commit on the base branch's own line that brought a root to the target. */
export interface Move {
  readonly commit: string;
  readonly parent: string;
}

/** What the base branch's history says of a rollout. */
export interface History {
  readonly repository: Repository;
  readonly tip: string;
  /** The files at the tip, and their survey. */
  readonly host: FileHost;
  readonly survey: RolloutSurvey;
  at(commit: string): Standing;
  /** The last move of a root that is at the target. Nothing if it did not come from `from`. */
  moveOf(root: string): Move | undefined;
  /** The roots that are at the target in `after`, and were behind in `before`. */
  movedBetween(before: string, after: string): string[];
  /** The roots that merging a branch moved, or took out of the rollout. */
  movedByMerge(branch: string, merge: string): string[];
}

export function standingOf({ sites, diagnostics, allRead }: RolloutSurvey): Standing {
  const behind = new Set(sites.flatMap((site) => (site.at === "from" ? site.units : [])));
  const ahead = new Map<string, { file: string; line: number }[]>();
  for (const { units, file, line } of sites) {
    for (const unit of units)
      if (!behind.has(unit)) ahead.set(unit, [...(ahead.get(unit) ?? []), { file, line }]);
  }
  return { behind, ahead, unsure: !allRead && hasErrors(diagnostics) };
}

export function openHistory(repository: Repository, tip: string, subject: RolloutSubject): History {
  const hostAt = (commit: string): FileHost => revisionHost(repository, commit, ["**"]);
  const host = hostAt(tip);
  const survey = subject.survey(host);
  const standings = new Map([[tip, standingOf(survey)]]);
  const at = (commit: string): Standing => {
    const standing = standings.get(commit) ?? standingOf(subject.survey(hostAt(commit)));
    standings.set(commit, standing);
    return standing;
  };
  const lines = (...args: string[]): string[] => repository.read(args).split("\n").filter(Boolean);
  const chain = lines("rev-list", "--first-parent", tip);
  const ages = new Map(chain.map((commit, age) => [commit, age]));
  const pinsAt = (age: number, root: string): ReturnType<Standing["ahead"]["get"]> =>
    at(chain[age] ?? tip).ahead.get(root);

  // A survey reads the whole project, so blame picks the few commits that are worth one.
  const blamed = new Map<string, number>();
  const lastEdit = (age: number, file: string, line: number): number => {
    const key = `${age}:${line}:${file}`;
    const known = blamed.get(key);
    if (known !== undefined) return known;
    const real = host.realPath(file);
    const path = joinPath(repository.prefix, real.ok ? real.value : file);
    const flags = ["--first-parent", "--porcelain", "--no-textconv", "--no-ignore-revs-file"];
    const { stdout } = repository.attempt([
      "blame",
      ...flags,
      `-L${line},${line}`,
      chain[age] ?? tip,
      "--",
      path,
    ]);
    // Where git cannot tell, as in a submodule, the whole history is searched.
    const edit = ages.get(stdout.toString().split(" ", 1)[0] ?? "") ?? chain.length - 1;
    blamed.set(key, edit);
    return edit;
  };

  const movedBetween: History["movedBetween"] = (before, after) => {
    const { behind, ahead, unsure } = at(before);
    return [...at(after).ahead.keys()].filter((root) => behind.has(root) || (unsure && !ahead.has(root)));
  };

  return {
    repository,
    tip,
    host,
    survey,
    at,
    movedBetween,
    moveOf(root) {
      let age = 0;
      for (let pins = pinsAt(age, root); pins; pins = pinsAt(age, root)) {
        let edit = Math.min(...pins.map(({ file, line }) => lastEdit(age, file, line)));
        if (!pinsAt(edit, root)) {
          // The line is older than its effect on this root, which came with a change to another file.
          while (edit - age > 1) {
            const middle = (age + edit) >> 1;
            if (pinsAt(middle, root)) age = middle;
            else edit = middle;
          }
          edit = age;
        }
        const [commit, parent] = [chain[edit], chain[edit + 1]];
        if (commit === undefined || parent === undefined) return undefined;
        const before = at(parent);
        if (before.behind.has(root) || (before.unsure && !before.ahead.has(root))) return { commit, parent };
        age = edit + 1;
      }
      return undefined;
    },
    movedByMerge(branch, merge) {
      // A rebase lands several commits, of which ours need not be the last.
      const grep = ["--basic-regexp", `--grep=^${trailerOf(branch)}$`];
      const [ours = merge] = lines("rev-list", "--first-parent", "--max-count=1", ...grep, merge);
      const [, before] = lines("rev-list", "--first-parent", "--max-count=2", ours);
      if (before === undefined) return [];
      // A person may have taken a root to a third version on the branch.
      const left = [...at(before).behind].filter((root) => !at(merge).behind.has(root));
      return [...new Set([...movedBetween(before, merge), ...left])];
    },
  };
}
