import { expect, test } from "vitest";
import { decrypt, encrypt, keyFrom } from "../../src/foundry/session/storage/seal.ts";

const { seal, key } = keyFrom("café at midnight");
const SECRET = JSON.stringify({ name: "Fox 🦊", cell: { x: 13, y: 7 } });

test("the passphrase gives back the key, however its accents were typed, and no other does", () => {
  expect(keyFrom("cafe\u0301 at midnight ", seal)).toEqual({ seal, key });
  expect(keyFrom("cafe at midnight", seal).seal).not.toBe(seal);
  expect(keyFrom("café at midnight").key).not.toBe(key);
});

test("a box opens to what was put in, and shows neither sameness nor a small change of length", () => {
  const [one, again, longer] = [SECRET, SECRET, SECRET.repeat(9)].map((text) => encrypt(key, text));
  expect(decrypt(key, one)).toBe(SECRET);
  expect(again).not.toBe(one);
  expect(longer).toHaveLength(one.length);
});

test("a changed box or another key is refused", () => {
  const box = encrypt(key, SECRET);
  const changed = box.slice(0, 40) + (box[40] === "A" ? "B" : "A") + box.slice(41);
  expect(() => decrypt(key, changed)).toThrow();
  expect(() => decrypt(btoa("k".repeat(32)), box)).toThrow();
});
