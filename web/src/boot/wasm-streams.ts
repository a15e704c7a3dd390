// WebAssembly's code packs an eighth smaller when each kind of operand stands with its like, apart from the opcodes.
// web/tools/split-module.ts takes a module apart into such streams, and this puts it together again, byte for byte.
import type { Bytes } from "../bridge/api.ts";

const opcodes = 0;
const declarations = 1;
const callees = 2;
const constants = 3;
const locals = 4;
const alignments = 5;
const offsets = 6;
const addends = 7;
const floats = 8;
const stored = 9;
const compared = 10;
const factors = 11;
const assigned = 12;
const labels = 13;
/** This stream, the last, is all of the module that comes before and after the functions' bodies. */
export const surroundings = 14;

/** A split module begins with these 32-bit numbers, the last of them once for each stream. */
export type Header = [length: number, bodiesBegin: number, bodiesEnd: number, ...streamBegins: number[]];
export const headerLength = 3 + surroundings + 1;

/** Moves bytes between a module and its streams, in one direction or the other. */
export interface Mover {
  /** Moves the module's next byte, which belongs to this stream, and returns it. */
  move(stream: number): number;
  /** Looks past the number that comes next in the module. */
  opcodeAfterNumber(): number | undefined;
}

function moveNumber(mover: Mover, stream: number): number {
  const byte = mover.move(stream);
  return byte < 128 ? byte : byte - 128 + 128 * moveNumber(mover, stream);
}

/** Constants that are used alike are alike, so the instruction that takes one chooses its stream. */
function streamOfConstant(user = 0): number {
  // What is added or subtracted is most often a place in the stack frame, or its size.
  if (user === 0x6a || user === 0x6b) return addends;
  if (user >= 0x6c) return factors;
  if (user >= 0x45) return compared;
  if (user >= 0x36 && user <= 0x3e) return stored;
  return user === 0x21 || user === 0x22 ? assigned : constants;
}

function moveOperands(mover: Mover, opcode: number): void {
  switch (opcode) {
    case 0x20: // local.get
    case 0x21: // local.set
    case 0x22: // local.tee
      moveNumber(mover, locals);
      break;
    case 0x41: // i32.const
      moveNumber(mover, streamOfConstant(mover.opcodeAfterNumber()));
      break;
    case 0x10: // call
      moveNumber(mover, callees);
      break;
    case 0x43: // f32.const
    case 0x44: // f64.const
      for (let left = opcode === 0x43 ? 4 : 8; left > 0; left--) mover.move(floats);
      break;
    case 0x0e: // br_table
      for (let left = moveNumber(mover, opcodes); left >= 0; left--) moveNumber(mover, labels);
      break;
    case 0x11: // call_indirect
      moveNumber(mover, opcodes);
      moveNumber(mover, opcodes);
      break;
    case 0x02: // block
    case 0x03: // loop
    case 0x04: // if
    case 0x06: // try
    case 0x07: // catch
    case 0x08: // throw
    case 0x09: // rethrow
    case 0x0c: // br
    case 0x0d: // br_if
    case 0x18: // delegate
    case 0x23: // global.get
    case 0x24: // global.set
    case 0x42: // i64.const
    case 0xfc: // a prefix
      moveNumber(mover, opcodes);
      break;
    default:
      // The loads and stores remain. Any other operand is the memory's index, 0, which passes for an opcode.
      if (opcode < 0x28 || opcode > 0x3e) break;
      moveNumber(mover, alignments);
      moveNumber(mover, offsets);
  }
}

/** Moves one function's body, without the length before it. */
export function moveBody(mover: Mover): void {
  for (let left = 2 * moveNumber(mover, declarations); left > 0; left--) moveNumber(mover, declarations);
  for (let depth = 1; depth > 0; ) {
    const opcode = mover.move(opcodes);
    // The body and each block, loop, if and try are closed by an end or a delegate.
    if ((opcode >= 0x02 && opcode <= 0x04) || opcode === 0x06) depth++;
    if (opcode === 0x0b || opcode === 0x18) depth--;
    moveOperands(mover, opcode);
  }
}

/** Writes a number as LEB128. */
export const encoded = (value: number): number[] =>
  value < 128 ? [value] : [(value % 128) + 128, ...encoded(value >> 7)];

export function joinedModule(split: Bytes): Bytes {
  const [length, bodiesBegin, bodiesEnd, ...places] = [...new Uint32Array(split.buffer, 0, headerLength)] as Header;
  const module = new Uint8Array(length);
  const around = split.subarray(places[surroundings]);
  module.set(around.subarray(0, bodiesBegin));
  module.set(around.subarray(bodiesBegin), bodiesEnd);
  let filled = bodiesBegin;
  const mover: Mover = {
    move(stream) {
      const byte = split[(places[stream] as number)++];
      if (byte === undefined) throw new Error("A module is damaged.");
      module[filled++] = byte;
      return byte;
    },
    opcodeAfterNumber: () => split[places[opcodes] as number],
  };
  while (filled < bodiesEnd) {
    const begin = filled;
    moveBody(mover);
    const bodyLength = encoded(filled - begin);
    module.copyWithin(begin + bodyLength.length, begin, filled).set(bodyLength, begin);
    filled += bodyLength.length;
  }
  return module;
}
