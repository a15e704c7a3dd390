// The C++ core, as typed functions. src/platform/bridge.cpp is the other side.
import create, { type Module } from "hanoi-core";
import { bounded } from "./environment.ts";
import { unpack } from "./payload.ts";
import type { MirrorReport, PageReport, PublicState, ShareReport, SpokenBlock } from "./types.ts";

export const Phase = { move: 0, down: 1, up: 2, leave: 3 } as const;
export const FigureFormat = { svg: 0, tikz: 1, png: 2 } as const;

type Argument = string | number | boolean;

function bind(module: Module, fonts: [ArrayBuffer, ArrayBuffer]) {
  const call = (name: string, returns: string | null, values: Argument[]): unknown =>
    module.ccall(
      name,
      returns,
      values.map((value) => typeof value),
      values.map((value) => (typeof value === "string" ? bounded(value) : value)),
    );
  const run = (name: string, ...values: Argument[]): void => void call(name, null, values);
  const ask = (name: string, ...values: Argument[]): boolean => call(name, "boolean", values) as boolean;
  const text = (name: string, ...values: Argument[]): string => call(name, "string", values) as string;

  run(
    "start",
    ...fonts.flatMap((font) => {
      const at = call("allocate", "number", [font.byteLength]) as number;
      module.HEAPU8.set(new Uint8Array(font), at);
      return [at, font.byteLength];
    }),
  );

  return {
    fonts,
    setEnvironment: (russian: boolean, dark: boolean, still: boolean): void =>
      run("setEnvironment", russian, dark, still),
    resize: (width: number, height: number, ratio: number, touch: boolean): void =>
      run("resize", width, height, ratio, touch),
    openWindow(canvas: HTMLCanvasElement): boolean {
      module.canvas = canvas;
      return ask("openWindow");
    },
    closeWindow: (): void => run("closeWindow"),
    open: (link: string): void => run("openLink", link),
    goTo: (entry: string): void => run("goTo", entry),
    command: (name: string): boolean => ask("command", name),
    point: (x: number, y: number, phase: number, touch: boolean, cancelled = false): void =>
      run("point", x, y, phase, touch, cancelled),
    press: (id: string): void => run("press", id),
    focusOn: (id: string): void => run("focusOn", id),
    key: (code: string, shift: boolean, control: boolean): boolean => ask("key", code, shift, control),
    wheel: (x: number, y: number, scrollX: number, scrollY: number, pinch?: number): boolean =>
      ask("wheel", x, y, scrollX, scrollY, pinch ?? 1, pinch !== undefined),
    frame: (seconds: number): boolean => ask("frame", seconds),
    takeRequest: (): string => text("takeRequest"),
    state: (): PublicState => JSON.parse(text("stateJson")),
    page: (): PageReport => JSON.parse(text("pageJson")),
    mirror: (): MirrorReport => JSON.parse(text("mirrorJson")),
    share: (page: string): ShareReport => JSON.parse(text("shareJson", page)),
    document: (): SpokenBlock[] => JSON.parse(text("documentJson")),
    position: (): string => text("positionText"),
    frameSvg: (): string => text("frameSvg"),
    figure: (format: number, positions: number): string => text("figure", format, positions),
    csvLink: (): string => text("csvLink"),
    csvProblem: (): string => text("csvProblem"),
    csvPart: (link: string, first: number, count: number): string => text("csvPart", link, first, count),
  };
}

export type Core = ReturnType<typeof bind>;

function takePayload(id: string): Promise<ArrayBuffer> {
  const holder = document.getElementById(id);
  holder?.remove();
  return unpack(holder?.textContent ?? "");
}

export async function loadCore(): Promise<Core> {
  const [wasm, ...fonts] = await Promise.all([
    takePayload("core-wasm"),
    takePayload("regular-font"),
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
  for (const [index, font] of fonts.entries()) {
    document.fonts.add(new FontFace("Hanoi Sans", font, { weight: index === 0 ? "400" : "600" }));
  }
  return core;
}
