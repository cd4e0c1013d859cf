// What the solver has put on a puzzle, with its history. It is kept in the browser, where that is allowed.

const UNDO_STEPS = 200;

export function remembered(key) {
  try {
    return JSON.parse(localStorage.getItem(`gridwright.${key}`));
  } catch {
    return null;
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(`gridwright.${key}`, JSON.stringify(value));
  } catch {
    // Private windows and full disks refuse; the game goes on without.
  }
}

export class Marks {
  // Without an id, nothing is stored. A step of history holds the old values of what it changed.
  constructor(id) {
    const stored = id && remembered(id);
    this.id = id;
    this.values = stored?.values ?? {};
    this.history = stored?.history ?? [];
    this.onchange = () => {};
  }

  get(key) {
    return this.values[key] ?? "";
  }

  // An empty value removes a mark. With `continuing`, the change is undone together with the last.
  change(changes, continuing = false) {
    const changed = Object.keys(changes).filter((key) => this.get(key) !== changes[key]);
    if (!changed.length) return false;
    const old = Object.fromEntries(changed.map((key) => [key, this.get(key)]));
    this.history.push(continuing ? { ...old, ...this.history.pop() } : old);
    this.history = this.history.slice(-UNDO_STEPS);
    this.apply(changes);
    return true;
  }

  clear() {
    return this.change(Object.fromEntries(Object.keys(this.values).map((key) => [key, ""])));
  }

  undo() {
    if (this.history.length) this.apply(this.history.pop());
  }

  apply(changes) {
    for (const [key, value] of Object.entries(changes)) {
      if (value) this.values[key] = value;
      else delete this.values[key];
    }
    if (this.id) remember(this.id, { values: this.values, history: this.history });
    this.onchange();
  }
}
