import { deflateRawSync, inflateRawSync } from "node:zlib";
import { expect, test } from "vitest";
import { FORMAT } from "../../src/exchange/foundry-data/format.ts";
import { decodeStored, encodeStored } from "../../src/foundry/session/storage/codec.ts";

const FLEET = { ships: Array.from({ length: 3000 }, (_, index) => ({ name: `Étoile 星 ${index}`, hull: index % 7 })) };
const key = () => btoa("k".repeat(32));
const decode = (stored: object) => decodeStored(JSON.stringify(stored), "battle", key);
const refusedAs = (code: string) => expect.objectContaining({ refusal: expect.objectContaining({ code }) });

test("a small state is stored as readable JSON", () => {
  expect(JSON.parse(encodeStored({ turn: 1 }, key))).toEqual({ format: FORMAT, value: { turn: 1 } });
});

test("a large state is stored as DEFLATE that zlib reads, and what zlib writes is read", () => {
  const text = encodeStored(FLEET, key);
  expect(text.length).toBeLessThan(JSON.stringify(FLEET).length / 4);
  expect(JSON.parse(String(inflateRawSync(Buffer.from(JSON.parse(text).deflated, "base64"))))).toEqual(FLEET);
  expect(decode({ format: FORMAT, deflated: deflateRawSync(JSON.stringify(FLEET)).toString("base64") })).toEqual(FLEET);
});

test("a large state that an earlier release stored as plain JSON opens", () => {
  expect(decode({ format: 1, value: FLEET })).toEqual(FLEET);
});

test("a compressed state that is cut short, or from a newer release, is refused", () => {
  const stored = JSON.parse(encodeStored(FLEET, key));
  expect(() => decode({ ...stored, deflated: stored.deflated.slice(0, 400) })).toThrow(refusedAs("unreadable"));
  expect(() => decode({ ...stored, format: FORMAT + 1 })).toThrow(refusedAs("newerFormat"));
});

test("a large sealed state is only in its box, whose length does not tell how much of it repeats", () => {
  const sealed = (value) => JSON.parse(encodeStored(value, key, { seal: "seal" }));
  const repeated = { name: "x".repeat(Buffer.byteLength(JSON.stringify(FLEET)) - '{"name":""}'.length) };
  expect(Object.keys(sealed(FLEET))).toEqual(["format", "seal", "box"]);
  expect(sealed(repeated).box).toHaveLength(sealed(FLEET).box.length);
  expect(decode(sealed(FLEET))).toEqual(FLEET);
});
