import { baseName } from "@chant/core";
import type { TerraformModel } from "../model.js";
import type { Root } from "../root/root.js";
import type { StateLocation } from "./location.js";
import { ANY, exact, overlap, type Pattern, show } from "./pattern.js";
import { rootStates } from "./state-location.js";

/** The roots that may write a state. */
interface Writers {
  readonly roots: readonly Root[];
  /** Both locations are known in full, and are the same. */
  readonly certain: boolean;
}

interface Entry {
  readonly root: Root;
  readonly location: StateLocation;
}

/** Finds the roots that write a state. It reads every root's backend when it is first asked. */
export class StateIndex {
  readonly #model: TerraformModel;
  readonly #byName = new Map<string, Entry[]>();
  readonly #known: Entry[] = [];
  readonly #partial: Entry[] = [];
  readonly #otherWorkspaces: Entry[] = [];
  readonly #tagged: Entry[] = [];
  /** Nothing is known of the state's name, so these fit whatever is asked. */
  readonly #blank: Entry[] = [];
  readonly #answers = new Map<string, Writers>();
  #reading: Iterator<void> | undefined;

  constructor(model: TerraformModel) {
    this.#model = model;
  }

  /** The best fits: a root that says more of its state's name goes before one that says less. */
  writers(wanted: StateLocation): Writers {
    this.#load();
    const key = JSON.stringify([wanted.backend, wanted.host, wanted.container, wanted.names]);
    let answer = this.#answers.get(key);
    if (!answer) {
      answer = this.#search(wanted);
      this.#answers.set(key, answer);
    }
    return answer;
  }

  #search(wanted: StateLocation): Writers {
    const fitting = (entries: readonly Entry[]): Entry[] =>
      entries.filter(({ location }) => fits(location, wanted));
    const name = nameOf(wanted);
    const known = fitting(name === undefined ? this.#known : (this.#byName.get(name) ?? []));
    const same = known.filter(({ location }) => isKnown(location) && isKnown(wanted));
    if (same.length > 0) return { roots: same.map(({ root }) => root), certain: true };
    const tiers = [
      () => [...known, ...fitting(this.#partial), ...namesakes(fitting(this.#tagged), wanted)],
      () => fitting(this.#otherWorkspaces),
      () => fitting([...this.#tagged, ...this.#blank]),
    ];
    // Where nothing is known of the name, no root has a better claim than another.
    const found = wanted.names.some(isBlank) ? tiers.flatMap((tier) => tier()) : firstOf(tiers);
    return { roots: [...new Set(found.map(({ root }) => root))], certain: false };
  }

  /** Reads one more root's backend, for a caller that must not block. False once all are read. */
  step(): boolean {
    this.#reading ??= this.#read();
    return !this.#reading.next().done;
  }

  #load(): void {
    while (this.step());
  }

  *#read(): Generator<void> {
    for (const root of this.#model.roots().roots) {
      const { own, others } = rootStates(this.#model, root);
      const entry = { root, location: own };
      const name = nameOf(own);
      if (name !== undefined) {
        this.#known.push(entry);
        const list = this.#byName.get(name);
        if (list) list.push(entry);
        else this.#byName.set(name, [entry]);
      } else if (!own.names.some(isBlank)) this.#partial.push(entry);
      else (own.tags ? this.#tagged : this.#blank).push(entry);
      if (others && !others.names.some(isBlank)) this.#otherWorkspaces.push({ root, location: others });
      yield;
    }
  }
}

function firstOf(tiers: readonly (() => Entry[])[]): Entry[] {
  for (const tier of tiers) {
    const found = tier();
    if (found.length > 0) return found;
  }
  return [];
}

function nameOf({ names }: StateLocation): string | undefined {
  return names.length === 1 && names[0] ? exact(names[0]) : undefined;
}

function isKnown(location: StateLocation): boolean {
  return nameOf(location) !== undefined && location.container.every((part) => exact(part) !== undefined);
}

function isBlank(pattern: Pattern): boolean {
  return pattern.length > 1 && pattern.every((piece) => piece === "");
}

function fits(a: StateLocation, b: StateLocation): boolean {
  if (a.backend === undefined || b.backend === undefined) return true;
  return (
    a.backend === b.backend &&
    (a.host === undefined || b.host === undefined || a.host === b.host) &&
    a.container.every((part, at) => overlap(part, b.container[at] ?? part)) &&
    a.names.some((name) => b.names.some((other) => overlap(name, other)))
  );
}

/**
 * Only the service knows which workspaces have a tag. By custom a workspace is named after the root's folder
 * or one of its tags, with at most one more word, as in `vpc-production`. The folder is the better sign.
 */
function namesakes(entries: readonly Entry[], wanted: StateLocation): Entry[] {
  const wordsOf = (text: string): string[] => text.toLowerCase().split(/[^a-z\d*]+/);
  const words = wordsOf(show(wanted.names[0] ?? ANY));
  const stems = [words, words.slice(0, -1), words.slice(1)].map((each) => each.join("-")).filter(Boolean);
  const is = (stem: string, text: string): boolean => wordsOf(text).join("-") === stem;
  return firstOf(
    stems.flatMap((stem) => [
      () => entries.filter(({ root }) => is(stem, baseName(root.dir))),
      () => entries.filter(({ location }) => location.tags?.some((tag) => is(stem, tag))),
    ]),
  );
}
