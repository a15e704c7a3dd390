// The C++ core, as typed functions. src/platform/bridge.cpp is the other side.
import create, { type Module } from "hanoi-core";
import { XzReadableStream } from "xz-decompress";
import { pageAddress } from "./environment.ts";
import { payloadOf } from "./payload.ts";
import type { Assignment, Effects, Marks, MirrorReport, PublicState } from "./types.ts";

export const Phase = { move: 0, down: 1, up: 2, leave: 3 } as const;
export const FigureFormat = { svg: 0, tikz: 1, png: 2 } as const;

/** In the order of the core's `fonts`. */
export const faces = [
  ["Hanoi Sans", "400"],
  ["Hanoi Mono", "400"],
  ["Hanoi Sans", "600"],
] as const;

type Argument = string | number | bigint | boolean;

function bind(module: Module, fonts: ArrayBuffer[]) {
  function store(bytes: Uint8Array): number {
    const at = module._malloc(bytes.length);
    module.HEAPU8.set(bytes, at);
    return at;
  }

  // Text goes whole, through the heap: the stack that ccall would use is small, and the core sets its own limits.
  function call(name: string, returns: string | null, values: Argument[]): unknown {
    const numbers = values.map((value) =>
      typeof value === "string" ? store(new TextEncoder().encode(`${value.replaceAll("\0", "\uFFFD")}\0`)) : value,
    );
    const result = module.ccall(name, returns, [], numbers);
    for (const [index, at] of numbers.entries()) if (typeof values[index] === "string") module._free(Number(at));
    return result;
  }
  const run = (name: string, ...values: Argument[]): void => void call(name, null, values);
  const ask = (name: string, ...values: Argument[]): boolean => call(name, "boolean", values) as boolean;
  const count = (name: string, ...values: Argument[]): number => call(name, "number", values) as number;
  const text = (name: string, ...values: Argument[]): string => call(name, "string", values) as string;

  run("start", pageAddress(), ...fonts.flatMap((font) => [store(new Uint8Array(font)), font.byteLength]));

  run("stir", Math.floor(Math.random() * 2 ** 31));

  return {
    fonts,
    setEnvironment: (languages: string, dark: boolean, still: boolean): void =>
      run("setEnvironment", languages, dark, still),
    resize: (width: number, height: number, ratio: number, touch: boolean): void =>
      run("resize", width, height, ratio, touch),
    openWindow(canvas: HTMLCanvasElement): boolean {
      module.canvas = canvas;
      return ask("openWindow");
    },
    closeWindow: (): void => run("closeWindow"),
    open: (link: string): void => run("openLink", link),
    openAddress: (link: string): void => run("openAddress", link),
    enter: (field: string, entry: string, submits: boolean): boolean => ask("enter", field, entry, submits),
    work: (): boolean => ask("work"),
    largestListing: count("largestListing"),
    check: (output: string, size: number): void => run("checkText", output, Math.min(size, 2 ** 31)),
    checkedMoves: (): string => text("checkedMoves"),
    seek: (k: string): void => run("seek", BigInt(k)),
    command: (name: string): boolean => ask("command", name),
    showSlide: (showing: boolean): void => run("showSlide", showing),
    wake: (): void => run("wake"),
    point: (x: number, y: number, phase: number, touch: boolean, cancelled = false): boolean =>
      ask("point", x, y, phase, touch, cancelled),
    press: (id: string): void => run("press", id),
    focusOn: (id: string): void => run("focusOn", id),
    key: (key: string, code: string, shift: boolean, control: boolean): boolean =>
      ask("key", key, code, shift, control),
    wheel: (x: number, y: number, scrollX: number, scrollY: number, pinch?: number): boolean =>
      ask("wheel", x, y, scrollX, scrollY, pinch ?? 1, pinch !== undefined),
    frame: (now: number, visible: boolean): boolean => ask("frame", now, visible),
    takeEffects: (now: number): [keyof Effects, unknown][] => JSON.parse(text("takeEffects", now)),
    state: (): PublicState => JSON.parse(text("stateJson")),
    link: (): string => text("currentLink"),
    mirror: (): MirrorReport => JSON.parse(text("mirrorJson")),
    frameSvg: (): string => text("frameSvg"),
    figure: (format: number, positions: number): string => text("figure", format, positions),
    csvProblem: (): string => text("csvProblem"),
    beginCsv: (): number => count("beginCsv"),
    csvPart: (file: number): string => text("csvPart", file),
    csvShare: (file: number): number => count("csvShare", file),
    filmProblem: (): string => text("filmProblem"),
    beginFilm: (): number => count("beginFilm"),
    filmFrames: (film: number): number => count("filmFrames", film),
    filmDelay: (film: number, frame: number): number => count("filmDelay", film, frame),
    filmFrame: (film: number, frame: number): string => text("filmFrame", film, frame),
    answer: (answer: string): void => run("answerTask", answer),
    replay: (link: string, index: number): void => run("replay", link, index),
    marks: (results: string): Marks => JSON.parse(text("marksJson", results)),
    assignment: (query: string): Assignment => JSON.parse(text("assignmentJson", query)),
    gift: (query: string, variants: number): string => text("gift", query, variants),
    openLessonFile: (markdown: string): void => run("openLessonFile", markdown),
    openDraft: (draft: string, step: number): void => run("openDraft", draft, step),
    draft: (draft: string): { link: string; file: string } => JSON.parse(text("draftJson", draft)),
    lessonFile: (markdown: string): { lesson: string; notices: string[] } => JSON.parse(text("fileJson", markdown)),
  };
}

export type Core = ReturnType<typeof bind>;

function takePayload(id: string): Promise<ArrayBuffer> {
  const holder = document.getElementById(id);
  holder?.remove();
  return new Response(new XzReadableStream(payloadOf(holder?.textContent ?? ""))).arrayBuffer();
}

export async function loadCore(): Promise<Core> {
  const [wasm, ...fonts] = await Promise.all([
    takePayload("core-wasm"),
    takePayload("regular-font"),
    takePayload("mono-font"),
    takePayload("bold-font"),
  ]);
  const module = await new Promise<Module>((resolve, reject) => {
    create({
      instantiateWasm(imports, done) {
        WebAssembly.instantiate(wasm, imports).then(({ instance }) => done(instance), reject);
        return {};
      },
    }).then(resolve, reject);
  });
  const core = bind(module, fonts);
  for (const [index, [family, weight]] of faces.entries())
    document.fonts.add(new FontFace(family, fonts[index] as ArrayBuffer, { weight }));
  return core;
}
