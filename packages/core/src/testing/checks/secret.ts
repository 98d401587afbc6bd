import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { isChantError, messageOf } from "../../diagnostics/error.js";
import type { FileHost } from "../../files/host.js";
import { selectUnits } from "../../project/units.js";
import { type KitCheck, type Output, Violation } from "../check.js";
import type { Sample } from "../sample.js";
import type { Subject } from "../subject.js";

/** This much of a secret in a row counts as a leak. */
const PIECE = 10;

/** Looks for the secret in the outputs of the other checks, and of the hooks that have none. */
export function secretCheck(others: readonly KitCheck[]): KitCheck {
  return {
    name: "a planted secret is in no output",
    async run(subject) {
      const forms = formsOf(subject.sample);
      const scan = ([how, value]: Output): void => {
        const where = find(value, forms, "");
        if (where !== undefined)
          throw new Violation(`The secret, or a part of it, is in ${where || "the output"}.`, how);
      };
      const sources = [ownOutputs(subject), ...others.flatMap((check) => check.outputs?.(subject) ?? [])];
      for (const source of sources) {
        for await (const [how, value] of source) {
          scan([how, value]);
          scan([how, { log: subject.logs.splice(0) }]);
        }
      }
      if (!existsSync(subject.cacheDir)) return;
      for (const entry of readdirSync(subject.cacheDir, { recursive: true, withFileTypes: true })) {
        const path = join(entry.parentPath, entry.name);
        const bytes = entry.isFile() ? readFileSync(path) : undefined;
        if (forms.some((form) => entry.name.includes(form) || bytes?.includes(form))) {
          const problem = `The secret is in the cache, in ${relative(subject.cacheDir, path)}.`;
          throw new Violation(problem, "run drift, doctor and each command, then look in effects.cacheDir");
        }
      }
    },
  };
}

async function* ownOutputs(subject: Subject): AsyncIterable<Output> {
  const { lexicon, sample, capability } = subject;
  const host = subject.onDisk();
  yield ["build the sample", subject.read(host)];

  const opened = subject.open(host);
  const doctor = await lexicon.doctor?.();
  if (doctor)
    yield ["run doctor", await subject.call(opened, (effects) => doctor.check(opened.model, effects))];

  for (const [name, spec] of Object.entries(lexicon.commands ?? {})) {
    const call = new Map(Object.entries(sample.commands ?? {})).get(name);
    const { args = [], flags = {} } = call ?? {};
    const how = `run the command "${name}" with ${JSON.stringify({ args, flags })}`;
    const needsInput =
      spec.args?.some((arg) => !arg.optional) ||
      Object.values(spec.flags ?? {}).some((flag) => flag.required);
    if (needsInput && !call) throw new Violation(`The sample's commands have no call for "${name}".`, how);
    const { units } = capability.units(opened.model);
    const request = {
      model: opened.model,
      args,
      flags,
      untrusted: false,
      modelOpener: async () => (host: FileHost) =>
        capability.open(host, opened.source.config, opened.source.context),
      selectUnits: (globs: readonly string[]) => selectUnits(units, globs),
    };
    const command = await spec.load();
    const result = await subject
      .call(opened, (effects) => command.run(request, effects))
      .catch((error: unknown) => {
        const reason = isChantError(error) ? error.diagnostics[0]?.message : messageOf(error);
        throw new Violation(`The command threw "${reason}". Give the sample a call that works.`, how, error);
      });
    yield [how, result];
  }
}

/** The secret's encodings, and each piece of it that is not also plain text of the sample. */
function formsOf({ secret, files }: Sample): string[] {
  const rest = JSON.stringify(files).replaceAll(secret, "");
  const pieces = Array.from({ length: secret.length - PIECE + 1 }, (_, at) => secret.slice(at, at + PIECE));
  const bytes = Buffer.from(secret);
  // The last group of base64 depends on what follows.
  const base64 = bytes.toString("base64").slice(0, -4);
  return [
    secret,
    base64,
    bytes.toString("hex"),
    encodeURIComponent(secret),
    ...pieces.filter((piece) => !rest.includes(piece)),
  ];
}

function find(value: unknown, forms: readonly string[], path: string): string | undefined {
  if (typeof value !== "object" || value === null)
    return forms.some((form) => String(value).includes(form)) ? path : undefined;
  for (const [key, inner] of Object.entries(value)) {
    const found = find(key, forms, `a key of ${path}`) ?? find(inner, forms, path ? `${path}.${key}` : key);
    if (found !== undefined) return found;
  }
  return undefined;
}
