// The postMessage API, and reveal.js's slide events. Only the embedding page is heard or answered.
import type { Api, ExportFormat, ExportOptions, PublicState } from "./types.ts";

export interface Host {
  receive(event: MessageEvent): void;
  announce(state: PublicState, link: string): void;
}

function dispatch(api: Api, method: unknown, [first, second]: unknown[]): unknown {
  switch (method) {
    case "open":
      api.open(first as string);
      return api.state();
    case "command":
      api.command(first as string);
      return api.state();
    case "lesson":
      api.lesson(first as string);
      return api.state();
    case "check":
      return api.check(first as string);
    case "answer":
      api.answer(first as string);
      return api.state();
    case "mark":
      return api.mark(first as string);
    case "settled":
      return api.settled();
    case "link":
      return api.link();
    case "state":
      return api.state();
    case "export":
      return api.export(first as ExportFormat, second as ExportOptions | undefined);
    default:
      throw new TypeError(
        "The method must be open, command, lesson, check, answer, mark, settled, link, state or export.",
      );
  }
}

export function connectHost(api: Api, onSlide: (showing: boolean) => void): Host {
  const framed = parent !== window;
  async function receive({ source, origin, data }: MessageEvent): Promise<void> {
    if (!framed || source !== parent) return;
    if (data === "slide:start" || data === "slide:stop") return onSlide(data === "slide:start");
    if (data?.type !== "hanoi:call") return;
    const answer = (outcome: object): void =>
      parent.postMessage({ type: "hanoi:result", id: data.id, ...outcome }, /^https?:/.test(origin) ? origin : "*");
    try {
      answer({ result: await dispatch(api, data.method, Array.isArray(data.args) ? data.args : []) });
    } catch (error) {
      answer({ error: error instanceof Error ? error.message : String(error) });
    }
  }
  addEventListener("message", receive);
  let type = "hanoi:ready";
  return {
    receive,
    announce(state, link) {
      if (framed) parent.postMessage({ type, state, link }, "*");
      type = "hanoi:change";
    },
  };
}
