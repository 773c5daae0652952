// Work that has no card or Combat to be stored in. It waits in a setting while it runs, and the next writer does it again.
import type { Definition } from "../platform/definition.ts";
import { catchRefusal } from "../platform/relay/requests.ts";
import { assertWriter, isWriter } from "../platform/relay/this-tab.ts";
import { defineSetting } from "../platform/settings.ts";

type Task = (argument: string) => Promise<void>;

/** One is enough, since the writer does one thing at a time. */
export const pendingTask = defineSetting<string>("pendingTask", { scope: "world", default: "", hidden: true });

const tasks = new Map<string, Task>();

async function carryOut(task: Task | undefined, argument: string): Promise<void> {
  try {
    await task?.(argument);
  } finally {
    if (isWriter()) await pendingTask.set("");
  }
}

/** For the writer. `task` must find what an earlier try with the same argument has done. */
export function defineTask(name: string, task: Task): Task & Definition {
  async function begin(argument: string): Promise<void> {
    await pendingTask.set(`${name} ${argument}`);
    assertWriter();
    await carryOut(task, argument);
  }
  return Object.assign(begin, { register: () => void tasks.set(name, task) });
}

/** A task that is refused by now is dropped, since nobody waits for its answer. */
export async function finishPendingTask(): Promise<void> {
  const [name, ...rest] = pendingTask.get().split(" ");
  if (name) await catchRefusal(carryOut(tasks.get(name), rest.join(" ")));
}
