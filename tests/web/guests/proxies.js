// What can lie between a guest and the host, all on 127.0.0.1: a bad line, and nginx.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";

import { PROJECT } from "../rig/host.js";
import { eventually } from "../rig/tab.js";

/**
 * @import { ChildProcess } from "node:child_process"
 * @import { AddressInfo, Server, Socket } from "node:net"
 */

const LOOPBACK = "127.0.0.1";

/**
 * @param {Server} server
 * @returns {Promise<number>} Its port.
 */
export async function listen(server) {
  await once(server.listen(0, LOOPBACK), "listening");
  return /** @type {AddressInfo} */ (server.address()).port;
}

/** Passes bytes on after a delay, until it is cut. What is on its way is then lost. */
export class BadLine {
  port = 0;
  delayMs = 0;
  /** While it is down, nothing gets through and nothing is closed, as when a phone loses its network. */
  isDown = false;
  /** @type {Set<Socket>} */
  #sockets = new Set();
  #server = createServer({ noDelay: true });

  /**
   * @param {number} port The host's.
   * @returns {Promise<BadLine>}
   */
  static async to(port) {
    const line = new BadLine();
    line.#server.on("connection", (near) => {
      const far = connect({ port, host: LOOPBACK, noDelay: true });
      line.#pass(near, far);
      line.#pass(far, near);
    });
    line.port = await listen(line.#server);
    return line;
  }

  /**
   * @param {Socket} from
   * @param {Socket} to
   */
  #pass(from, to) {
    const later = (/** @type {() => void} */ act) => this.isDown || setTimeout(act, this.delayMs);
    this.#sockets.add(from);
    from.on("data", (bytes) => later(() => to.write(bytes)));
    from.on("close", () => this.#sockets.delete(from) && later(() => to.end()));
    from.on("error", () => {});
  }

  /** @returns {boolean} Whether there was anything to cut. */
  cut() {
    const sockets = [...this.#sockets];
    sockets.forEach((socket) => socket.destroy());
    return sockets.length > 0;
  }

  stop() {
    this.cut();
    this.#server.close();
  }
}

/**
 * Runs nginx with HTTPS and the very `location` that the manual gives.
 *
 * @param {number} hostsPort
 * @param {string} folder
 * @returns {Promise<{ port: number, process: ChildProcess }>}
 */
export async function startNginx(hostsPort, folder) {
  const manual = readFileSync(join(PROJECT, "docs/guests.md"), "utf8");
  const location = /```nginx\n(.*?)```/s.exec(manual)?.[1].replace(":7333", `:${hostsPort}`);
  const spare = createServer();
  const port = await listen(spare);
  await once(spare.close(), "close");
  const certify = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout key.pem -out cert.pem";
  execFileSync("openssl", certify.split(" "), { cwd: folder, stdio: "ignore" });
  const folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((it) => `${it}_temp_path ${it};`);
  const site = `listen ${LOOPBACK}:${port} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem;`;
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; events {}
     http { access_log off; ${folders.join(" ")} server { ${site} ${location} } }`,
  );
  const call = ["-p", folder, "-c", "nginx.conf", "-e", "stderr"];
  const child = spawn(process.env.NGINX ?? "nginx", call, { stdio: "inherit" });
  await once(child, "spawn");
  await eventually(async () => {
    const probe = connect(port, LOOPBACK);
    await once(probe, "connect");
    probe.destroy();
  });
  return { port, process: child };
}
