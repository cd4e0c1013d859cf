// A page's options: reading them, keeping them across a reload, and showing messages beside them.
import { post, say } from "./server.js";

export class Options {
  constructor(form, onchange) {
    this.form = form;
    this.controls = [...form.elements].filter((control) => control.name);
    this.key = `gridwright.${location.pathname}${location.search}`;
    this.uploadNotices = [];
    this.restore();
    form.addEventListener("submit", (event) => event.preventDefault());
    form.addEventListener("input", async ({ target }) => {
      if (target.type === "file" ? !(await this.upload(target)) : !target.name) return;
      if (target.dataset.type === "list") this.uploadNotices = [];
      this.dropExample();
      this.keep();
      onchange(target.name);
    });
  }

  // The example's secret and title belong to its words, and leave with them.
  dropExample() {
    const { list, topic, secret, title, stops, message } = this.form.elements;
    if (topic?.value && list && list.value === list.defaultValue) list.value = "";
    const left = list?.defaultValue.split("\n").filter((line) => line && list.value.includes(line)).length;
    const unwanted = [...(list?.defaultValue && left < 3 ? [secret, title] : []), ...(stops?.value.trim() ? [message] : [])];
    for (const control of unwanted) if (control.value === control.defaultValue) control.value = "";
  }

  restore() {
    try {
      const kept = JSON.parse(sessionStorage.getItem(this.key)) ?? {};
      for (const control of this.controls.filter(({ name }) => name in kept)) {
        control[control.type === "checkbox" ? "checked" : "value"] = kept[control.name];
      }
      this.extras = kept.extras ?? {};
    } catch {
      this.extras = {};
    }
  }

  keep() {
    const values = this.controls.map((control) => [control.name, control.type === "checkbox" ? control.checked : control.value]);
    try {
      sessionStorage.setItem(this.key, JSON.stringify({ ...Object.fromEntries(values), extras: this.extras }));
    } catch {
      // Only a reload would lose them.
    }
  }

  set(name, value) {
    this.form.elements[name].value = value;
    this.keep();
  }

  // Only what was given, so that the server's defaults hold for the rest.
  read() {
    const options = {};
    for (const { name, value, checked, defaultChecked, dataset } of this.controls) {
      if (dataset.type === "switch") {
        if (checked || defaultChecked) options[name] = checked;
      } else if (dataset.type === "list" && !("optional" in dataset)) options[name] = value;
      else if (!value.trim()) continue;
      else if (dataset.type === "number") options[name] = Number.isFinite(Number(value)) ? Number(value) : value;
      else options[name] = dataset.type === "words" ? value.split(/[\s,]+/).filter(Boolean) : value;
    }
    return options;
  }

  async upload(picker) {
    const [file] = picker.files;
    picker.value = "";
    if (!file) return false;
    const list = this.form.elements[picker.dataset.fills];
    try {
      const { text, notices } = await post(`list?${new URLSearchParams({ lang: this.form.elements.lang?.value || "en" })}`, file);
      list.value = text;
      this.uploadNotices = notices;
      return true;
    } catch (refusal) {
      say(list.closest(".field").querySelector(".messages"), [refusal]);
      return false;
    }
  }

  show(messages) {
    const all = [...this.uploadNotices, ...messages];
    const fields = [...this.form.querySelectorAll("[data-option]")];
    for (const field of fields) {
      const own = all.filter(({ option }) => option === field.dataset.option);
      const grave = own.some(({ shortfall }) => shortfall);
      say(field.querySelector(".messages"), own);
      field.querySelector("[name]").setAttribute("aria-invalid", grave);
      if (grave) field.closest("details")?.setAttribute("open", "");
    }
    // A mild notice about a folded field would go unseen there.
    const inSight = (option, shortfall) => fields.some((field) => {
      return field.dataset.option === option && (shortfall || !field.closest("details:not([open])"));
    });
    say(document.getElementById("general-messages"), all.filter(({ option, shortfall }) => !inSight(option, shortfall)));
  }
}
