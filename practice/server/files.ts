import type { RequestListener } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import type { World } from "./world.ts";

/** The folder and file behind a path. Foundry serves `systems/<id>/`, `modules/<id>/` and its own `icons/`. */
function locate(dist: string, world: World, path: string): [folder: string, file: string] {
  const systemId = world.manifest.id;
  const uploaded = `/worlds/${world.id}`;
  if (path.startsWith(`${uploaded}/`)) return [world.uploads.root, path.slice(uploaded.length)];
  const module = world.modules.find(({ manifest }) => path.startsWith(`/modules/${manifest.id}/`));
  if (module) return [module.folder, path.slice(`/modules/${module.manifest.id}`.length)];
  const practice = join(dist, "practice");
  const system = `/systems/${systemId}`;
  if (path.startsWith(`${system}/`)) return [join(dist, systemId), path.slice(system.length)];
  if (path === "/client.js") return [practice, path];
  if (path.startsWith("/vendor/")) return [join(practice, "vendor"), path.slice("/vendor".length)];
  if (path.startsWith("/icons/")) return [join(practice, "public"), "/icon.svg"];
  return [join(practice, "public"), path === "/" || path === "/game" ? "/index.html" : path];
}

export function fileServer(dist: string, world: World): RequestListener {
  return (request, response) => {
    const [folder, file] = locate(dist, world, request.url?.split("?")[0] ?? "/");
    request.url = file;
    // With `dev`, a file is looked up when it is asked for, so uploads and new builds are served at once.
    const serve = sirv(folder, { dev: true, etag: true, extensions: [] });
    try {
      serve(request, response, () => void response.writeHead(404).end("Not found"));
    } catch {
      // sirv throws on a range that ends before it begins, which must not close the table.
      response.destroy();
    }
  };
}
