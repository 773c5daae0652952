import { SystemWindow } from "./window.ts";

/** A window that is offered its context at every redraw of the map, and renders only when that has changed. */
export class LiveWindow<View extends object = object> extends SystemWindow {
  #context: Partial<View> = {};
  #shown = "";

  /** `null` closes it. */
  show(context: View | null): void {
    const json = JSON.stringify(context);
    if (json === this.#shown && this.rendered === (context !== null)) return;
    this.#shown = json;
    if (context) this.#context = context;
    void (context ? this.#open() : this.close({ animate: false }));
  }

  /** A window that is still opening ignores `close`, so it is closed afterwards. */
  async #open(): Promise<void> {
    await this.render({ force: true });
    if (this.#shown === JSON.stringify(null)) await this.close({ animate: false });
  }

  protected override async _prepareContext(): Promise<Partial<View>> {
    return { ...this.#context };
  }
}
