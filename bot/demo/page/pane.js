// One column of chat, which shows one channel at a time.

import { Composer } from "./composer.js";
import { now, state } from "./connection.js";
import { find, make, update } from "./dom.js";
import { drawMessage } from "./message.js";
import { timeText } from "./text.js";

export class Pane {
  /** @param {"server" | "dm"} name */
  constructor(name) {
    this.name = name;
    this.element = find(`#${name}`, HTMLElement);
    this.element.append(find("#pane", HTMLTemplateElement).content.cloneNode(true));
    this.list = find(".messages", HTMLElement, this.element);
    this.channelId = "";
    /** @type {Map<string, HTMLElement>} */
    this.drawn = new Map();
    const composer = new Composer(find(".composer", HTMLElement, this.element), () => this.channel);
    this.element.addEventListener("pick", (event) => {
      if (event instanceof CustomEvent) composer.pick(event.detail);
    });
    // It follows the newest message, unless the reader has scrolled up.
    this.isFollowing = true;
    this.list.onscroll = () => {
      const { scrollHeight, scrollTop, clientHeight } = this.list;
      if (clientHeight) this.isFollowing = scrollHeight - scrollTop - clientHeight < 40;
    };
    new ResizeObserver(() => this.follow()).observe(this.list);
  }

  get channel() {
    const own = state.channels.filter((it) => (it.kind === "dm") === (this.name === "dm"));
    return own.find((it) => it.id === this.channelId) ?? own[0];
  }

  get isVisible() {
    return this.element.offsetParent !== null;
  }

  draw() {
    const { kind, name, messages } = this.channel;
    const title = kind === "dm" ? `Your DM with ${name}` : `# ${name}`;
    find("h2", HTMLElement, this.element).textContent = this.list.ariaLabel = title;
    const ids = new Set(messages.map((it) => it.id));
    for (const [id, article] of this.drawn) {
      if (!ids.has(id) && this.drawn.delete(id)) article.remove();
    }
    const names = [state.members, state.locale, timeText(now(), "d")];
    for (const message of messages) {
      const article = this.drawn.get(message.id) ?? this.add(message);
      article.className = message.mentionsYou ? "mentions-you" : message.private ? "private" : "";
      update(article, [message, names], () => drawMessage(message));
    }
    this.follow();
  }

  /** @param {Message} message */
  add(message) {
    const article = this.list.appendChild(make("article", { tabIndex: -1 }));
    this.drawn.set(message.id, article);
    if (message.private || message.author === state.you) this.isFollowing = true;
    return article;
  }

  /** @param {string} channelId @param {string} [messageId] */
  open(channelId, messageId) {
    this.channelId = channelId;
    this.isFollowing = true;
    this.draw();
    const article = this.drawn.get(messageId ?? "") ?? [...this.drawn.values()].at(-1);
    article?.scrollIntoView({ block: "nearest" });
    article?.focus({ preventScroll: true });
  }

  follow() {
    if (this.isFollowing) this.list.scrollTop = this.list.scrollHeight;
  }
}
