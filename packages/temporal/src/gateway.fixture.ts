import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { connect, createSecureServer } from "node:http2";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** The development server has no TLS or keys, so this stands before it and asks for a certificate and a key. */
export async function startGateway(upstream, apiKey) {
  const folder = mkdtempSync(join(tmpdir(), "chant-tls-"));
  const [certFile, keyFile] = [join(folder, "cert.pem"), join(folder, "key.pem")];
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=localhost";
  const extensions = [
    "-addext",
    "subjectAltName=DNS:localhost",
    "-addext",
    "basicConstraints=critical,CA:FALSE",
  ];
  execFileSync("openssl", [...request.split(" "), ...extensions, "-out", certFile, "-keyout", keyFile], {
    stdio: "pipe",
  });
  const cert = readFileSync(certFile);
  const server = createSecureServer({ cert, key: readFileSync(keyFile), ca: cert, requestCert: true });
  const behind = connect(`http://${upstream}`).on("error", () => {});
  server.on("stream", (stream, headers) => {
    stream.on("error", () => {});
    if (headers.authorization !== `Bearer ${apiKey}`) {
      const refusal = { "content-type": "application/grpc", "grpc-status": "16", "grpc-message": "bad key" };
      return stream.respond(refusal, { endStream: true });
    }
    const call = behind.request({ ...headers, ":scheme": "http" }).on("error", () => {});
    let trailers = {};
    call.on("trailers", (given) => {
      trailers = given;
    });
    call.on("response", (answer) => {
      if (stream.destroyed) return;
      const endStream = "grpc-status" in answer;
      stream.respond(answer, { endStream, waitForTrailers: !endStream });
      if (!endStream) call.pipe(stream);
    });
    stream.on("wantTrailers", () => stream.sendTrailers(trailers));
    stream.on("close", () => call.destroy());
    stream.pipe(call);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    behind.destroy();
    server.close();
    rmSync(folder, { recursive: true });
  });
  const env = {
    TEMPORAL_API_KEY: apiKey,
    TEMPORAL_TLS_SERVER_NAME: "localhost",
    TEMPORAL_TLS_SERVER_CA_CERT_PATH: certFile,
    TEMPORAL_TLS_CLIENT_CERT_PATH: certFile,
    TEMPORAL_TLS_CLIENT_KEY_PATH: keyFile,
  };
  return { address: `127.0.0.1:${server.address().port}`, env };
}
