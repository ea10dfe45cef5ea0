import { css, html, LitElement } from "lit";
import { property, query, state } from "lit/decorators.js";
import { define } from "./define";
import type { Confirmation } from "./session";
import { shared } from "./styles";
import type { Texts } from "./texts";

/** Asks before something that cannot be taken back. */
@define("steward-dialog")
export class StewardDialog extends LitElement {
  @property({ attribute: false }) texts!: Texts;
  @state() private question?: Confirmation;
  @query("dialog") private dialog!: HTMLDialogElement;

  async confirm(question: Confirmation): Promise<boolean> {
    this.question = question;
    await this.updateComplete;
    this.dialog.returnValue = "";
    this.dialog.showModal();
    await new Promise((resolve) =>
      this.dialog.addEventListener("close", resolve, { once: true }),
    );
    this.question = undefined;
    return this.dialog.returnValue === "yes";
  }

  override render() {
    return html`<dialog class="card" aria-labelledby="title">
      <h2 id="title">${this.question?.title}</h2>
      ${this.question?.paragraphs.map((text) => html`<p dir="auto">${text}</p>`)}
      <form class="line" method="dialog">
        <button>${this.texts.common("cancel")}</button>
        <button class="danger" value="yes">${this.question?.action}</button>
      </form>
    </dialog>`;
  }

  static override styles = [
    shared,
    css`
      dialog.card { width: 440px; margin: auto; padding: 24px; color: inherit; }
      dialog::backdrop { background: rgb(0 0 0 / 40%); }
      h2 { font-size: 1.4em; }
      p, form { margin-top: 16px; }
      p::first-letter { text-transform: uppercase; }
      form { justify-content: end; }
    `,
  ];
}
