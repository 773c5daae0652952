// Every tab answers a GM's call, so that the self-check can try the socket.
import * as v from "valibot";
import { idOf } from "../../platform/casts.ts";
import { defineSignal } from "../../platform/relay/this-tab.ts";

const WORD = v.picklist(["addressed", "overheard"]);
export const echoes = new Set<string>();
const echo = defineSignal("echo", WORD, (word, from) => echoes.add(`${idOf(from)} ${word}`));
export const call = defineSignal("call", WORD, (word, from) => from.isGM && echo([idOf(from)], word));

export const ECHO_SIGNALS = [echo, call];
