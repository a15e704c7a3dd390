import { say } from "./say.ts";

export type Box = [x: number, y: number, width: number, height: number];

export const app = document.getElementById("app") as HTMLElement;

/** Strings among the children become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  // Safari's Tab key passes over a button that has no tab index.
  if (tag === "button") made.tabIndex = 0;
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** Writes only a change, since screen readers may speak every write. */
export function setAttribute(target: Element, name: string, value: string | boolean | undefined): void {
  if (value === undefined) target.removeAttribute(name);
  else if (target.getAttribute(name) !== String(value)) target.setAttribute(name, String(value));
}

export function setText(target: Element, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

export function place(target: HTMLElement, [x, y, width, height]: Box): void {
  setAttribute(target, "style", `left:${x}px;top:${y}px;width:${width}px;height:${height}px`);
}

/** Says whether the input that is about to happen takes the place of all that the field holds. */
export function replacesWholeText(field: HTMLTextAreaElement, { inputType, isTrusted, data }: InputEvent): boolean {
  // The editor makes its own event when it indents or comments the selected lines, which keeps their text.
  if (!isTrusted && data?.trim()) return false;
  const unselected = field.value.slice(0, field.selectionStart) + field.value.slice(field.selectionEnd);
  return !inputType.startsWith("history") && unselected.trim() === "";
}

/** Counts only open dialogs. A closed one stays in the document until its event comes, and a key may come first. */
export function hasDialog(): boolean {
  return document.querySelector("dialog[open]") !== null;
}

/** Shows a modal dialog that removes itself when closed. */
export function showDialog(title: string, ...content: Node[]): HTMLDialogElement {
  const close = action("×", () => dialog.close(), { class: "close", "aria-label": say("Close") });
  const dialog = element(
    "dialog",
    { "aria-label": title },
    element("header", {}, element("h2", {}, title), close),
    ...content,
  );
  dialog.onclose = () => dialog.remove();
  dialog.onpointerdown = ({ target, clientX, clientY }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    const isOutside = clientX < left || clientX > right || clientY < top || clientY > bottom;
    if (target === dialog && isOutside) dialog.close();
  };
  // One that has only just closed still waits for its event, and may have fields with the same ids.
  for (const closed of document.querySelectorAll("dialog:not([open])")) closed.remove();
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function action(
  label: string,
  run: (event: MouseEvent) => unknown,
  attributes: Record<string, string> = {},
): HTMLButtonElement {
  const button = element("button", { class: "action", ...attributes }, label);
  button.onclick = run;
  return button;
}

/** Runs UTF-8 code as an inline script, which a Content-Security-Policy may allow where it forbids `eval`. */
export function runScript(code: BufferSource): void {
  const script = element("script", {}, new TextDecoder().decode(code));
  document.body.append(script);
  script.remove();
}

/** Lets input and painting in. A timer would do, but a hidden tab gets only one a second. */
export function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  });
}
