// A battle as a release with fewer fields would have stored it: only those that have no default.

function pick(record, keys: string) {
  return Object.fromEntries(keys.split(" ").map((key) => [key, record[key]]));
}

function each(record, strip) {
  return Object.fromEntries(Object.entries(record).map(([id, value]) => [id, strip(value)]));
}

export function strippedVessel(vessel) {
  return pick(vessel, "id side cell loaded");
}

export function strippedSalvo(salvo) {
  return pick(salvo, "id ship side mount count target cell vector flown");
}

/** A switch that is on stays, as its rule was there when the battle was stored. */
export function strippedBattle(battle) {
  const { hunt, pending, switches, vessels } = battle;
  return {
    ...pick(battle, "format sides turn phase order queue"),
    switches: Object.fromEntries(Object.entries(switches).filter(([, on]) => on === true)),
    vessels: each(vessels, strippedVessel),
    ...(pending.length > 0 && { pending }),
    ...(battle.loose && { loose: true }),
    ...(hunt && { hunt: { ...pick(hunt, "center radius lastTurn sunFactor"), intel: each(hunt.intel, () => ({})) } }),
  };
}
