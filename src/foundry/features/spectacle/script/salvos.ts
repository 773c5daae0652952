// The cues of missiles in flight. Events do not name salvos, so each is matched by its launcher, target and size.
import type { BattleEvent } from "../../../../battle/state/event.ts";
import type { Salvo } from "../../../../battle/state/salvo.ts";
import type { ShipId } from "../../../../battle/state/state.ts";
import { minus, plus, sameCell, type Cell } from "../../../../rules/flight/cell.ts";
import { missileOf } from "../../../../rules/ship/mount.ts";
import { word } from "../../../../rules/words.ts";
import type { Cue, MissileFlight, SeenStep } from "./cues.ts";
import { struckCues, type TurnPart } from "./exchanges.ts";
import { appearanceIn, countShots, isOpposed, sampled } from "./outcomes.ts";

const FLIGHT_SECONDS = 1.1;
const MOST_MISSILES = 6;

function allOf(fate: MissileFlight["fates"][number], missiles: number): MissileFlight["fates"] {
  return Array.from({ length: Math.min(missiles, MOST_MISSILES) }, () => fate);
}

function isJamming({ code, throws }: BattleEvent): boolean {
  return code === "ecm" && throws?.[0]?.outcome === "jammed";
}

export class Salvos {
  /** Those that the step took off the map, and that no event has accounted for yet. */
  readonly #spent: Salvo[];

  constructor(private readonly step: SeenStep) {
    const left = new Set(step.after.salvos.map(({ id }) => id));
    this.#spent = step.before.salvos.filter(({ id }) => !left.has(id));
  }

  /** Every flight that ends in this turn, all at once. */
  cues(part: TurnPart, at: number): Cue[] {
    const ends = part.events.flatMap((event): Cue[] => {
      if (event.code === "missileStrike") return this.#attack(part, event, event.ship, event.target, at);
      if (isJamming(event)) return this.#attack(part, event, event.target, event.ship, at);
      return event.code.startsWith("salvoLost.") ? this.#loss(event, at) : [];
    });
    return part.turn === this.#lastFlightTurn() ? [...this.#flights(part, at), ...ends] : ends;
  }

  #lastFlightTurn(): number {
    const { before, after } = this.step;
    const isEarly = ["orders", "initiative", "move", "ordnance"].includes(after.phase);
    return Math.max(before.turn, after.turn - Number(isEarly));
  }

  #take(ship: ShipId | undefined, target: ShipId | undefined, missiles: number): Salvo | undefined {
    const index = this.#spent.findIndex(
      (each) => each.ship === ship && each.target === (target ?? each.target) && each.mounts * each.count === missiles,
    );
    return index < 0 ? undefined : this.#spent.splice(index, 1)[0];
  }

  /** Where a salvo that was launched in this step set out. */
  #origin({ where, turn }: TurnPart, ship: ShipId | undefined): Cell | null {
    const launch = this.step.events.findLast(
      (each) => each.code === "launch" && each.ship === ship && each.turn <= turn,
    );
    return launch ? where.cell(ship, launch.turn) : null;
  }

  #flights(part: TurnPart, at: number): Cue[] {
    const earlier = new Map(this.step.before.salvos.map((salvo) => [salvo.id, salvo]));
    return this.step.after.salvos.flatMap((salvo): Cue[] => {
      const { id, ship, mounts, count, cell, flown } = salvo;
      const was = earlier.get(id);
      const from = was?.cell ?? this.#origin(part, ship);
      if (!from || flown === (was?.flown ?? 0) || sameCell(from, cell)) return [];
      const flight = { from, to: cell, target: null, fates: allOf("flies", mounts * count), opposed: false };
      return [{ kind: "missiles", at, lasts: FLIGHT_SECONDS, salvo: id, missile: missileOf(salvo), ...flight }];
    });
  }

  #attack(part: TurnPart, event: BattleEvent, ship: ShipId | undefined, target: ShipId | undefined, at: number): Cue[] {
    const missiles = Number(event.values.missiles);
    const salvo = this.#take(ship, target, missiles);
    const to = part.where.cell(target, part.turn);
    if (target === undefined || !to) return [];
    // A salvo waits in its target's cell while the defenders decide, so its last move is shown again.
    const from = salvo ? (sameCell(salvo.cell, to) ? minus(to, salvo.vector) : salvo.cell) : this.#origin(part, ship);
    const [counts, lands] = [countShots([event]), at + FLIGHT_SECONDS];
    const blow: Cue[] = isJamming(event)
      ? [{ kind: "caption", at: lands, lasts: 0, ship: target, cell: to, text: word("spectacle.jammed"), tone: "dim" }]
      : struckCues(part, { ship: target, from, counts, results: event.results ?? [] }, lands);
    if (!from) return blow;
    const fates = isJamming(event) ? allOf("lost", missiles) : sampled(counts, Math.min(missiles, MOST_MISSILES));
    const flight = { missile: appearanceIn(event), from, to, target, fates, opposed: isOpposed(event) };
    return [{ kind: "missiles", at, lasts: FLIGHT_SECONDS, salvo: salvo?.id ?? null, ...flight }, ...blow];
  }

  #loss({ ship, values }: BattleEvent, at: number): Cue[] {
    const missiles = Number(values.missiles);
    const salvo = this.#take(ship, undefined, missiles);
    if (!salvo) return [];
    const { id, cell, vector } = salvo;
    const flight = { from: cell, to: plus(cell, vector), target: null, fates: allOf("lost", missiles), opposed: false };
    return [{ kind: "missiles", at, lasts: FLIGHT_SECONDS, salvo: id, missile: missileOf(salvo), ...flight }];
  }
}
