import type { Data } from "../../shared/data.ts";
import { closest, h } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { game, ui } from "../core/state.ts";
import { Semaphore } from "../core/utils.ts";
import { FormDataExtended } from "./form-data.ts";
import { buildFrame, place, showControls, type WindowParts } from "./frame.ts";
import {
  mergeOptions,
  type AppOptions,
  type FormConfig,
  type HeaderControl,
  type Position,
  type RenderOptions,
  type TabsConfig,
} from "./options.ts";

export const instances = new Map<string, ApplicationV2>();
const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };
let lastId = 0;
let topmost = 100;

/** The life cycle of a window, in the order that the types give (`client/applications/api/application.d.mts`). */
export class ApplicationV2 extends EventTarget {
  static readonly RENDER_STATES = STATES;
  static TABS: Record<string, TabsConfig> = {};
  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: {
      ...{ frame: true, positioned: true, minimizable: true, resizable: false },
      ...{ title: "", icon: "", controls: [], contentTag: "section", contentClasses: [] },
    },
    actions: {},
    form: { submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  readonly options: AppOptions;
  readonly position: Position;
  tabGroups: Record<string, string | null>;
  readonly #id: string;
  readonly #queue = new Semaphore();
  #state = STATES.NONE;
  #element: HTMLElement | null = null;
  #window: WindowParts = {};

  constructor(options: Data = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.#id = this.options.id.replace("{id}", this.options.uniqueId);
    this.position = { ...this.options.position };
    this.tabGroups = Object.fromEntries(
      Object.entries(new.target.TABS).map(([id, { initial }]) => [id, initial ?? null]),
    );
  }

  static *inheritanceChain(): Generator<typeof ApplicationV2> {
    yield this;
    if (this !== ApplicationV2) yield* (Object.getPrototypeOf(this) as typeof ApplicationV2).inheritanceChain();
  }

  _initializeApplicationOptions(given: Data): AppOptions {
    const chain = [...(this.constructor as typeof ApplicationV2).inheritanceChain()].reverse();
    const layers = chain
      .filter((Class) => Object.hasOwn(Class, "DEFAULT_OPTIONS"))
      .map((Class) => Class.DEFAULT_OPTIONS);
    const options = [...layers, given].reduce(mergeOptions, {}) as AppOptions;
    options.classes = [...new Set([...(options.window.frame ? ["application"] : []), ...options.classes])];
    options.uniqueId = String(++lastId);
    return options;
  }

  get id(): string {
    return this.#id;
  }
  get title(): string {
    return game.i18n.localizeText(this.options.window.title);
  }
  /** Null until the first render, and after closing, whatever its type says. */
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }
  get form(): HTMLFormElement | null {
    return [this.#element, this.#window.content].find((element) => element instanceof HTMLFormElement) ?? null;
  }
  get classList(): DOMTokenList {
    return this.element.classList;
  }
  get window(): WindowParts {
    return this.#window;
  }
  get state(): number {
    return this.#state;
  }
  /** False while a render is under way, too. */
  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }
  get hasFrame(): boolean {
    return this.options.window.frame;
  }
  get minimized(): boolean {
    return this.#element?.classList.contains("minimized") ?? false;
  }

