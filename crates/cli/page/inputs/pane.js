// One pane: an editor that takes typing, pastes and dropped files, and marks the line of an error.

import { button, div, element, paragraph, redraw, span } from "../dom.js";
import { isFilled } from "../work.js";
import { contentsOf, fileButton } from "./files.js";

/** @import {Fault} from "../types.js" */
/** @import {Source} from "../work.js" */

/**
 * @typedef {object} PaneTerms
 * @property {string} label
 * @property {string} placeholder
 * @property {(isTyping: boolean) => void} onChange
 * @property {(news: string, change: () => void) => Promise<void>} undoably
 * @property {(file: File) => Promise<void>} [receive] Takes each file in the pane's stead. Its binary files are saves, which are read whole.
 * @property {boolean} [isRenamable]
 * @property {boolean} [hasNoPart] Something else chooses the part.
 * @property {() => void} [onRemove]
 */

let panesMade = 0;

export class Pane {
  /** @type {Fault | undefined} */
  #fault;
  /** @type {string | undefined} */
  #summary;
  #terms;
  #editor;
  #title;
  #part;
  #marker = element("div", { class: "marker", hidden: true });
  #body = div("pane-body");
  #refusal = element("div", { role: "alert" });
  #message = element("p", { class: "pane-error", id: `pane-error-${++panesMade}`, hidden: true });

