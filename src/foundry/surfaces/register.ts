import { registerCanvas } from "./canvas/register.ts";
import { registerChat } from "./chat/render.ts";
import { registerSheets } from "./sheets/register.ts";
import { registerTracker } from "./tracker/register.ts";

export function registerSurfaces(): void {
  registerCanvas();
  registerChat();
  registerSheets();
  registerTracker();
}
