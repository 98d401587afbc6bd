import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { rootCertificates } from "node:tls";
import type { Environment } from "./effects.js";

const SYSTEM_FILES = [
  "/etc/ssl/certs/ca-certificates.crt",
  "/etc/pki/tls/certs/ca-bundle.crt",
  "/etc/ssl/ca-bundle.pem",
  "/etc/pki/tls/cacert.pem",
  "/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem",
  "/etc/ssl/cert.pem",
];
const SYSTEM_FOLDERS = ["/etc/ssl/certs", "/etc/pki/tls/certs"];
const MAX_FILE_BYTES = 16_000_000;

/**
 * The authorities that Go trusts on Linux: one file and some folders, where each variable replaces only
 * its own default. What cannot be read is passed over. `NODE_EXTRA_CA_CERTS` adds to them.
 */
export function trustedCertificates(env: Environment): string[] {
  const folders = env.SSL_CERT_DIR ? env.SSL_CERT_DIR.split(delimiter) : SYSTEM_FOLDERS;
  const files = [
    env.SSL_CERT_FILE || SYSTEM_FILES.find((file) => existsSync(file)),
    ...folders.flatMap(filesIn),
    env.NODE_EXTRA_CA_CERTS,
  ];
  // Node's own list stands in for a system store that is not kept in files.
  const builtIn = env.SSL_CERT_FILE && env.SSL_CERT_DIR ? [] : rootCertificates;
  return [...new Set([...files.flatMap((file) => (file ? certificatesIn(file) : [])), ...builtIn])];
}

function filesIn(folder: string): string[] {
  try {
    return readdirSync(folder).map((name) => join(folder, name));
  } catch {
    return [];
  }
}

function certificatesIn(file: string): string[] {
  try {
    const stats = statSync(file);
    if (!stats.isFile() || stats.size > MAX_FILE_BYTES) return [];
    return (
      readFileSync(file, "latin1").match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g) ?? []
    );
  } catch {
    return [];
  }
}
