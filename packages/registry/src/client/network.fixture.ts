import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { createServer as createTlsServer } from "node:https";
import { type AddressInfo, connect } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

export interface Reply {
  readonly status?: number;
  readonly headers?: Record<string, string>;
  readonly body?: string | Buffer;
  readonly hang?: true;
}

export interface Network {
  /** The HTTPS server, as `127.0.0.1:PORT`. Through the proxy it is `reg.test` too. */
  readonly host: string;
  /** The origin of the same routes over HTTP. It is the proxy as well, and tunnels to `host` alone. */
  readonly plain: string;
  readonly ca: string;
  readonly routes: Map<string, Reply>;
  readonly requests: { url: string; authorization: string | undefined }[];
  readonly tunnels: { target: string; login: string | undefined }[];
  /** A new home folder with these files, all executable. */
  home(files?: Record<string, string>): string;
  close(): void;
}

export function json(value: unknown): Reply {
  return { headers: { "content-type": "application/json; charset=utf-8" }, body: JSON.stringify(value) };
}

/** Loopback servers that record what they are sent, with a private authority. */
export async function startNetwork(): Promise<Network> {
  const top = mkdtempSync(join(tmpdir(), "chant-client-"));
  mkdirSync(join(top, "ca"));
  const openssl = (args: string): unknown =>
    execFileSync(
      "openssl",
      `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes ${args}`.split(" "),
      {
        cwd: top,
        stdio: "pipe",
      },
    );
  openssl("-subj /CN=authority -keyout ca.key -out ca/ca.pem");
  openssl(
    "-subj /CN=reg.test -keyout key -out cert -CA ca/ca.pem -CAkey ca.key -addext subjectAltName=DNS:reg.test,IP:127.0.0.1",
  );

  const routes: Network["routes"] = new Map();
  const requests: Network["requests"] = [];
  const tunnels: Network["tunnels"] = [];
  const answer = ({ url = "", headers }: IncomingMessage, response: ServerResponse): void => {
    requests.push({ url, authorization: headers.authorization });
    const reply = routes.get(new URL(url, "http://reg.test").pathname) ?? { status: 404 };
    if (reply.hang) response.writeHead(200).write("{");
    else response.writeHead(reply.status ?? 200, reply.headers).end(reply.body);
  };
  const secure = createTlsServer(
    { key: readFileSync(join(top, "key")), cert: readFileSync(join(top, "cert")) },
    answer,
  );
  const plain = createServer(answer);
  const [port, plainPort] = [await listen(secure), await listen(plain)];
  plain.on("connect", ({ url = "", headers }, socket) => {
    tunnels.push({ target: url, login: headers["proxy-authorization"] });
    if (url !== "reg.test:443") return void socket.on("error", () => {}).end("HTTP/1.1 403 No\r\n\r\n");
    const onward = connect(port, "127.0.0.1", () => socket.write("HTTP/1.1 200 OK\r\n\r\n"));
    socket.on("error", () => onward.destroy()).pipe(onward);
    onward.on("error", () => socket.destroy()).pipe(socket);
  });

  return {
    host: `127.0.0.1:${port}`,
    plain: `http://127.0.0.1:${plainPort}`,
    ca: join(top, "ca/ca.pem"),
    routes,
    requests,
    tunnels,
    home: (files = {}) => {
      const home = mkdtempSync(join(top, "home é-"));
      for (const [path, text] of Object.entries(files)) {
        mkdirSync(dirname(join(home, path)), { recursive: true });
        writeFileSync(join(home, path), text, { mode: 0o755 });
      }
      return home;
    },
    close: () => {
      for (const server of [secure, plain]) server.close().closeAllConnections();
      rmSync(top, { recursive: true, force: true });
    },
  };
}

async function listen(server: Server): Promise<number> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return (server.address() as AddressInfo).port;
}
