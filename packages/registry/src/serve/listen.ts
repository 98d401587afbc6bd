import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type RequestListener, type Server } from "node:http";
import { createServer as createTlsServer } from "node:https";
import type { AddressInfo, Socket } from "node:net";
import { ChantError, messageOf } from "@chant/core";
import { getRequestListener } from "@hono/node-server";
import type { RegistryHandler } from "./handler.js";

export interface ListenOptions {
  /** The default is 127.0.0.1. */
  readonly address?: string | undefined;
  /** 0 takes any free port. */
  readonly port: number;
  /** Paths of PEM files. */
  readonly tls?: { readonly cert: string; readonly key: string } | undefined;
}

export interface Listening {
  /** With the real port, and no slash at its end. */
  readonly url: string;
  /** Whether only this machine can connect. */
  readonly loopback: boolean;
  /** Takes no more requests, and gives those under way a few seconds to end. */
  close(): Promise<void>;
}

const GRACE_MS = 5000;
// Longer than load balancers keep an idle connection, so that none is closed just as they reuse it.
const KEEP_ALIVE_MS = 65_000;

const LISTEN_HINTS: Readonly<Record<string, string>> = {
  EADDRINUSE: "Another program has that port. Choose another with --port; 0 takes any free one.",
  EACCES: "A port below 1024 needs privileges. Choose a higher one with --port.",
};

/** Whether only this machine can reach an address, as a bound socket gives it. */
export function isLoopback(address: string): boolean {
  return /^(?:(?:::ffff:)?127\.|::1$)/.test(address);
}

/** Serves a handler from Node. */
export async function listen(handler: RegistryHandler, options: ListenOptions): Promise<Listening> {
  const { port, tls } = options;
  // Node reads an empty address as every interface.
  const address = options.address?.replace(/^\[(.*)\]$/, "$1") || "127.0.0.1";
  const listener = getRequestListener(handler);
  const server = tls ? await tlsServer(tls, listener) : createServer(listener);
  server.keepAliveTimeout = KEEP_ALIVE_MS;
  const sockets = new Set<Socket>();
  server.on("connection", (socket) => {
    sockets.add(socket);
    socket.once("close", () => sockets.delete(socket));
  });

  try {
    await once(server.listen(port, address), "listening");
  } catch (error) {
    const code = (error as NodeJS.ErrnoException).code ?? messageOf(error);
    throw new ChantError({
      code: "registry-cannot-listen",
      message: `Cannot listen on ${address}, port ${port} (${code}).`,
      hint: LISTEN_HINTS[code] ?? "Give --listen an address of this machine, with no port.",
    });
  }

  const bound = server.address() as AddressInfo;
  const host = bound.family === "IPv6" ? `[${bound.address}]` : bound.address;
  return {
    url: `${tls ? "https" : "http"}://${host}:${bound.port}`,
    loopback: isLoopback(bound.address),
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      // Browsers open connections ahead of need, and Node does not count those as idle.
      for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
      const sweep = setInterval(() => server.closeIdleConnections(), 50);
      const deadline = setTimeout(() => {
        for (const socket of sockets) socket.destroy();
      }, GRACE_MS);
      await closed;
      clearInterval(sweep);
      clearTimeout(deadline);
    },
  };
}

async function tlsServer(tls: NonNullable<ListenOptions["tls"]>, listener: RequestListener): Promise<Server> {
  try {
    return createTlsServer({ cert: await readFile(tls.cert), key: await readFile(tls.key) }, listener);
  } catch (error) {
    throw new ChantError({
      code: "registry-bad-certificate",
      message: `Cannot use the certificate ${tls.cert} with the key ${tls.key}: ${messageOf(error)}`,
      hint: "Give a PEM certificate chain and its own private key, with no passphrase.",
    });
  }
}
