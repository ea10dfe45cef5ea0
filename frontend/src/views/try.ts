import { html, LitElement, nothing } from "lit";
import { property, query, state } from "lit/decorators.js";
import type { Trial } from "../api";
import { define } from "../define";
import { account, chip, details, effort, type Tone } from "../parts";
import { type Session, send } from "../session";
import { shared } from "../styles";
import type { TextKey } from "../texts";

const DECISIONS: Record<Trial["decision"], [TextKey, Tone]> = {
  run: ["try_run", "good"],
  refuse: ["try_refuse", "bad"],
  ask: ["level_asks", "warning"],
  ask_which: ["level_asks", "warning"],
  ask_pin: ["level_pin", "warning"],
  ask_phone: ["level_phone", "warning"],
  hand_over: ["try_hand_over", "info"],
  no_plan: ["try_no_plan", "plain"],
};

/** What a sentence would do. */
@define("steward-try")
export class TryView extends LitElement {
  @property({ attribute: false }) session!: Session;
  @state() private tried?: { sentence: string; trial: Trial };
  @state() private busy = false;
  @query("input") private input!: HTMLInputElement;

  override render() {
    const { texts } = this.session;
    const waiting = html`<p class="empty quiet">${texts.common("loading")}</p>`;
    return html`
      <p class="tools quiet">${texts.say("try_hint")}</p>
      <form class="tools line" @submit=${this.submit}>
        <input
          class="grow"
          dir="auto"
          autocomplete="off"
          aria-label=${texts.say("try_sentence")}
          placeholder=${texts.say("try_example")}
        />
        <button ?disabled=${this.busy}>${texts.say("tab_try")}</button>
      </form>
      <div role="status">${this.busy ? waiting : this.renderTrial()}</div>
    `;
  }

  private renderTrial() {
    if (!this.tried) {
      return nothing;
    }
    const { texts } = this.session;
    const { sentence, trial } = this.tried;
    const [decision, tone] = DECISIONS[trial.decision];
    return html`<section class="card padded">
      <div class="line top">
        <h3 dir="auto">${sentence}</h3>
        ${chip(texts.say(decision), tone)}
      </div>
      ${details(...effort(texts, trial))} ${account(texts, trial)}
    </section>`;
  }

  private async submit(event: Event) {
    event.preventDefault();
    const { session } = this;
    const sentence = this.input.value.trim() || this.input.placeholder;
    this.busy = true;
    this.tried = undefined;
    try {
      this.tried = { sentence, trial: await send(session, "try", { text: sentence }) };
    } catch (error) {
      session.tell(session.texts.error(error));
    }
    this.busy = false;
  }

  static override styles = shared;
}
