import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:https";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { Effects, Environment, ProcessRequest } from "@chant/core";
import { withEffects } from "@chant/core/internal";

type Handler = (request: Request) => Promise<Response> | Response;

/** A home folder, git repositories and HTTPS servers on loopback. */
interface World {
  readonly dir: string;
  /** Every program that a look-up ran. */
  readonly runs: ProcessRequest[];
  write(dir: string, files: Record<string, string>): string;
  git(dir: string, ...args: string[]): string;
  /** A repository with one commit and one annotated tag for each entry. */
  repository(name: string, tags: Record<string, Record<string, string>>): string;
  /** Gives the server's `HOST:PORT`. */
  serve(handler: Handler): Promise<string>;
  look<T>(hook: (effects: Effects) => Promise<T>, env?: Environment): Promise<T>;
  close(): void;
}

export function openWorld(): World {
  const top = realpathSync(mkdtempSync(join(tmpdir(), "chant-lookups-")));
  const certificate = "-subj /CN=test -addext subjectAltName=IP:127.0.0.1 -keyout key -out cert";
  execFileSync(
    "openssl",
    `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes ${certificate}`.split(" "),
    { cwd: top, stdio: "pipe" },
  );
  const cert = join(top, "cert");
  const env = {
    PATH: process.env.PATH,
    HOME: top,
    GIT_CONFIG_NOSYSTEM: "1",
    SSL_CERT_FILE: cert,
    GIT_SSL_CAINFO: cert,
  };
  const closers: (() => void)[] = [];
  const world: World = {
    dir: top,
    runs: [],
    write(name, files) {
      for (const [path, text] of Object.entries(files)) {
        mkdirSync(dirname(join(top, name, path)), { recursive: true });
        writeFileSync(join(top, name, path), text);
      }
      return join(top, name);
    },
    git: (cwd, ...args) =>
      execFileSync("git", ["-c", "user.name=test", "-c", "user.email=test@example.com", ...args], {
        cwd,
        env,
        stdio: "pipe",
      })
        .toString()
        .trim(),
    repository(name, tags) {
      const dir = join(top, name);
      world.git(top, "init", "-b", "main", name);
      for (const [tag, files] of Object.entries(tags)) {
        world.write(name, files);
        world.git(dir, "add", ".");
        world.git(dir, "commit", "--allow-empty", "-m", tag);
        world.git(dir, "tag", "-m", tag, tag);
      }
      return dir;
    },
    async serve(handler) {
      const server = createServer(
        { key: readFileSync(join(top, "key")), cert: readFileSync(cert) },
        async (request, response) => {
          const headers = request.headers as Record<string, string>;
          const answer = await handler(new Request(`https://${headers.host}${request.url}`, { headers }));
          response.writeHead(answer.status, Object.fromEntries(answer.headers));
          response.end(Buffer.from(await answer.arrayBuffer()));
        },
      );
      await once(server.listen(0, "127.0.0.1"), "listening");
      closers.push(() => server.close().closeAllConnections());
      return `127.0.0.1:${(server.address() as AddressInfo).port}`;
    },
    look: (hook, more = {}) =>
      withEffects({ env: { ...env, ...more }, cacheDir: top, untrusted: false }, {}, (effects) =>
        hook({
          ...effects,
          run(request) {
            world.runs.push(request);
            return effects.run(request);
          },
        }),
      ),
    close() {
      for (const close of closers) close();
      rmSync(top, { recursive: true, force: true });
    },
  };
  return world;
}
