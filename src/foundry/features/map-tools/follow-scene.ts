// On the writer: keeps a running battle in step with what the GM does to its scene.
import { Refused } from "../../../battle/state/refused.ts";
import type { Planet } from "../../../battle/state/state.ts";
import { cellOfToken, latticeOf } from "../../documents/scenes/scene-grid.ts";
import { offerGrid } from "../../documents/scenes/space-scene.ts";
import { isShip } from "../../documents/ships/ship-of.ts";
import { idOf, onHook, sourceOf, type Data } from "../../platform/casts.ts";
import { inBackground, writerItself } from "../../platform/relay/this-tab.ts";
import { notify, refusalText } from "../../platform/words/words.ts";
import { BATTLES } from "../../session/battle/stored.ts";
import { rearrange } from "../../session/battle/writer.ts";
import { battleOn } from "../../surfaces/canvas/helm/map-state.ts";
import { changeMap, fitToScene, showAllTokens, stageOnScene } from "./restage.ts";

type Token = TokenDocument.Implementation;
type Play = ReturnType<typeof BATTLES.read>["play"];

const LAYOUT_FIELDS = ["grid", "width", "height", "padding"];

function onBattleOf(
  scene: Scene.Implementation | null,
  work: (id: string, play: Play) => Promise<void> | undefined,
): void {
  const id = battleOn(scene)?.id;
  if (id === undefined) return;
  inBackground(async () => {
    try {
      const combat = BATTLES.find(id);
      const play = combat && BATTLES.read(combat).play;
      if (play && !play.battle.ended && play.battle.map.grid !== "line") await work(id, play);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      notify("warn", refusalText(error.refusal));
    }
  });
}

/** Unless the token has `moved`, a known planet keeps its cell: the token may be parked while it is off the scene. */
function followPlanet(token: Token, moved: boolean): void {
  const source = sourceOf(token.actor, "planet");
  const lattice = latticeOf(token.parent);
  if (!source || !lattice) return;
  onBattleOf(token.parent, (id, { battle }) => {
    const old = battle.map.planets.find((planet) => planet.id === token.id);
    const { gravity, atmosphere, large } = source;
    const cell = old && !moved ? old.cell : cellOfToken(lattice, token);
    const planet: Planet = { id: idOf(token), name: token.name, cell, gravity, atmosphere, large };
    if (old ? foundry.utils.isEmpty(foundry.utils.diffObject(old, planet)) : token.hidden) return undefined;
    const { id: key, ...figures } = planet;
    return changeMap(id, writerItself(), { type: "setPlanet", planet: key, ...figures });
  });
}

/** A new token of a ship that has lost its own takes its place. */
function adoptToken({ parent: scene, actor }: Token): void {
  if (!scene || !isShip(actor)) return;
  onBattleOf(scene, async (id, { stage }) => {
    const next = stageOnScene(stage, scene);
    if (Object.entries(next.ships).every(([ship, { token }]) => !token || token === stage.ships[ship]?.token)) return;
    await rearrange(id, writerItself(), () => ({ stage: next }));
    await showAllTokens(id);
  });
}

function followLayout(scene: Scene.Implementation): void {
  onBattleOf(scene, (id, { battle }) => {
    const lattice = latticeOf(scene);
    if (!lattice) return void offerGrid(scene);
    return lattice.kind === battle.map.grid ? showAllTokens(id) : fitToScene(id, writerItself(), scene);
  });
}

export function followScene(): void {
  onHook("createToken", (token: Token) => {
    followPlanet(token, true);
    adoptToken(token);
  });
  onHook("updateToken", (token: Token, changes: Data, options: Data) => {
    if (!options.vbBattle) followPlanet(token, "x" in changes || "y" in changes);
  });
  onHook("updateActor", (actor: Actor.Implementation) => {
    if (!sourceOf(actor, "planet")) return;
    for (const scene of game.scenes) {
      for (const token of scene.tokens)
        if (token.actor === actor || token.actorId === actor.id) followPlanet(token, false);
    }
  });
  onHook("deleteToken", (token: Token) =>
    onBattleOf(token.parent, (id, { battle }) => {
      const isPlanet = battle.map.planets.some((planet) => planet.id === token.id);
      return isPlanet ? changeMap(id, writerItself(), { type: "removePlanet", planet: idOf(token) }) : undefined;
    }),
  );
  onHook("updateScene", (scene: Scene.Implementation, changes: Data) => {
    if (LAYOUT_FIELDS.some((field) => field in changes)) followLayout(scene);
  });
}
