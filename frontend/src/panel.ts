import { html, LitElement, nothing, type PropertyValues } from "lit";
import { property, query, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { literal, html as staticHtml } from "lit/static-html.js";
import { type Agent, DOMAIN, ROOT } from "./api";
import { bannerStyles, banners } from "./banner";
import { watchChanges } from "./changes";
import { define } from "./define";
import type { StewardDialog } from "./dialog";
import { frameStyles } from "./frame";
import type { HomeAssistant } from "./hass";
import { fieldValue } from "./parts";
import type { Session } from "./session";
import { shared } from "./styles";
import { Texts } from "./texts";
import "./dialog";
import "./views/access";
import "./views/activity";
import "./views/memory";
import "./views/try";
import "./views/waiting";

const VIEWS = {
  activity: literal`steward-activity`,
  waiting: literal`steward-waiting`,
  access: literal`steward-access`,
  memory: literal`steward-memory`,
  try: literal`steward-try`,
};
const TABS = Object.keys(VIEWS) as (keyof typeof VIEWS)[];
const TOAST_MS = 8000;

/** The frame around the views. Home Assistant sets its properties. */
@define("ollama-steward-panel")
export class StewardPanel extends LitElement {
  @property({ attribute: false }) hass!: HomeAssistant;
  @property({ attribute: false }) route?: { path: string };
  @property({ type: Boolean, reflect: true }) narrow = false;
  @state() private texts?: Texts;
  @state() private agents?: Agent[];
  @state() private agentId?: string;
  @state() private toast = "";
  @query("steward-dialog") private dialog!: StewardDialog;
  private session?: Session;
  private stopWatching?: () => void;
  private toastTimer?: number;

  override connectedCallback(): void {
    super.connectedCallback();
    // Home Assistant detaches the panel of a hidden tab, and later puts it back.
    this.requestUpdate("agents", null);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stopWatching?.();
    this.stopWatching = undefined;
  }

  /** `hass` is replaced at each change of any state, and few of those matter here. */
  override shouldUpdate(changed: PropertyValues): boolean {
    const before: HomeAssistant | undefined = changed.get("hass");
    if (!this.hass || !this.isConnected) {
      return false;
    }
    if (before && differs(before, this.hass, "language", "locale", "localize")) {
      void this.refresh({ withTexts: true });
    }
    return !before || changed.size > 1 || differs(before, this.hass, "dockedSidebar");
  }

  override willUpdate(changed: PropertyValues): void {
    this.stopWatching ??= watchChanges(this.hass, () => this.refresh());
    if (changed.has("route") && changed.get("route")?.path !== this.route?.path) {
      this.toast = "";
    }
    if (["texts", "agents", "agentId"].some((name) => changed.has(name))) {
      this.session = this.newSession();
    }
  }

  private async refresh({ withTexts = false } = {}): Promise<void> {
    const { hass } = this;
    try {
      if (withTexts || !this.texts) {
        this.texts = await Texts.load(hass);
      }
      const message = { type: `${DOMAIN}/agents`, language: hass.language };
      this.agents = (await hass.callWS<{ agents: Agent[] }>(message)).agents;
    } catch {
      // The user may read no agent, or Home Assistant is restarting.
      this.agents = [];
    }
  }

  private newSession(): Session | undefined {
    const { hass, texts, agents } = this;
    const agent = agents?.find((each) => each.agent_id === this.agentId) ?? agents?.[0];
    if (!(texts && agent)) {
      return undefined;
    }
    return {
      hass,
      texts,
      agent,
      tell: (message) => this.tell(message),
      confirm: (question) => this.dialog.confirm(question),
    };
  }

  private tell(message: string): void {
    this.toast = message;
    clearTimeout(this.toastTimer);
    this.toastTimer = window.setTimeout(() => {
      this.toast = "";
    }, TOAST_MS);
  }

  override render() {
    const { texts, session } = this;
    if (!texts) {
      return nothing;
    }
    const tab = TABS.find((each) => this.route?.path === `/${each}`) ?? "activity";
    const noAgent = html`<p class="card empty quiet">
      ${this.agents ? texts.find("exceptions.no_agent.message") : texts.common("loading")}
    </p>`;
    return html`
      <header>
        ${this.renderMenuButton()}
        <h1>Ollama Steward</h1>
        <nav>
          ${TABS.map(
            (each) =>
              html`<a href="${ROOT}/${each}" aria-current=${each === tab ? "page" : "false"}>
                ${texts.say(`tab_${each}`)}
              </a>`,
          )}
        </nav>
        ${this.renderAgents(texts)}
      </header>
      ${keyed(
        `${tab} ${session?.agent.agent_id}`,
        html`<main><div>${session ? renderView(tab, session) : noAgent}</div></main>`,
      )}
      <p class="toast" role="status">${this.toast || nothing}</p>
      <steward-dialog .texts=${texts}></steward-dialog>
    `;
  }

  private renderMenuButton() {
    if (!this.narrow && this.hass.dockedSidebar !== "always_hidden") {
      return nothing;
    }
    const toggle = () =>
      this.dispatchEvent(
        new Event("hass-toggle-menu", { bubbles: true, composed: true }),
      );
    return html`<button aria-label=${this.hass.localize("ui.common.menu")} @click=${toggle}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M3 7h18M3 12h18M3 17h18" stroke="currentcolor" stroke-width="2" />
      </svg>
    </button>`;
  }

  private renderAgents(texts: Texts) {
    if (!this.agents || this.agents.length < 2) {
      return nothing;
    }
    const choose = (event: Event) => {
      this.agentId = fieldValue(event);
    };
    return html`<select aria-label=${texts.say("agent")} @change=${choose}>
      ${this.agents.map(
        (agent) =>
          html`<option value=${agent.agent_id} .selected=${agent === this.session?.agent}>
            ${agent.name}
          </option>`,
      )}
    </select>`;
  }

  static override styles = [shared, frameStyles, bannerStyles];
}

function renderView(tab: keyof typeof VIEWS, session: Session) {
  const view = VIEWS[tab];
  return [banners(session), staticHtml`<${view} .session=${session}></${view}>`];
}

function differs<T>(one: T, other: T, ...keys: (keyof T)[]): boolean {
  return keys.some((key) => one[key] !== other[key]);
}
