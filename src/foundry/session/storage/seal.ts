// Encryption under a passphrase. Many tables play over plain http, which has no `crypto.subtle`.
import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { scrypt } from "@noble/hashes/scrypt.js";
import { fromBase64, toBase64 } from "../../platform/base64.ts";

const SALT_BYTES = 16;
const KEY_BYTES = 32;
const CHECK_BYTES = 8;
const NONCE_BYTES = 24;
/** Players hold the ciphertext, so each guess is made to cost 64 MB. Stored battles depend on these figures. */
const SCRYPT_OPTIONS = { N: 2 ** 16, r: 8, p: 1, dkLen: KEY_BYTES + CHECK_BYTES };
/** Texts are padded to a multiple of this, so that their length says little. */
const BLOCK = 2048;

/** All in base 64. */
export interface Keyed {
  /** Public: the salt, and a check by which the right passphrase is known. */
  readonly seal: string;
  readonly key: string;
}

function randomText(length: number): string {
  return toBase64(crypto.getRandomValues(new Uint8Array(length)));
}

/** For a new seal or, given one, with its salt: the same seal then comes back only for the right passphrase. */
export function keyFrom(passphrase: string, seal = randomText(SALT_BYTES)): Keyed {
  const [salt = ""] = seal.split(".");
  const bytes = scrypt(passphrase.normalize("NFKC").trim(), fromBase64(salt), SCRYPT_OPTIONS);
  return { seal: `${salt}.${toBase64(bytes.slice(KEY_BYTES))}`, key: toBase64(bytes.slice(0, KEY_BYTES)) };
}

export function encrypt(key: string, json: string): string {
  const bytes = new TextEncoder().encode(json);
  const padded = new Uint8Array(Math.ceil(bytes.length / BLOCK) * BLOCK).fill(" ".charCodeAt(0));
  padded.set(bytes);
  const nonce = randomText(NONCE_BYTES);
  return `${nonce}.${toBase64(xchacha20poly1305(fromBase64(key), fromBase64(nonce)).encrypt(padded))}`;
}

/** Throws if the key is wrong or the box has been changed. */
export function decrypt(key: string, box: string): string {
  const [nonce = "", text = ""] = box.split(".");
  return new TextDecoder()
    .decode(xchacha20poly1305(fromBase64(key), fromBase64(nonce)).decrypt(fromBase64(text)))
    .trimEnd();
}
