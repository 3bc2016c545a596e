// The box to type in, with its picker of slash commands and their options.

import { act, state } from "./connection.js";
import { button, find, make, options } from "./dom.js";

const BOOLEAN = 5, USER = 6, CHANNEL = 7, ROLE = 8;

export class Composer {
  /** @param {HTMLElement} element @param {() => Channel} channel */
  constructor(element, channel) {
    this.channel = channel;
    this.picker = find(".picker", HTMLElement, element);
    this.input = find("input", HTMLInputElement, element);
    this.input.oninput = () => this.list();
    find("form", HTMLFormElement, element).onsubmit = (event) => {
      event.preventDefault();
      this.submit();
    };
    element.onkeydown = (event) => this.onKey(event);
  }

  /** Those that fit what has been typed, the closest first. */
  matches(typed = this.input.value.slice(1).trim().toLowerCase()) {
    const all = state.commands[this.channel().kind === "dm" ? "dm" : "server"];
    const distance = (/** @type {Command} */ it) => it.name.indexOf(typed) + Number(it.name !== typed);
    const named = all.filter((it) => typed.startsWith(`${it.name} `)); // with an option typed after it
    return [...all.filter((it) => it.name.includes(typed)).sort((a, b) => distance(a) - distance(b)), ...named];
  }

  list() {
    if (!this.input.value.startsWith("/")) return this.close();
    const found = this.matches().map((command) => {
      const entry = button(`/${command.name}`, () => this.pick(command.name), "entry");
      entry.append(make("span", { className: "small" }, command.description));
      return entry;
    });
    this.show(...(found.length ? found : [make("p", {}, "No command here has that name.")]));
  }

  submit() {
    const text = this.input.value.trim();
    if (text.startsWith("/")) return this.pick(text.slice(1).split(/\s+/).join(" "));
    if (text) act("say", { channel: this.channel().id, text });
    this.input.value = "";
  }

  /** Run a command, or first ask for its options. @param {string} typed */
  pick(typed) {
    const [command] = this.matches(typed.toLowerCase());
    if (!command) return;
    const form = make("form", { className: "stack", ariaLabel: `/${command.name}` });
    const given = () => ({
      channel: this.channel().id,
      name: command.name,
      options: Object.fromEntries(new FormData(form)),
    });
    const run = async () => {
      if ((await act("run", given())).problem) return;
      this.close();
    };
    this.input.value = "";
    if (!command.options.length) return void run();
    form.onsubmit = (event) => {
      event.preventDefault();
      run();
    };
    const send = make("button", { className: "primary" }, "Send");
    form.append(
      make("div", { className: "row" }, make("h3", {}, `/${command.name}`), send, button("Cancel", () => this.close())),
      ...command.options.map((option) => drawOption(option, given)),
    );
    this.show(form);
    const first = find("input, select", HTMLElement, form), rest = typed.slice(command.name.length).trim();
    fillIn(first, rest);
    (command.options[0].required && !rest ? first : send).focus();
  }

  /** @param {Node[]} content */
  show(...content) {
    this.picker.replaceChildren(...content);
    this.picker.hidden = false;
    this.picker.scrollTop = 0;
  }

  close() {
    if (this.picker.contains(document.activeElement)) this.input.focus();
    this.picker.hidden = true;
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    if (event.key === "Escape") return this.close();
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const entries = [...this.picker.querySelectorAll("button")].filter((it) => it.matches(".entry"));
    if (!step || this.picker.hidden || !entries.length) return;
    event.preventDefault();
    const place = entries.findIndex((it) => it === document.activeElement);
    entries.at(place < 0 ? Math.min(step, 0) : (place + step) % entries.length)?.focus();
  }
}

/** @param {HTMLElement} field @param {string} text */
function fillIn(field, text) {
  if (field instanceof HTMLInputElement) field.value = text;
  if (!(field instanceof HTMLSelectElement)) return;
  const name = text.replace(/^[@#]/, "").toLowerCase();
  field.value = [...field.options].find((it) => [it.text.toLowerCase(), it.value].includes(name))?.value ?? "";
}

/** @param {CommandOption} option @returns {Named[]} */
function choicesFor({ type, choices }) {
  if (type === BOOLEAN) return ["True", "False"].map((id) => ({ id, name: id }));
  if (type === USER) return [...state.members, state.bot];
  if (type === CHANNEL) return state.channels.filter((it) => it.kind === "text");
  return type === ROLE ? state.roles : choices;
}

/** @param {CommandOption} option @param {() => object} given */
function drawOption(option, given) {
  const { name, required } = option, choices = choicesFor(option);
  const menu = make("select", { name, required }, ...options([{ id: "", name: "" }, ...choices]));
  const box = make("input", { name, required, autocomplete: "off" });
  const about = make("span", { className: "small" }, `${required ? "" : "Optional. "}${option.description}`);
  const suggested = make("div", { className: "row" });
  const suggest = async () => {
    const typed = box.value, answer = await act("run", { ...given(), typingIn: name });
    if (box.value !== typed) return;
    suggested.replaceChildren(...(answer.choices ?? []).map((choice) => button(choice.name, () => {
      box.value = choice.value;
      find("button.primary", HTMLElement, box.form ?? document).focus();
    })));
  };
  if (option.suggests) box.oninput = box.onfocus = suggest;
  return make("div", {}, make("label", {}, name, about, choices.length ? menu : box), suggested);
}
