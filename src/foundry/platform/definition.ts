/** A setting, a request or a signal. Defining one changes nothing, so importing a file never does. */
export interface Definition {
  register(): void;
}

/** Call it during `init`, from the `register…` function of whatever the definitions belong to. */
export function register(...definitions: Definition[]): void {
  for (const definition of definitions) definition.register();
}
