import { createSocket } from "node:dgram";
import { once } from "node:events";
import { type AddressInfo, createServer, type Socket } from "node:net";

export type ServiceFault = "is not there" | "answers with garbage" | "hangs up" | "never answers";

export interface FaultyService {
  readonly address: { readonly host: string; readonly port: number };
  close(): Promise<void>;
}

const HOST = "127.0.0.1";
const GARBAGE = "?\n";

/** Listens on one loopback port, by TCP and UDP, and serves no one. */
export async function faultyService(fault: ServiceFault, onContact: () => void): Promise<FaultyService> {
  const sockets = new Set<Socket>();
  const tcp = createServer((socket) => {
    sockets.add(socket);
    socket.on("error", () => {}).resume();
    onContact();
    if (fault === "hangs up") socket.destroy();
    if (fault === "answers with garbage") socket.end(GARBAGE);
  });
  await once(tcp.listen(0, HOST), "listening");
  const { port } = tcp.address() as AddressInfo;
  const udp = createSocket("udp4", (_, peer) => {
    onContact();
    if (fault !== "never answers") udp.send(fault === "hangs up" ? "" : GARBAGE, peer.port, peer.address);
  });
  let closing: Promise<unknown> | undefined;
  const close = async (): Promise<void> => {
    for (const socket of sockets) socket.destroy();
    closing ??= Promise.all([once(tcp.close(), "close"), once(udp.close(), "close")]);
    await closing;
  };
  try {
    await once(udp.bind(port, HOST), "listening");
  } catch (error) {
    await close();
    if ((error as NodeJS.ErrnoException).code === "EADDRINUSE") return faultyService(fault, onContact);
    throw error;
  }
  if (fault === "is not there") await close();
  return { address: { host: HOST, port }, close };
}
