// The GM's window for placing ships, the sun and the middle of the map.
import type { Command } from "../../../battle/commands.ts";
import { skyOf } from "../../../battle/space/sky.ts";
import { nameOf, vesselOf } from "../../../battle/state/roster.ts";
import type { ShipId } from "../../../battle/state/state.ts";
import { lengthOf, ORIGIN } from "../../../rules/flight/cell.ts";
import { orbitNear, wellAt } from "../../../rules/flight/gravity.ts";
import { offerGrid } from "../../documents/scenes/space-scene.ts";
import { idOf, type Parts } from "../../platform/casts.ts";
import { templatePath } from "../../platform/package.ts";
import { LiveWindow } from "../../platform/windows/live-window.ts";
import { eventText } from "../../platform/words/events.ts";
import { listText, notify, t } from "../../platform/words/words.ts";
import { currentBattle } from "../../session/battle/client.ts";
import { send, undo } from "../../session/battle/send.ts";
import { selectedShip, viewedBattle, type ViewedBattle } from "../../surfaces/canvas/helm/map-state.ts";
import { selection, updateSelection, type MapPrompt } from "../../surfaces/canvas/selection.ts";
import { ARRANGEMENTS, shipPrompt, sunPrompt } from "./arranging.ts";
import { addNewcomers, fightingSides, newcomers } from "./newcomers.ts";
import { askToShowOn } from "./restage.ts";

type ButtonHandler = (event: Event, target: HTMLElement) => void;

interface SelectedShipView {
  readonly name: string;
  readonly speed: number;
  readonly inWell: boolean;
}

interface MapToolsView {
  readonly hasBattle: true;
  readonly ship: SelectedShipView | null;
  readonly arrangements: readonly { readonly id: string; readonly label: string; readonly on: boolean }[];
  readonly newcomers: string;
  readonly sides: ViewedBattle["view"]["sides"];
  readonly askingSun: boolean;
  readonly hasSun: boolean;
  readonly undoable: string | null;
}

/** The viewed scene shows no battle. */
interface NoBattleView {
  /** The name of the current battle, if there is one. */
  readonly elsewhere: string | null | undefined;
}

function shipContext({ view }: ViewedBattle, ship: ShipId): SelectedShipView {
  const { cell, vector } = vesselOf(view, ship);
  return {
    name: nameOf(view, ship),
    speed: lengthOf(view.map.grid, vector),
    inWell: wellAt(skyOf(view.map), cell) !== undefined,
  };
}

function contextNow(): MapToolsView | NoBattleView {
  const viewed = viewedBattle();
  if (!viewed) return { elsewhere: canvas?.scene && currentBattle()?.stage.name };
  const { battle, view } = viewed;
  const ship = selectedShip(view);
  const asked = selection().prompt?.id;
  return {
    hasBattle: true,
    ship: ship ? shipContext(viewed, ship) : null,
    arrangements: ARRANGEMENTS.map((id) => ({ id, label: t(`canvas.tools.${id}`), on: id === asked })),
    newcomers: listText(
      newcomers(viewed).map(({ name }) => name),
      "unit",
    ),
    sides: fightingSides(view),
    askingSun: asked === "sun",
    hasSun: view.map.sun !== null,
    undoable: battle.undoable && eventText(battle.undoable),
  };
}

function onViewedBattle(act: (viewed: ViewedBattle, target: HTMLElement) => unknown): ButtonHandler {
  return (_event, target) => {
    const viewed = viewedBattle();
    if (viewed) act(viewed, target);
  };
}

function onShip(act: (viewed: ViewedBattle, ship: ShipId, target: HTMLElement) => unknown): ButtonHandler {
  return onViewedBattle((viewed, target) => {
    const ship = selectedShip(viewed.view);
    if (ship) act(viewed, ship, target);
  });
}

function sending(command: Command): ButtonHandler {
  return onViewedBattle(({ battle }) => send(command, battle.id));
}

/** Pressing the same button again cancels the prompt. */
function ask(prompt: MapPrompt | null): void {
  updateSelection({ prompt: selection().prompt?.id === prompt?.id ? null : prompt });
}

function putInOrbit({ battle, view }: ViewedBattle, ship: ShipId): unknown {
  const orbit = orbitNear(skyOf(view.map), vesselOf(view, ship).cell);
  return orbit ? send({ type: "place", ship, ...orbit }, battle.id) : notify("warn", t("canvas.tools.noOrbit"));
}

function recenter({ battle }: ViewedBattle, on?: ShipId): unknown {
  return send({ type: "recenter", ...(on && { on }) }, battle.id);
}

async function showHere(): Promise<void> {
  const [battle, scene] = [currentBattle(), canvas?.scene];
  if (battle && scene && (await offerGrid(scene))) await askToShowOn({ battle: battle.id, scene: idOf(scene) });
}

class MapTools extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "vb-map-tools",
    classes: ["vb-map-tools"],
    window: { title: "VB.canvas.tools.title", icon: "fa-solid fa-compass-drafting" },
    position: { width: 290, top: 40 },
    actions: {
      arrange: onShip((viewed, ship, { dataset }) => {
        const what = ARRANGEMENTS.find((id) => id === dataset.what);
        if (what) ask(shipPrompt(what, viewed, ship));
      }),
      halt: onShip(({ battle }, ship) => send({ type: "place", ship, vector: ORIGIN }, battle.id)),
      orbit: onShip(putInOrbit),
      remove: onShip(({ battle }, ship) => send({ type: "removeShip", ship }, battle.id)),
      centerOn: onShip((viewed, ship) => recenter(viewed, ship)),
      add: onViewedBattle((viewed, { dataset: { side } }) => addNewcomers(viewed, side)),
      sun: onViewedBattle((viewed) => ask(sunPrompt(viewed))),
      noSun: sending({ type: "setSun", sun: null }),
      recenter: onViewedBattle((viewed) => recenter(viewed)),
      cancelVelocity: sending({ type: "cancelVelocity" }),
      undo: onViewedBattle(({ battle }) => undo(battle.id)),
      showHere,
    },
  };

  static override PARTS: Parts = { tools: { template: templatePath("canvas/map-tools") } };
}

/** It opens over the sidebar, where it hides neither the map nor the tracker. */
const FROM_THE_RIGHT = 296;
let tools: MapTools | undefined;

/** While the tools are open, the GM's drags and turns of tokens put ships anywhere, and are not moves. */
export function isArranging(): boolean {
  return tools?.rendered ?? false;
}

export function openMapTools(): void {
  if (game.user.isGM)
    (tools ??= new MapTools({ position: { left: window.innerWidth - FROM_THE_RIGHT } })).show(contextNow());
}

export function refreshMapTools(): void {
  if (isArranging()) openMapTools();
}
