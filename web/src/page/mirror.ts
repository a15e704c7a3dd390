// The mirror puts a real, transparent element over each control that the canvas draws, to take the focus and presses.
import { core } from "../bridge/core.ts";
import type { Control, MirrorReport } from "../bridge/reports.ts";
import { app, element, place, setAttribute, setText } from "../browser/dom.ts";
import { panes, reported } from "./panes.ts";
import { box as pasteBox } from "./paste-box.ts";
import { showWords } from "./words.ts";

export function controlOf(target: EventTarget | null): HTMLElement | null {
  return target instanceof Element ? target.closest<HTMLElement>("[data-control]") : null;
}

const leastHeightShown = 14;

export const layer: HTMLElement = element("div", { id: "mirror" });
const elements = new Map<string, HTMLElement>();
/** This is the title of the open sheet, which the mirror presents as a dialog. It is empty while none is open. */
let sheetTitle = "";
/** This control had the focus before a sheet opened, and gets it back afterwards. */
let sheetOpener = "";

function textField(id: string, isEntry: boolean): HTMLInputElement {
  const field = element("input", {
    type: "text",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  field.toggleAttribute("data-entry", isEntry);
  let edited = false;
  const submit = (ended: boolean): boolean => {
    edited = false;
    return core.enter(id, field.value.normalize(), ended);
  };
  field.oninput = () => {
    edited = true;
    // An answer goes into the link as it is typed, so that a reload keeps it.
    if (isEntry) submit(false);
  };
  // An answer is mended, where a move's number is typed anew.
  field.onfocus = () => {
    if (!isEntry) field.select();
  };
  // In WebKit, the release of the click that gave the focus would undo that selection.
  field.onmousedown = () => {
    const focusing = document.activeElement !== field;
    field.onmouseup = (event) => {
      if (focusing) event.preventDefault();
    };
  };
  // A phone's keyboard may close with no Enter.
  field.onblur = () => {
    if (edited && field.value.trim() !== "") submit(false);
  };
  field.onkeydown = (event) => {
    if (event.key === "Escape") {
      edited = false;
      app.focus();
    } else if (event.key === "Enter") {
      const isTaken = submit(true);
      // A bad entry stays in the field, to be mended.
      if (isTaken) app.focus();
    }
  };
  return field;
}

const makerOfRole: Record<string, (id: string) => HTMLElement> = {
  shortcut: () => element("button", { tabindex: "-1" }),
  peg: () => element("button", { "data-peg": "" }),
  slider: () => element("div", { role: "slider", tabindex: "0", "aria-valuemin": "0" }),
  field: (id) => textField(id, false),
  entry: (id) => textField(id, true),
  area: () => pasteBox,
  pane: (id) => panes[id as keyof typeof panes],
  scroller: () => element("div", { role: "group", tabindex: "0" }),
  surface: () => element("div", { role: "application", tabindex: "0" }),
  progress: () => element("div", { role: "progressbar" }),
  words: () => element("div", { "aria-hidden": "true", dir: "auto", "data-words": "" }),
};

function create({ id, role, scrolled }: Control): HTMLElement {
  const made = makerOfRole[role]?.(id) ?? element("button");
  if (scrolled) made.dataset.scrolled = "";
  made.dataset.control = id;
  elements.set(id, made);
  return made;
}

/** With `quiet`, values that a screen reader would speak are left as they are. */
function describe(target: HTMLElement, control: Control, quiet: boolean): void {
  place(target, control.box);
  // A field that has scrolled out of its panel would still show its own padding and border.
  target.toggleAttribute("data-out-of-sight", control.box[3] < leastHeightShown);
  if (control.role === "words") {
    setAttribute(target, "data-words", control.faint ? "faint" : "");
    // A lesson's title may have formulas.
    if (control.id.startsWith("lesson-") && reported.step) showWords(target, reported.step.title);
    else setText(target, control.name);
    return;
  }
  if (control.role === "area") setAttribute(target, "placeholder", control.name);
  setAttribute(target, "aria-label", control.name);
  setAttribute(target, "title", control.tip ? control.name : undefined);
  setAttribute(target, "aria-pressed", control.pressed);
  setAttribute(target, "aria-disabled", control.disabled);
  if (target instanceof HTMLInputElement && document.activeElement !== target) target.value = control.valueText;
  if (control.role === "progress") setAttribute(target, "aria-valuenow", control.value);
  if (control.role !== "slider" || (quiet && document.activeElement === target)) return;
  setAttribute(target, "aria-valuemax", control.most);
  setAttribute(target, "aria-valuenow", control.value);
  setAttribute(target, "aria-valuetext", control.valueText);
}

export function focus(id: string): void {
  elements.get(id)?.focus({ preventScroll: true });
}

layer.addEventListener("focusin", ({ target }) => core.focusOn(controlOf(target)?.dataset.control ?? ""));
layer.addEventListener("focusout", () => core.focusOn(""));

/** Makes, updates and removes elements until there is one for each control, in the controls' order. */
function matchElements({ controls, playing }: MirrorReport): void {
  const wanted = new Set(controls.map((control) => control.id));
  for (const [id, stale] of elements) {
    if (wanted.has(id)) continue;
    stale.remove();
    elements.delete(id);
  }
  // Elements that stay are not moved, or they would lose the focus.
  let next = layer.firstChild;
  for (const control of controls) {
    const target = elements.get(control.id) ?? create(control);
    if (target === next) next = target.nextSibling;
    else layer.insertBefore(target, next);
    describe(target, control, playing);
  }
}

function changeSheet(title: string, focused: string): void {
  if (!sheetTitle) sheetOpener = focused;
  sheetTitle = title;
  setAttribute(layer, "role", title ? "dialog" : undefined);
  setAttribute(layer, "aria-label", title || undefined);
  setAttribute(layer, "aria-modal", title ? true : undefined);
  focus(title ? "close" : sheetOpener);
}

export function layOut(report: MirrorReport): void {
  const focused = controlOf(document.activeElement)?.dataset.control ?? "";
  const wasInScroller = elements.get(focused)?.dataset.scrolled !== undefined;
  const isFocusedGone = focused !== "" && !report.controls.some((control) => control.id === focused);
  if (isFocusedGone) app.focus({ preventScroll: true });
  const hadNameField = elements.has("name");
  matchElements(report);
  // A name that is typed at once must not be taken for commands. A frame takes no focus from its host.
  if (!hadNameField && (parent === window || document.hasFocus())) focus("name");
  setAttribute(layer, "data-scrolls", report.scrolls);
  setAttribute(layer, "style", `--type:${report.typeSize}px`);
  app.style.cursor = app.classList.contains("resting") ? "none" : report.cursor;

  if (report.dialog !== sheetTitle) changeSheet(report.dialog, focused);
  else if (isFocusedGone && wasInScroller) focus(sheetTitle ? "sheet" : "panel");
}