  /** @param {Source} source @param {PaneTerms} terms */
  constructor(source, terms) {
    this.source = source;
    this.#terms = terms;
    this.#editor = element("textarea", {
      "aria-label": terms.label,
      "aria-describedby": this.#message.id,
      placeholder: terms.placeholder,
      wrap: "off",
      spellcheck: "false",
      autocapitalize: "off",
      oninput: (/** @type {InputEvent} */ event) => this.#edited(event),
      onscroll: () => this.#placeMarker(),
    });
    this.#title = this.#field("name", { class: "pane-name", "aria-label": `Name of ${terms.label}` });
    this.#part = element("label", { class: "pane-part" }, "Sheet or team", this.#field("part", {}));
    const events = {
      ondragover: (/** @type {DragEvent} */ event) => this.#hover(event),
      ondragleave: () => this.element.classList.remove("is-target"),
      ondrop: (/** @type {DragEvent} */ event) => this.#drop(event),
    };
    this.element = element(
      "div",
      { class: "pane", ...events },
      this.#head(),
      this.#body,
      this.#part,
      this.#message,
      this.#refusal,
    );
    this.#showSource();
  }

  /** @param {"name" | "part"} key @param {Record<string, string>} attributes */
  #field(key, attributes) {
    const oninput = () => {
      this.source[key] = field.value;
      this.#terms.onChange(true);
    };
    const field = element("input", { value: this.source[key], oninput, ...attributes });
    return field;
  }

  #head() {
    const { label, isRenamable, onRemove } = this.#terms;
    return div(
      "pane-head",
      isRenamable ? this.#title : span("pane-name", label),
      fileButton("Open file", (file) => this.take(file), {
        class: "quiet",
        "aria-label": `Open file for ${label}`,
        "data-key": `open ${label}`,
      }),
      onRemove && button("Remove", onRemove, { class: "quiet", "aria-label": `Remove ${label}` }),
    );
  }

  #showSource() {
    const { file, text, name, part } = this.source;
    this.#editor.value = text;
    this.#title.value = name;
    for (const field of this.#part.querySelectorAll("input")) field.value = part;
    const detach = () =>
      this.#terms.undoably(`Removed ${file?.name ?? name}.`, () => this.#replace({ file: null, text: "", part: "" }));
    const about = [file?.name, this.#summary].filter(Boolean).join(": ");
    const attachment =
      about && div("attachment", paragraph("", about), button("Remove the file", detach, { class: "quiet" }));
    redraw(this.#body, attachment || [this.#marker, this.#editor]);
    this.#offerPart();
  }

  /** Stands in for a text that is not for reading, such as a file of trainers. @param {string | undefined} summary */
  summarise(summary) {
    if (summary === this.#summary) return;
    this.#summary = summary;
    this.#showSource();
  }

  /** A workbook has sheets, a teambuilder backup has several headers, and a trainer file is refused as a whole. */
  #offerPart() {
    const { file, text, part } = this.source;
    const isRefusedWhole = !file && this.#fault?.place && !this.#fault.place.line;
    const hasParts =
      (file && !this.#terms.receive) || part || isRefusedWhole || (text.match(/^\s*===/gm) ?? []).length > 1;
    this.#part.hidden = Boolean(this.#terms.hasNoPart) || !(hasParts || this.#part.contains(document.activeElement));
  }

  /** @param {Partial<Source>} changes */
  #replace(changes) {
    Object.assign(this.source, changes);
    this.#showSource();
    this.#terms.onChange(false);
  }

  /** @param {InputEvent} event */
  #edited(event) {
    this.source.text = this.#editor.value;
    this.#offerPart();
    this.mark(undefined);
    this.#refuse(undefined);
    this.#terms.onChange(event.inputType !== "insertFromPaste");
  }

  /** @param {DragEvent} event */
  #hover(event) {
    if (event.dataTransfer?.types.includes("Files")) this.element.classList.add("is-target");
  }

  /** @param {DragEvent} event */
  #drop(event) {
    this.element.classList.remove("is-target");
    const files = event.dataTransfer?.files ?? [];
    if (files.length > 1) this.#refuse("Drop one file on each pane.");
    else this.take(files[0]);
  }

  /** @param {File | undefined} file */
  async take(file) {
    if (!file) return;
    this.#refuse(undefined);
    try {
      if (this.#terms.receive) return await this.#terms.receive(file);
      const name = this.#terms.isRenamable ? file.name.replace(/\.\w+$/, "") : this.source.name;
      const contents = await contentsOf(file);
      const fill = () => this.#replace({ ...contents, name });
      if (isFilled(this.source)) await this.#terms.undoably(`${file.name} took the place of what was there.`, fill);
      else fill();
    } catch (error) {
      const cause = error instanceof Error ? error.message : error;
      this.#refuse(`${file.name} could not be read: ${cause}`);
    }
  }

  /** Says why a file was not taken, until the next file or edit. @param {string | undefined} why */
  #refuse(why) {
    redraw(this.#refusal, why && paragraph("pane-error", why));
    if (why) this.#refusal.scrollIntoView({ block: "nearest" });
  }

  /** Shows an error on its line, or clears it. The text and the caret stay as they are. @param {Fault | undefined} fault */
  mark(fault) {
    this.#fault = fault;
    const line = fault?.place?.line;
    this.#editor.setAttribute("aria-invalid", String(Boolean(fault)));
    this.#offerPart();
    this.#message.hidden = !fault;
    this.#message.textContent = fault ? `${line ? `Line ${line}: ` : ""}${fault.message}` : "";
    if (document.activeElement !== this.#editor) this.#scrollToFault();
    this.#placeMarker();
  }

  /** Selects the text at fault. */
  reveal() {
    for (let fold = this.element.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) {
      fold.open = true;
    }
    this.element.scrollIntoView({ block: "nearest" });
    this.#editor.focus();
    const place = this.#fault?.place;
    if (!place?.line) return;
    const lines = this.#editor.value.split("\n");
    const lineStart = lines.slice(0, place.line - 1).reduce((sum, line) => sum + line.length + 1, 0);
    // The engine counts characters, and the editor UTF-16 units.
    const characters = [...(lines[place.line - 1] ?? "")];
    const offset = (/** @type {number} */ count) => lineStart + characters.slice(0, count).join("").length;
    const start = (place.column ?? 1) - 1;
    this.#editor.setSelectionRange(offset(start), offset(place.column ? start + place.length : characters.length));
    this.#scrollToFault();
  }

  #scrollToFault() {
    const line = this.#fault?.place?.line;
    const lineHeight = Number.parseFloat(getComputedStyle(this.#editor).lineHeight);
    if (line) this.#editor.scrollTop = line * lineHeight - this.#editor.clientHeight / 2;
  }

  #placeMarker() {
    const line = this.#fault?.place?.line;
    this.#marker.hidden = !line;
    this.#marker.style.setProperty("--line", String(line ?? 0));
    this.#marker.style.setProperty("--scrolled", `${this.#editor.scrollTop}px`);
  }
}