  render(options: boolean | RenderOptions = {}, more: RenderOptions = {}): Promise<this> {
    return this.#queue.add(() =>
      this.#render(typeof options === "boolean" ? { ...more, force: options } : { ...options }),
    );
  }

  async #render(options: RenderOptions): Promise<this> {
    options.isFirstRender = this.#state <= STATES.NONE;
    if (options.isFirstRender && !options.force) return this;
    try {
      if (this._canRender(options) === false) return this;
    } catch (error) {
      ui.notifications.warn((error as Error).message);
      return this;
    }
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (options.isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    const before = this.#state;
    this.#state = STATES.RENDERING;
    try {
      if (options.isFirstRender) this.#element = await this._renderFrame(options);
      const result = await this._renderHTML(context, options);
      this._replaceHTML(result, this.#window.content ?? this.element, options);
    } catch (error) {
      this.#state = options.isFirstRender ? STATES.ERROR : before;
      throw error;
    }
    if (options.isFirstRender) {
      this._attachFrameListeners();
      instances.set(this.id, this);
      this._insertElement(this.element);
    }
    if (this.hasFrame) this._updateFrame(options);
    this.#state = STATES.RENDERED;
    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#callHooks("render", this.element, context, options);
    this.dispatchEvent(new Event("render"));
    await this._postRender(context, options);
    if (options.position) this.setPosition(options.position);
    if (options.force && this.hasFrame) void this.maximize().then(() => this.bringToFront());
    return this;
  }

  /** A hook is named after each class in the chain, so names must survive the build. */
  #callHooks(prefix: string, ...args: unknown[]): void {
    for (const { name } of (this.constructor as typeof ApplicationV2).inheritanceChain()) {
      Hooks.callAll(prefix + name, this, ...args);
    }
  }

  _configureRenderOptions(options: RenderOptions): void {
    if (options.isFirstRender) {
      options.window = { title: this.title, icon: this.options.window.icon, ...options.window };
      options.position = { ...this.position, ...options.position };
    } else if (this.position.height === "auto") options.position ??= {};
    const [firstGroup = ""] = Object.keys(this.tabGroups);
    Object.assign(this.tabGroups, typeof options.tab === "string" ? { [firstGroup]: options.tab } : options.tab);
  }

  async _prepareContext(_options: RenderOptions): Promise<Data> {
    const [only, ...others] = Object.keys((this.constructor as typeof ApplicationV2).TABS);
    return only && others.length === 0 ? { tabs: this._prepareTabs(only) } : {};
  }

  _getTabsConfig(group: string): TabsConfig | null {
    return (this.constructor as typeof ApplicationV2).TABS[group] ?? null;
  }

  _prepareTabs(group: string): Record<string, Data> {
    const { tabs = [], labelPrefix, initial = null } = this._getTabsConfig(group) ?? {};
    const current = (this.tabGroups[group] ??= initial);
    const entries = tabs.map((tab) => {
      const active = tab.id === current;
      const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
      return [tab.id, { group, active, ...(labelPrefix && { label: `${labelPrefix}.${tab.id}` }), ...tab, cssClass }];
    });
    return Object.fromEntries(entries) as Record<string, Data>;
  }

  changeTab(tab: string, group: string, { force = false }: Data = {}): void {
    if (!tab || !group) throw new Error("Changing a tab needs both the tab and its group.");
    if (this.tabGroups[group] === tab && !force) return;
    const root = this.#window.content ?? this.element;
    if (!root.querySelector(`.tabs [data-group="${group}"][data-tab="${tab}"]`)) {
      throw new Error(`No element within .tabs has the group "${group}" and the tab "${tab}".`);
    }
    for (const element of root.querySelectorAll<HTMLElement>(`:is(.tabs *, .tab)[data-group="${group}"]`)) {
      const active = element.classList.toggle("active", element.dataset.tab === tab);
      if (element instanceof HTMLButtonElement) element.ariaPressed = String(active);
    }
    this.tabGroups[group] = tab;
    if (this.position.height === "auto") this.setPosition();
  }

  async _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const { tag, classes } = this.options;
    const element = h([tag, ...classes].join("."), { id: this.id, autocomplete: tag === "form" && "off" });
    if (this.hasFrame) this.#window = buildFrame(this, element);
    return element;
  }

  _getHeaderControls(): HeaderControl[] {
    return [...this.options.window.controls];
  }

  _updateFrame({ window: { title, icon } = {}, isFirstRender }: RenderOptions): void {
    if (title !== undefined) this.#window.title?.replaceChildren(title);
    if (icon !== undefined) this.#window.icon?.setAttribute("class", `window-icon fa-fw ${icon || "hidden"}`);
    if (!isFirstRender) return;
    const controls = this._getHeaderControls();
    this.#callHooks("getHeaderControls", controls);
    const shows = ({ visible = true }: HeaderControl): boolean =>
      typeof visible === "function" ? visible.call(this) : visible;
    showControls(this.#window, controls.filter(shows));
  }

  /** Takes the place of any element with its id. */
  _insertElement(element: HTMLElement): void {
    const held = document.getElementById(element.id);
    if (held) held.replaceWith(element);
    else document.body.append(element);
  }

  _renderHTML(_context: Data, _options: RenderOptions): unknown {
    throw new Error(`${this.constructor.name} must implement _renderHTML and _replaceHTML.`);
  }
  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    throw new Error(`${this.constructor.name} must implement _replaceHTML.`);
  }

  close(options: Data = {}): Promise<this> {
    return this.#queue.add(async () => {
      if (!this.rendered) return this;
      await this._preClose(options);
      this._tearDown(options);
      this.#state = STATES.CLOSED;
      this._onClose(options);
      this.#callHooks("close");
      this.dispatchEvent(new Event("close"));
      return this;
    });
  }

  _tearDown(_options: Data): void {
    this.element.remove();
    [this.#element, this.#window] = [null, {}];
    instances.delete(this.id);
  }

  setPosition(position: Position = {}): Position {
    Object.assign(this.position, position);
    if (!this.#element || !this.options.window.positioned) return this.position;
    Object.assign(this.position, place(this.#element, this.position));
    this._onPosition(this.position);
    return this.position;
  }
  bringToFront(): void {
    if (this.#element && this.hasFrame) this.#element.style.zIndex = String(++topmost);
  }
  async minimize(): Promise<void> {
    if (this.options.window.minimizable) this.#element?.classList.add("minimized");
  }
  async maximize(): Promise<void> {
    this.#element?.classList.remove("minimized");
  }

  _attachFrameListeners(): void {
    const { element, form, options } = this;
    element.addEventListener("pointerdown", () => this.bringToFront(), { capture: true });
    for (const type of ["click", "auxclick"] as const) element.addEventListener(type, (event) => this.#onClick(event));
    form?.addEventListener("submit", (event) => void this._onSubmitForm(options.form, event));
    form?.addEventListener("change", (event) => this._onChangeForm(options.form, event));
  }

  #onClick(event: MouseEvent): unknown {
    const target = closest(event, "[data-action]");
    const name = target?.dataset.action;
    const menu = this.#window.controlsDropdown?.classList;
    if (name === "toggleControls") return menu?.toggle("expanded");
    menu?.remove("expanded");
    if (!target || !name) return undefined;
    if (name === "close") return event.button === 0 && this.close();
    if (name === "tab") return event.button === 0 && this._onClickTab(event);
    const action = this.options.actions[name];
    if (!action) return this._onClickAction(event, target);
    const { handler, buttons } = typeof action === "function" ? { handler: action, buttons: [0] } : action;
    return buttons.includes(event.button) && handler.call(this, event, target);
  }

  _onClickTab(event: MouseEvent): void {
    const { tab = "", group = "" } = closest(event, "[data-tab]")?.dataset ?? {};
    this.changeTab(tab, group, { event });
  }

  _onChangeForm(config: FormConfig, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  async _onSubmitForm({ handler, closeOnSubmit }: FormConfig, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      return void ui.notifications.error(error as Error);
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  async submit(options: Data = {}): Promise<unknown> {
    const { form } = this;
    if (!form || !this.options.form.handler) throw new Error(`${this.constructor.name} has no form to submit.`);
    return this.options.form.handler.call(this, new SubmitEvent("submit"), form, new FormDataExtended(form), options);
  }

  _canRender(_options: RenderOptions): unknown {
    return undefined;
  }
  async _preFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _postRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preClose(_options: Data): Promise<void> {}
  _onClose(_options: Data): void {}
  _onPosition(_position: Position): void {}
  _onClickAction(_event: MouseEvent, _target: HTMLElement): void {}
}
