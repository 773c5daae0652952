import { expect, type Locator, type Page } from "@playwright/test";
import { sidebar, USER } from "./table.ts";

export interface ShipSpec {
  name: string;
  side?: string;
  /** Cells east of the scene's middle. */
  x?: number;
  y?: number;
  owner?: keyof typeof USER;
  /** Serves the first mount through a character of their own, without owning the ship. */
  gunner?: keyof typeof USER;
  /** Unlinked tokens of the one actor, in a column. */
  copies?: number;
  system?: object;
}

export interface Placed {
  id: string;
  side: string;
  name: string;
  actor: string;
  token: string;
  mount: string;
  character?: string;
  /** Set it before `launch`, for the battle to treat it as a player's ship. */
  isPlayers?: boolean;
  cell: { x: number; y: number };
}

/** Makes new ships with their tokens on a new, active scene. Their ids in a battle will be s1, s2 and so on. */
export async function placeShips(gm: Page, ships: ShipSpec[]): Promise<Placed[]> {
  return gm.evaluate(
    async ([ships, USER]) => {
      const scene = await Scene.create({ name: "Space", width: 3100, height: 2100, padding: 0, active: true });
      const owned = (seat) => (seat ? { ownership: { default: 0, [USER[seat]]: 3 } } : {});
      const placed = [];
      for (const { name, side = name, x = 0, y = 0, owner, gunner, copies = 0, system = {} } of ships) {
        // A crew that has rolled its readiness spends no loaded dice on it.
        const actor = await Actor.create({
          name,
          type: "ship",
          system: { readinessRolled: true, ...system },
          ...owned(owner),
        });
        const mount = actor.items.find(({ type }) => type === "mount");
        const items = [{ name: "Gunnery", type: "skill", system: { kind: "gunnery", level: 2 } }];
        const character =
          gunner && (await Actor.create({ name: "Gunner", type: "character", items, ...owned(gunner) }));
        if (character) await mount.update({ "system.gunner": character.uuid });
        for (let copy = 0; copy < Math.max(copies, 1); copy++) {
          const cell = { x, y: y + copy };
          const place = { x: 1500 + cell.x * 100, y: 1000 - cell.y * 100, actorLink: copies === 0 };
          const data = (await actor.getTokenDocument(place)).toObject();
          const [token] = await scene.createEmbeddedDocuments("Token", [data]);
          const uuids = { actor: token.actor.uuid, token: token.uuid, character: character?.uuid };
          placed.push({ id: `s${placed.length + 1}`, side, name, mount: mount.id, cell, ...uuids });
        }
      }
      return placed;
    },
    [ships, USER] as const,
  );
}

/** Starts a battle of placed ships. Readiness and station jobs are off unless `switches` says otherwise. */
export async function launch(gm: Page, ships: Placed[], switches = {}) {
  const answer = await gm.evaluate(
    ([ships, switches]) =>
      game.system.api.battle.launch(
        {
          switches: { readiness: false, stationJobs: false, ...switches },
          sides: [...new Set(ships.map(({ side }) => side))].map((id) => ({ id })),
          ships: ships.map(({ id, side, cell, isPlayers = false }) => ({ id, side, cell, protected: isPlayers })),
        },
        {
          name: "Test battle",
          scene: game.scenes.active.id,
          ships: Object.fromEntries(ships.map(({ id, actor, token, name }) => [id, { actor, token, name }])),
        },
      ),
    [ships, switches] as const,
  );
  expect(answer).toMatchObject({ ok: true });
}

/** The battle as this tab knows it, once it does. */
export async function viewOf(page: Page) {
  return (await page.waitForFunction(() => game.system.api.battle.view())).jsonValue();
}

export function revisionOf(page: Page): Promise<number | undefined> {
  return page.evaluate(() => game.system.api.battle.current()?.revision);
}

/** Waits until the writer has nothing half done and these tabs have its latest view. */
export async function inStep(...pages: Page[]) {
  const caughtUp = (least: number) => {
    const battle = game.system.api.battle.current();
    const stored = battle && game.combats.get(battle.id).system;
    return battle?.revision >= least && battle.revision === stored.revision && stored.settled === stored.revision;
  };
  const least = Math.max(...(await Promise.all(pages.map(async (page) => (await revisionOf(page)) ?? 0))));
  for (const page of pages) await page.waitForFunction(caughtUp, least, { polling: 20 });
}

/** Sends a command as a macro would. Resolves to "ok" or the refusal's code. */
export function send(page: Page, command: unknown): Promise<string> {
  return page.evaluate(async (command) => (await game.system.api.battle.send(command)).refusal?.code ?? "ok", command);
}

/** The GM pushes on until it is that ship's go in that phase. */
export async function pushOnTo(gm: Page, phase: string, ship: string) {
  for (let step = 0; step < 60; step++) {
    const view = await viewOf(gm);
    if (view.phase === phase && view.pending.length === 0 && view.queue[0]?.includes(ship)) return;
    expect(await send(gm, { type: "pushOn" })).toBe("ok");
  }
  throw new Error(`The ${phase} phase never came to ${ship}.`);
}

/**
 * The GM pushes on until the battle's end is proposed. After an edit the writer may get there by itself, so the look and
 * the push are one step: a push that is overtaken is refused, and does not end the battle.
 */
export async function pushOnToEnding(gm: Page) {
  for (let step = 0; step < 60; step++) {
    await inStep(gm);
    const answer = await gm.evaluate(async () => {
      const { view, send } = game.system.api.battle;
      if (view().pending.some(({ kind }) => kind === "ending")) return "proposed";
      return (await send({ type: "pushOn" })).refusal?.code ?? "ok";
    });
    if (answer === "proposed") return;
    expect(["ok", "stale"]).toContain(answer);
  }
  throw new Error("The battle's end was never proposed.");
}

/** All hits on a ship's systems and mounts, as its documents have them in this tab. */
export function hitsOn(page: Page, actorUuid: string): Promise<number> {
  return page.evaluate((uuid) => {
    const actor = foundry.utils.fromUuidSync(uuid);
    const mounts = actor.items.filter(({ type }) => type === "mount").map(({ system }) => system.damage);
    return [...Object.values(actor.system.damage), ...mounts].reduce((sum, { hits }) => sum + hits, 0);
  }, actorUuid);
}

/** The system's chat cards, oldest first. */
export async function cards(page: Page): Promise<Locator> {
  return (await sidebar(page, "chat")).locator(".vb-card");
}

export function notice(page: Page, text: string | RegExp): Locator {
  return page.locator("#notifications").getByText(text).first();
}

/** The events of one kind in this tab's log. */
export function logged(page: Page, code: string) {
  return page.evaluate((code) => game.system.api.battle.log().filter((event) => event.code === code), code);
}

/** Dice for one shot at short range that hits, gets through and holes the hull once, and then for a failed repair. */
export const HULL_HIT = [6, 6, 3, 3, 3, 4];
export const FAILED_REPAIR = [1, 1];
