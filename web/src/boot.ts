// The first script: it shows the poster, and holds calls and messages until the core has arrived.
import { addressQuery, coarsePointer, darkScheme } from "./environment.ts";
import { unpack } from "./payload.ts";
import type { Api } from "./types.ts";

interface PosterExports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  allocate(size: number): number;
  poster(...values: (number | boolean)[]): number;
}

const app = document.getElementById("app") as HTMLElement;
const loading = document.getElementById("loading") as HTMLElement;
const earlyMessages: MessageEvent[] = [];
const earlyCalls: ((api: Api) => void)[] = [];
const asked = addressQuery().match(/lang=([a-z]+)/i)?.[1] ?? "";
let language = [asked, ...navigator.languages]
  .map((tag) => tag.toLowerCase().replace(/-.*/, ""))
  .find((code) => Object.hasOwn(BOOT_SENTENCES, code));
let finished = false;
let resolveReady: () => void;
let rejectReady: (error: Error) => void;

/** The only sentences outside the core, which may never come. */
function say(english: string): string {
  return BOOT_SENTENCES[language ?? ""]?.[english] ?? english;
}

function fail(reason: string): void {
  if (app.querySelector("p.failure")) return;
  const message = document.createElement("p");
  message.className = "failure";
  message.setAttribute("role", "alert");
  message.textContent = reason;
  loading.remove();
  app.append(message);
  rejectReady(new Error(message.textContent));
}

function notYet(): never {
  throw new Error("Wait for hanoi.ready first.");
}

async function showPoster(module: Promise<WebAssembly.Module>): Promise<void> {
  // It imports only what a failure would call.
  const imports = new Proxy({}, { get: () => new Proxy({}, { get: () => notYet }) });
  const wasm = new WebAssembly.Instance(await module, imports).exports as unknown as PosterExports;
  if (finished || innerWidth === 0 || innerHeight === 0) return;
  wasm._initialize();
  const memory = new Uint8Array(wasm.memory.buffer);
  const pass = (text: string): number => {
    const bytes = new TextEncoder().encode(`${text}\0`);
    const at = wasm.allocate(bytes.length);
    memory.set(bytes, at);
    return at;
  };
  const texts = [pass(addressQuery()), pass(navigator.languages.join())];
  const start = wasm.poster(...texts, innerWidth, innerHeight, coarsePointer.matches, darkScheme.matches);
  const reply = new TextDecoder().decode(memory.subarray(start, memory.indexOf(0, start)));
  language = reply.slice(0, reply.indexOf(" "));
  (app.querySelector("[data-poster]") as HTMLElement).innerHTML = reply.slice(language.length + 1);
  document.documentElement.lang = language;
  loading.ariaLabel = say("Loading");
}

const ready = new Promise<void>((resolve, reject) => {
  resolveReady = resolve;
  rejectReady = reject;
});
// The page shows the failure itself; only a script that waits needs the rejection.
ready.catch(() => {});

window.hanoi = {
  ready,
  open: (query) => void earlyCalls.push((api) => api.open(query)),
  command: (name) => void earlyCalls.push((api) => api.command(name)),
  export: (...options) => ready.then(() => window.hanoi.export(...options)),
  link: notYet,
  state: notYet,
};

const keepMessage = (event: MessageEvent): void => void earlyMessages.push(event);
addEventListener("message", keepMessage);

window.hanoiBoot = {
  takeOver() {
    removeEventListener("message", keepMessage);
    return earlyMessages;
  },
  finish(api) {
    finished = true;
    loading.remove();
    Object.assign(window.hanoi, api);
    // Queued first, so that whoever waits for `ready` sees their effect; apart, so that one that throws stops no other.
    for (const call of earlyCalls) queueMicrotask(() => call(api));
    resolveReady();
  },
  fail: (error) => fail(`${say("The page has stopped working. Reload it. The reason:")} ${error}`),
};

// The last script takes hanoiBoot away, so one that is still here was cut off.
document.addEventListener("readystatechange", () => {
  if (window.hanoiBoot) fail(say("The page did not download completely. Check the connection and reload it."));
});

if (typeof WebAssembly === "undefined" || typeof DecompressionStream === "undefined") {
  fail(say("This browser is too old, or has WebAssembly turned off. Try a current Chrome, Firefox or Safari."));
} else {
  const module = unpack(POSTER_WASM).then((bytes) => new WebAssembly.Module(bytes));
  // Without its poster the page still comes; a real fault shows when the core starts.
  const draw = (): void => void (finished || showPoster(module).catch(() => {}));
  draw();
  addEventListener("resize", draw);
}
