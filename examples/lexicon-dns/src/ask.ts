import { randomInt } from "node:crypto";
import { createSocket } from "node:dgram";
import { connect, isIPv6 } from "node:net";
import type { DriftError } from "@chant/core";
import packet, { type DecodedPacket, type RecordType } from "dns-packet";
import type { Server } from "./config.js";

/** What a question gave. "No such name" is a reply like any other. */
export type Outcome = { readonly reply: DecodedPacket } | { readonly error: DriftError };

export const NO_SERVER: DriftError = {
  code: "no-server",
  message: "No name server is configured.",
  hint: "Set dns.server.address to the IP address of an authoritative server.",
};

const FAILURES: Readonly<Record<number, string>> = { 2: "SERVFAIL", 5: "REFUSED", 9: "NOTAUTH" };

/** Asks one question, without recursion: over UDP, then over TCP if the reply was cut short. */
export async function ask(server: Server, name: string, type: string, cancel: AbortSignal): Promise<Outcome> {
  const id = randomInt(65_536);
  const query = packet.encode({ type: "query", id, questions: [{ name, type: type as RecordType }] });
  const finished = new AbortController();
  const stop = (): void => finished.abort();
  const timer = setTimeout(stop, server.timeoutSeconds * 1000);
  cancel.addEventListener("abort", stop);
  try {
    cancel.throwIfAborted();
    let bytes = await overUdp(server, query, finished.signal);
    if (bytes.readUInt16BE(2) & packet.TRUNCATED_RESPONSE)
      bytes = await overTcp(server, query, finished.signal);
    const reply = packet.decode(bytes);
    const code = (reply.flags ?? 0) & 0xf;
    if (code !== 0 && code !== 3) {
      const what = `answered ${FAILURES[code] ?? `error ${code}`} for ${name}`;
      return failure(server, code === 5 ? "refused" : "server-failure", what);
    }
    const [question] = reply.questions ?? [];
    const matches = reply.id === id && question?.type === type && `${question.name}.`.toLowerCase() === name;
    if (matches && reply.flag_qr && !reply.flag_tc) return { reply };
    return failure(server, "bad-answer", "did not answer the question in full");
  } catch (error) {
    if (finished.signal.aborted || cancel.aborted)
      return failure(server, "timeout", "did not answer in time");
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (syscall) return failure(server, "unreachable", `could not be reached (${code})`);
    return failure(server, "bad-answer", "sent a broken answer");
  } finally {
    clearTimeout(timer);
    cancel.removeEventListener("abort", stop);
    stop();
  }
}

/** Asks for the SOA record, to learn that the server is an authority for this very zone. */
export async function checkAuthority(
  server: Server,
  apex: string,
  cancel: AbortSignal,
): Promise<DriftError | undefined> {
  const outcome = await ask(server, apex, "SOA", cancel);
  if ("error" in outcome) return outcome.error;
  const { flag_aa, answers = [] } = outcome.reply;
  const found = answers.some((each) => each.type === "SOA" && `${each.name}.`.toLowerCase() === apex);
  return flag_aa && found ? undefined : notAuthoritative(server, apex).error;
}

export function notAuthoritative(server: Server, name: string): { error: DriftError } {
  return failure(server, "not-authoritative", `is not an authority for ${name}`);
}

function failure({ address, port }: Server, code: string, what: string): { error: DriftError } {
  const hint = "Check dns.server, and that the server runs and has loaded the zone.";
  return {
    error: { code, message: `The name server at ${address} port ${port} ${what}`.replace(/\.?$/, "."), hint },
  };
}

function overUdp({ address, port }: Server, query: Buffer, signal: AbortSignal): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const socket = createSocket({ type: isIPv6(address) ? "udp6" : "udp4", signal });
    socket
      .on("message", resolve)
      .on("error", reject)
      .on("close", () => reject(new Error("closed")));
    socket.on("connect", () => socket.send(query)).connect(port, address);
  });
}

async function overTcp({ address, port }: Server, query: Buffer, signal: AbortSignal): Promise<Buffer> {
  const socket = connect({ host: address, port, signal });
  socket.write(Buffer.concat([Buffer.of(query.length >> 8, query.length & 0xff), query]));
  let bytes = Buffer.alloc(0);
  for await (const chunk of socket) {
    bytes = Buffer.concat([bytes, chunk]);
    if (bytes.length >= 2 && bytes.length >= 2 + bytes.readUInt16BE(0)) return bytes.subarray(2);
  }
  throw new Error("closed");
}
