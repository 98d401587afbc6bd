import { once } from "node:events";
import { resolve } from "node:path";
import { ChantError, messageOf, openProject } from "@chant/core";
import { openTarget, startServer, type TargetFlags } from "@chant/registry/internal";
import { plain } from "../report/style.js";
import type { Session } from "../session.js";

interface Flags extends TargetFlags {
  readonly port: number;
  readonly listen?: string;
  readonly tlsCert?: string;
  readonly tlsKey?: string;
}

export async function run(session: Session, flags: Flags): Promise<number> {
  const tls = tlsFiles(session, flags);
  // Serving needs the config alone, so no lexicon of the project's runs beside the tokens.
  const project = await openProject({ ...session.projectOptions, untrusted: true });
  const { store, prefix } = await openTarget(project, session.cwd, flags);
  const server = await startServer({
    store,
    prefix,
    tls,
    env: { ...project.env, ...session.secrets },
    address: flags.listen,
    port: flags.port,
    onError: (error) => void process.stderr.write(`error: ${plain(messageOf(error))}\n`),
  });
  // Before the URL is printed, since whoever reads it may send a signal at once.
  const stopped = once(session.interrupts(), "abort");
  const { url, catalogUrl, warnings } = server;
  session.result(
    { url, catalogUrl, store: store.location, protected: server.protected, diagnostics: warnings },
    () => [
      url,
      plain(`Serving ${store.location}, with tokens ${server.protected ? "on" : "off"}. Ctrl-C stops it.`),
    ],
  );
  // Nobody reads the document of a server that keeps running.
  if (session.format === "json") session.warn(warnings);
  await stopped;
  await server.close();
  return 0;
}

function tlsFiles({ cwd }: Session, { tlsCert, tlsKey }: Flags): { cert: string; key: string } | undefined {
  if (tlsCert === undefined && tlsKey === undefined) return undefined;
  if (tlsCert && tlsKey) return { cert: resolve(cwd, tlsCert), key: resolve(cwd, tlsKey) };
  throw new ChantError({
    code: "registry-bad-certificate",
    message: "TLS needs a certificate and its key.",
    hint: "Give both --tls-cert and --tls-key.",
  });
}
