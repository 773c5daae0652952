// Work that makes or deletes documents is no list of writes. Its name waits in a setting, and the next writer does it again.
import type { Definition } from "../platform/definition.ts";
import { catchRefusal } from "../platform/relay/requests.ts";
import { isWriter } from "../platform/relay/this-tab.ts";
import { defineSetting } from "../platform/settings.ts";

type Task = (id: string) => Promise<void>;

/** One is enough, since the writer does one thing at a time. */
export const pendingTask = defineSetting<string>("pendingTask", { scope: "world", default: "", hidden: true });

const tasks = new Map<string, Task>();

async function carryOut(task: Task | undefined, id: string): Promise<void> {
  try {
    await task?.(id);
  } finally {
    if (isWriter()) await pendingTask.set("");
  }
}

/** For the writer. `task` must find what an earlier try with the same id has done. */
export function defineTask(name: string, task: Task): Task & Definition {
  async function begin(id: string): Promise<void> {
    await pendingTask.set(`${name} ${id}`);
    await carryOut(task, id);
  }
  return Object.assign(begin, { register: () => void tasks.set(name, task) });
}

/** A task that is refused by now is dropped, since nobody waits for its answer. */
export async function finishPendingTask(): Promise<void> {
  const [name, id = ""] = pendingTask.get().split(" ");
  if (name) await catchRefusal(carryOut(tasks.get(name), id));
}
