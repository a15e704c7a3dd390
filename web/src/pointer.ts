// Mouse, fingers and wheel. Drags go to Dear ImGui; a button's press is its element's own click.
import { core, Phase } from "./core.ts";
import { app } from "./dom.ts";
import { changed, redraw } from "./loop.ts";
import { controlOf } from "./mirror.ts";

const pixelsInLine = 32;
const distance = (a: MouseEvent, b: MouseEvent): number => Math.hypot(a.x - b.x, a.y - b.y);
const isTouch = (event: PointerEvent): boolean => event.pointerType !== "mouse";

export function listenToPointers(): void {
  const pointers = new Map<number, PointerEvent>();
  let press: PointerEvent | undefined;
  let dragged = false;
  let pressedAt = 0;

  const isNative = (event: Event): boolean =>
    event.target instanceof Element && event.target.closest("input, textarea, #notices, .failure") !== null;

  function release(at: PointerEvent, cancelled: boolean): void {
    if (!press) return;
    const touch = isTouch(press);
    press = undefined;
    dragged = core.point(at.x, at.y, Phase.up, touch, cancelled) || cancelled;
    if (touch) core.point(0, 0, Phase.leave, touch);
    changed();
  }

  function pinch(now: PointerEvent, before: PointerEvent): void {
    const other = [...pointers].find(([id]) => id !== now.pointerId)?.[1];
    if (!other) return;
    const factor = Math.max(distance(now, other), 8) / Math.max(distance(before, other), 8);
    core.wheel((now.x + other.x) / 2, (now.y + other.y) / 2, (before.x - now.x) / 2, (before.y - now.y) / 2, factor);
    changed();
  }

  app.addEventListener("pointerdown", (event) => {
    dragged = false;
    pressedAt = event.y;
    if (event.button !== 0 || isNative(event)) return;
    if (event.isPrimary) pointers.clear();
    pointers.set(event.pointerId, event);
    release(press ?? event, true);
    if (pointers.size > 1) return;
    press = event;
    core.point(press.x, press.y, Phase.down, isTouch(press));
    // Focus that stayed on a clicked button would turn the next Space into another click.
    app.focus({ preventScroll: true });
    changed();
  });

  app.addEventListener("mousedown", (event) => isNative(event) || event.preventDefault());

  // On the window, so that a drag which leaves the page at once is still seen.
  addEventListener("pointermove", (event) => {
    const before = pointers.get(event.pointerId);
    if (before) pointers.set(event.pointerId, event);
    if (before && pointers.size > 1) return pinch(event, before);
    const pressing = press?.pointerId === event.pointerId;
    if (press && pressing && event.buttons === 0) return release(before ?? press, true);
    if (!pressing && (press || event.pointerType === "touch" || !app.contains(event.target as Node))) return;
    // Only once it is a drag: a captured pointer's click would not reach its button.
    if (core.point(event.clientX, event.clientY, Phase.move, isTouch(event)) && pressing)
      app.setPointerCapture(event.pointerId);
    redraw();
  });

  for (const type of ["pointerup", "pointercancel"] as const) {
    addEventListener(type, (event) => {
      const cancelled = type === "pointercancel";
      const last = pointers.get(event.pointerId);
      pointers.delete(event.pointerId);
      if (press?.pointerId === event.pointerId) release(cancelled ? (last ?? press) : event, cancelled);
    });
  }

  // In an embed, a panel keeps only the swipes that it can follow. Safari has no touch-action for one direction.
  function swipe(event: TouchEvent): void {
    const way = (event.touches[0]?.clientY ?? 0) < pressedAt ? "down" : "up";
    const ways = (event.target as Element).closest("[data-scrolled]")?.parentElement?.dataset.scrolls;
    if (event.cancelable && (ways === way || ways === "both")) event.preventDefault();
  }
  app.addEventListener("touchmove", swipe, { passive: false });
  addEventListener("blur", () => press && release(pointers.get(press.pointerId) ?? press, true));

  app.addEventListener("pointerleave", () => {
    if (press) return;
    core.point(0, 0, Phase.leave, false);
    redraw();
  });

  app.addEventListener("click", (event) => {
    const control = controlOf(event.target);
    const byPointer = event.detail > 0;
    if (!(control instanceof HTMLButtonElement) || (byPointer && (dragged || "peg" in control.dataset))) return;
    core.press(control.dataset.control ?? "");
  });

  function wheel(event: WheelEvent): void {
    if (isNative(event)) return;
    const unit = [1, pixelsInLine, innerHeight][event.deltaMode] ?? 1;
    const [x, y] = event.shiftKey && event.deltaX === 0 ? [event.deltaY, 0] : [event.deltaX, event.deltaY];
    // A trackpad's pinch arrives as a wheel with Ctrl held.
    const used = event.ctrlKey
      ? core.wheel(event.clientX, event.clientY, 0, 0, 2 ** Math.max(-0.5, Math.min(0.5, (-y * unit) / 60)))
      : core.wheel(event.clientX, event.clientY, x * unit, y * unit);
    if (!used) return;
    event.preventDefault();
    changed();
  }
  app.addEventListener("wheel", wheel, { passive: false });
}
