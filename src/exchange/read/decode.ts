// Node 20's own TextDecoder reads the dashes and quotes of Windows-1252 as control characters.
import { TextDecoder } from "@exodus/bytes/encoding-lite.js";
import Encoding from "encoding-japanese";
import { checkSize, Unreadable } from "./reading.ts";

const ESCAPE = 0x1b;
const SPACE = 0x20;
/** How a zip (and so a workbook), a PDF and an RTF file begin. */
const DOCUMENT_START = /^(PK\W\W|%PDF|\{\\rtf)/;

/** The library takes zeros that pad a file's end for UTF-16, and a terminal's color codes for a Japanese encoding. */
function withoutPaddingOrEscapes(bytes: Uint8Array): Uint8Array {
  return bytes.subarray(0, bytes.findLastIndex(Boolean) + 1).map((byte) => (byte === ESCAPE ? SPACE : byte));
}

/** A file's text, however it was saved. */
export function decode(bytes: Uint8Array): string {
  checkSize(bytes.length);
  const encoding = Encoding.detect(withoutPaddingOrEscapes(bytes), ["UTF16LE", "UTF16BE", "UTF8"]) || "windows-1252";
  const text = new TextDecoder(encoding.replace("UTF", "utf-")).decode(bytes).replace(/\0{1,4096}$/, "");
  if (DOCUMENT_START.test(String.fromCharCode(...bytes.subarray(0, 5))) || text.includes("\0"))
    throw new Unreadable("notText");
  return text;
}
