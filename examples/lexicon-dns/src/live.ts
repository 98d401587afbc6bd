import type { DriftError } from "@chant/core";
import type { Answer } from "dns-packet";
import { ask, notAuthoritative } from "./ask.js";
import type { Server } from "./config.js";
import { escapeString, isWithin, readData } from "./values.js";
import type { RecordSet } from "./zone.js";

/** What the server holds for a set, spelled as zone files are read. */
export interface LiveSet {
  readonly values: readonly string[];
  readonly ttls: readonly number[];
}

/** Reads one set. `cuts` are the names that its zone delegates. */
export async function readLive(
  server: Server,
  { name, type }: RecordSet,
  cuts: readonly string[],
  signal: AbortSignal,
): Promise<LiveSet | { error: DriftError }> {
  const outcome = await ask(server, name, type, signal);
  if ("error" in outcome) return outcome;
  const { flag_aa, answers = [], authorities = [], additionals = [] } = outcome.reply;
  // A zone is no authority for its own delegations and their glue: they come as a referral.
  const referral =
    answers.length === 0 &&
    authorities.some(
      (each) => each.type === "NS" && cuts.some((cut) => cut === nameOf(each) && isWithin(cut, name)),
    );
  if (!flag_aa && !referral) return notAuthoritative(server, name);
  const records = (referral ? [...authorities, ...additionals] : answers).filter(
    (each) => each.type === type && nameOf(each) === name,
  );
  const values = records.map(wordsOf).map((words) => (readData(type, words, ".") ?? words).join(" "));
  const ttls = records.map((each) => ("ttl" in each ? (each.ttl ?? 0) : 0));
  return { values: [...new Set(values)].sort(), ttls };
}

function nameOf(record: Answer): string {
  return `${record.name.toLowerCase()}.`;
}

function wordsOf(record: Answer): string[] {
  const text = (data: string | Buffer): string => escapeString(Buffer.from(data));
  switch (record.type) {
    case "TXT":
      return [record.data].flat().map(text);
    case "MX":
      return [record.data.preference, record.data.exchange].map(String);
    case "CAA":
      return [String(record.data.flags), record.data.tag, text(record.data.value)];
    case "SRV": {
      const { priority, weight, port, target } = record.data;
      return [priority, weight, port, target].map(String);
    }
    case "SOA": {
      const { mname, rname, serial, refresh, retry, expire, minimum } = record.data;
      return [mname, rname, serial, refresh, retry, expire, minimum].map(String);
    }
    default:
      return "data" in record ? [String(record.data)] : [];
  }
}
