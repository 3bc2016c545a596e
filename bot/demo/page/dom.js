// Making elements. A string always becomes text, and never markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string | false | null)[]} children
 */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  for (const child of children) if (child) element.append(child);
  return element;
}

/** @param {string} label @param {() => void} onclick */
export function button(label, onclick, className = "") {
  return make("button", { type: "button", onclick, className }, label);
}

/**
 * @template {Element} Found
 * @param {string} selector
 * @param {new () => Found} type
 * @param {ParentNode} within
 */
export function find(selector, type, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`The page has no ${selector}`);
  return found;
}

/** @param {Named[]} choices */
export function options(choices) {
  return choices.map(({ id, name }) => make("option", { value: id }, name));
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Fill an element again only if its facts have changed, and keep the keyboard's place in it.
 * @param {HTMLElement} element
 * @param {unknown} facts
 * @param {() => (Node | false | null)[]} draw
 */
export function update(element, facts, draw) {
  const text = JSON.stringify(facts);
  if (drawnFrom.get(element) === text) return;
  drawnFrom.set(element, text);
  const before = [...element.querySelectorAll("button")];
  const place = before.findIndex((it) => it === document.activeElement);
  const hadFocus = element.contains(document.activeElement);
  element.replaceChildren(...draw().filter((it) => it instanceof Node));
  if (!hadFocus) return;
  const after = [...element.querySelectorAll("button")];
  const next = [after[place], ...after.filter((it) => it.matches(".row > *"))].find((it) => it && !it.disabled);
  element.tabIndex = -1;
  // A button that was only the nearest mustn't take an Enter that was meant for another.
  (next && (next === after[place] || place < 0) ? next : element).focus({ preventScroll: true });
}

/** Say something for a few seconds. @param {string} text @param {() => void} [onclick] */
export function notify(text, onclick = () => {}) {
  const notice = button(text, () => { notice.remove(); onclick(); }, "notice");
  find("#notices", HTMLElement).replaceChildren(notice);
  setTimeout(() => notice.remove(), 5000);
}

/** @param {string} title @param {(close: () => void) => Node} draw */
export function ask(title, draw) {
  const dialog = find("#question", HTMLDialogElement);
  const close = () => dialog.close();
  const body = make("div", { className: "stack" }, draw(close), button("Cancel", close));
  dialog.replaceChildren(make("h2", { id: "question-title" }, title), body);
  dialog.showModal();
}
