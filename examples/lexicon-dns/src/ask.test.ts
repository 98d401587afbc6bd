import { createSocket } from "node:dgram";
import { once } from "node:events";
import packet, { type Packet } from "dns-packet";
import { expect, onTestFinished, test } from "vitest";
import { checkAuthority } from "./ask.js";

const answers: Packet["answers"] = [{ type: "SOA", name: "a.test", data: { mname: "ns", rname: "admin" } }];
const AA = packet.AUTHORITATIVE_ANSWER;

// Faults only: e2e/lexicon-dns.test.ts asks a real server.
test.each<[string, Packet | string | undefined]>([
  ["timeout", undefined],
  ["server-failure", { flags: AA | 2, answers }],
  ["refused", { flags: 5 }],
  ["not-authoritative", { flags: 0, answers }],
  ["not-authoritative", { flags: AA }],
  ["bad-answer", { flags: AA, answers, questions: [] }],
  ["bad-answer", "x"],
])("a faulty server gives %s", async (code, reply) => {
  const socket = createSocket("udp4").bind(0, "127.0.0.1");
  onTestFinished(() => void socket.close());
  socket.on("message", (query, from) => {
    if (reply === undefined) return;
    const bytes =
      typeof reply === "string"
        ? reply
        : packet.encode({ ...packet.decode(query), type: "response", ...reply });
    socket.send(bytes, from.port, from.address);
  });
  await once(socket, "listening");
  const server = { address: "127.0.0.1", port: socket.address().port, timeoutSeconds: reply ? 30 : 0.05 };
  expect(await checkAuthority(server, "a.test.", new AbortController().signal)).toMatchObject({ code });
});
