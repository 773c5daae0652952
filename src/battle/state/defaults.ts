/** A value for each field but those that are `Always` stored. An optional field needs none. */
export type Defaults<Shape, Always extends keyof Shape = never> = Omit<Shape, Always>;

/** The fields that a record must have besides those that are `Always` stored, in any member of a union. */
export type Added<Shape, Always extends PropertyKey> = Shape extends unknown
  ? Exclude<{ [Key in keyof Shape]-?: undefined extends Shape[Key] ? never : Key }[keyof Shape], Always>
  : never;
