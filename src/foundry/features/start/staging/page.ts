import type { Control, ControlView } from "../../../platform/windows/control-window.ts";

/** What the start window does for its pages. */
export interface PageHost {
  show(control: Control): ControlView;
  /** Runs one task at a time, shows its refusal, and draws the window again. */
  work(task: () => Promise<unknown>): Promise<void>;
  redraw(): void;
  /** Why no other task can begin now. */
  readonly whyBusy: string | null;
}
