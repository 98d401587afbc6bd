import { ChantError } from "@chant/core";
import { type ClientEngine, createRegistryClient } from "@chant/registry/client";
import { count, plain, table } from "../report/style.js";
import type { Session } from "../session.js";
import { withSessionEffects } from "./registry-effects.js";

export async function run(
  session: Session,
  { engine }: { readonly engine: ClientEngine },
  [registry = ""]: readonly string[],
): Promise<number> {
  const catalog = await withSessionEffects(session, ({ env, run, signal }) =>
    createRegistryClient({ env, run, signal, engine }).catalog(registry),
  );
  if (catalog === undefined) {
    throw new ChantError({
      code: "no-catalog",
      message: "This registry has no catalog: catalog/index.json answered 404.",
      hint: "If it is under a key prefix, give the base URL, as in https://HOST/PREFIX.",
    });
  }
  const { paint } = session.style;
  session.result(catalog, () => [
    ...table(
      catalog.modules.map(({ namespace, name, system, versions, deprecated, summary }) => {
        const [newest = ""] = versions;
        return [
          paint("bold", `${namespace}/${name}/${system}`),
          plain(Object.hasOwn(deprecated ?? {}, newest) ? `${newest} (deprecated)` : newest),
          count(versions.length, "version"),
          plain(summary),
        ];
      }),
    ),
    count(catalog.modules.length, "module"),
  ]);
  return 0;
}
