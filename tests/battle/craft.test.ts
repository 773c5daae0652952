import { expect, test } from "vitest";
import { authorityFor } from "../../src/battle/apply.ts";
import { fateOf } from "../../src/battle/reports/recap.ts";
import { awaited } from "../../src/battle/turn/waiting.ts";
import { eventsFor, view } from "../../src/battle/view.ts";
import { newMount } from "../../src/rules/ship/new-ship.ts";
import { at, extra, staged } from "../support/staging.ts";

const LAUNCH = { type: "launchCraft", ship: "a", craft: "boat" };
const DOCK = { type: "dockCraft", ship: "boat" };

function carrying({ a, ...setup } = {}) {
  return staged({ ...setup, a: { vector: at(1), ...a }, more: [extra("boat", "a", at(0), { carrier: "a" })] });
}

const onTurn = (table, turn) => table.until((state) => state.turn === turn);
const seenBy = ({ state }, side) => view(state, side).order.includes("boat");

test("a craft aboard is known to its own side alone, and shares its carrier's fate", () => {
  const table = carrying();
  expect([seenBy(table, "a"), seenBy(table, "b"), fateOf(table.state, "boat")]).toEqual([true, false, "aboard"]);
  expect(fateOf(table.do({ type: "surrender", ship: "a" }).state, "boat")).toBe("surrendered");
});

test("it changes sides with its carrier, launched or not, unless it has gone its own way", () => {
  const defect = { type: "changeSide", ship: "a", side: "b" };
  const parted = { type: "changeSide", ship: "boat", side: "c", name: "Mutineers" };
  const sideAfter = (...commands) =>
    commands.reduce((table, each) => table.do(each), carrying()).state.vessels.boat.side;
  expect([sideAfter(defect), sideAfter(LAUNCH, defect), sideAfter(LAUNCH, parted, defect)]).toEqual(["b", "b", "c"]);
});

test("it is launched by the carrier's captain or pilot, where the carrier is, and moves with it", () => {
  const table = onTurn(carrying(), 3).goOf("a", "move");
  expect(authorityFor(table.state, LAUNCH)).toMatchObject({ ship: "a", stations: ["captain", "pilot"] });
  expect(table.do(LAUNCH).state.vessels.boat).toMatchObject({ status: "active", cell: at(2), vector: at(1) });
  expect(awaited(table.state)).toContainEqual({ ship: "boat", station: "pilot", action: "move" });
  expect(seenBy(table, "b")).toBe(true);
  expect(onTurn(table, 4).state.vessels.boat.cell).toEqual(at(3));
});

test("launched after the carrier has moved, it does not move again but may fire", () => {
  const table = carrying().goOf("a", "fire").do(LAUNCH);
  expect(table.refusal({ type: "fire", ship: "boat", target: "b" })).toBeUndefined();
  expect(onTurn(table, 2).state.vessels.boat.cell).toEqual(at(1));
});

test("the GM brings it in where its carrier is by now", () => {
  const { vessels } = onTurn(carrying(), 3).do({ type: "addShip", ship: "boat" }).state;
  expect(vessels.boat).toMatchObject({ cell: at(2), vector: at(1) });
});

test("a launch needs the craft aboard that ship, and a carrier that is fighting and not surprised", () => {
  expect(carrying().refusal({ ...LAUNCH, ship: "b" })).toBe("notAboardCarrier");
  expect(carrying().do(LAUNCH).refusal(LAUNCH)).toBe("notAboardCarrier");
  expect(carrying({ a: { surprised: true } }).refusal(LAUNCH)).toBe("surprised");
  expect(carrying().do({ type: "surrender", ship: "a" }).refusal(LAUNCH)).toBe("outOfFight");
});

test("it docks from the carrier's cell and vector, and launches or docks once a turn", () => {
  const table = carrying().do(LAUNCH);
  expect([table.refusal(DOCK), table.refusal({ ...DOCK, ship: "b" })]).toEqual(["craftSpent", "noCarrier"]);
  onTurn(table, 2);
  expect(table.do({ type: "place", ship: "boat", vector: at(2) }).refusal(DOCK)).toBe("notMatched");
  table.do({ type: "place", ship: "boat", vector: at(1) }).do(DOCK);
  expect([fateOf(table.state, "boat"), seenBy(table, "b"), table.refusal(LAUNCH)]).toEqual([
    "aboard",
    false,
    "craftSpent",
  ]);
  expect(onTurn(table, 3).refusal(LAUNCH)).toBeUndefined();
});

test("it cannot dock by moving into the cell that its carrier is about to leave", () => {
  const table = onTurn(carrying().do(LAUNCH), 2).goOf("boat", "move");
  table.do({ type: "place", ship: "boat", cell: at(0) }).do({ type: "move", ship: "boat" });
  expect(table.state.vessels.boat.cell).toEqual(table.state.vessels.a.cell);
  expect(table.refusal(DOCK)).toBe("notMatched");
});

test("docking shakes off the missiles and the aim of its enemies", () => {
  const b = { cell: at(40), target: "boat", sheet: { mounts: [newMount("rack", { weapons: { missileRack: 1 } })] } };
  const table = onTurn(carrying({ b }).do(LAUNCH), 2);
  expect(table.state.salvos).toMatchObject([{ target: "boat" }]);
  const { salvos, vessels } = table.do(DOCK).state;
  expect([salvos, vessels.b.target]).toEqual([[], null]);
});

test.each([
  ["spotted", true],
  [undefined, false],
])("in a hunt, the launch from a carrier that is %s is seen: %s", (known, isSeen) => {
  const table = carrying({ switches: { hiddenMovement: true }, a: { known } }).do(LAUNCH);
  const heard = eventsFor(table.state, "b", table.events).some(({ code }) => code === "craftLaunched");
  expect([seenBy(table, "b"), heard]).toEqual([isSeen, isSeen]);
});

test("in a hunt, a craft that is spotted does not name its hidden carrier", () => {
  const table = carrying({ switches: { hiddenMovement: true } }).do(LAUNCH);
  table.do({ type: "setSpotted", ship: "boat", spotted: true });
  expect(view(table.state, "b").vessels.boat.carrier).toBeNull();
});
