// What bot/demo/snapshot.py and site.py send. Ids are text, because they don't fit a number.

interface Named { id: string; name: string }
interface Attached { url: string; name: string; alt: string; size: [number, number] | null }

/** A button or a menu, as Discord's API has it. */
interface Control {
  type: number;
  custom_id: string;
  label?: string;
  style?: number;
  disabled?: boolean;
  placeholder?: string;
  options?: { label: string; value: string; default?: boolean }[];
  default_values?: { id: string }[];
}

interface Message {
  id: string;
  author: string;
  at: number;
  html: string;
  embeds: { colour: number | null; html: string; image: Attached | null }[];
  files: Attached[];
  rows: Control[][];
  private: boolean;
  thinking: boolean;
  mentionsYou: boolean;
  notifies: boolean;
  system: { channel: string; type: number } | null;
}

interface Channel extends Named {
  kind: "text" | "thread" | "dm";
  parent: string;
  listed: boolean;
  messages: Message[];
}

interface CommandOption {
  name: string;
  description: string;
  type: number;
  required: boolean;
  suggests: boolean;
  choices: Named[];
}

interface Command { name: string; description: string; options: CommandOption[] }

interface State {
  you: string;
  bot: Named;
  locale: string;
  now: number;
  members: Named[];
  roles: Named[];
  channels: Channel[];
  commands: { server: Command[]; dm: Command[] };
  guide: { title: string; text: string; buttons: Record<string, string> };
  language: string;
  languages: Named[];
  dmsClosed: boolean;
  isPlaying: boolean;
}

interface Modal {
  title: string;
  custom_id: string;
  components: {
    label: string;
    component: { custom_id: string; placeholder?: string; max_length?: number };
  }[];
}

interface Answer {
  problem?: string;
  modal?: Modal | null;
  choices?: { name: string; value: string }[] | null;
  show?: [channel: string, message?: string];
}
