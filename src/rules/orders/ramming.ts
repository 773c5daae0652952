const DM_PER_SPEED = 2;
const DM_PER_DOUBLING = 2;
/** The rammer takes less damage, since it strikes with its prow and its crew is braced. */
const RAMMER_DM = -2;

/** 1D must reach this to ram a ship that can still thrust. */
export const TO_RAM = 5;

/** What a ship adds to its crash throw in a collision. */
export function collisionDm(speed: number, tons: number, otherTons: number, isRammer: boolean): number {
  return DM_PER_SPEED * speed + Math.round(DM_PER_DOUBLING * Math.log2(otherTons / tons)) + (isRammer ? RAMMER_DM : 0);
}
