import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { WebSocketServer } from "ws";
import { SEATS, type SeatName } from "../shared/protocol.ts";
import { coreVersionOf } from "../shared/versions.ts";
import { fileServer } from "./files.ts";
import { Hub, type HubOptions } from "./hub.ts";
import { loadModules } from "./modules.ts";
import { systemManifest, World } from "./world.ts";

export interface TableOptions extends Partial<HubOptions> {
  /** The build's output folder. */
  dist: string;
  /** The folder that keeps the world. */
  world: string;
  /** Any free port when 0 or absent. */
  port?: number;
  /** Sets the saved world aside and begins a new one. */
  reset?: boolean;
  /** The folders of the modules to enable. */
  modules?: string[];
}

export interface Table {
  url: string;
  port: number;
  seats: { seat: SeatName; name: string; url: string }[];
  close(): Promise<void>;
}

const LOOPBACK = "127.0.0.1";
const MAX_MESSAGE_BYTES = 100e6;

/** Seats have no passwords, so a page from anywhere else, or one that rebinds its name to this computer, is refused. */
function isLocal({ headers, socket }: IncomingMessage): boolean {
  const hosts = [LOOPBACK, "localhost"].map((name) => `${name}:${socket.localPort}`);
  return (
    hosts.includes(headers.host ?? "") && (headers.origin ?? `http://${headers.host}`) === `http://${headers.host}`
  );
}

export async function startTable(options: TableOptions): Promise<Table> {
  const { generation = 14, latency = 4 } = options;
  const host = { coreVersion: coreVersionOf(generation), system: systemManifest(options.dist) };
  const modules = await loadModules(options.modules ?? [], host);
  const server = createServer();
  await once(server.listen(options.port ?? 0, LOOPBACK), "listening");
  let world: World;
  try {
    world = new World(options.world, options.dist, modules, options);
  } catch (error) {
    server.close();
    throw error;
  }
  const hub = new Hub(world, { ...options, generation, latency });
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });

  const serveFile = fileServer(options.dist, world);
  server.on("request", (request, response) => {
    if (isLocal(request)) serveFile(request, response);
    else response.writeHead(403).end("The practice table answers only pages of its own.");
  });
  server.on("upgrade", (request, socket, head) => {
    const user = SEATS.find(({ seat }) => request.url === `/socket?seat=${seat}`);
    if (user && isLocal(request)) sockets.handleUpgrade(request, socket, head, (ws) => hub.join(ws, user._id));
    else socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
  });

  const { port } = server.address() as AddressInfo;
  const url = `http://${LOOPBACK}:${port}/`;
  return {
    url,
    port,
    seats: SEATS.map(({ seat, name }) => ({ seat, name, url: `${url}game?seat=${seat}` })),
    async close() {
      if (!server.listening) return;
      hub.close();
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
      world.release();
    },
  };
}
