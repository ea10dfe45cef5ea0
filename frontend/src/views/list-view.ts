import {
  type CSSResultGroup,
  html,
  LitElement,
  nothing,
  type PropertyValues,
} from "lit";
import { property, state } from "lit/decorators.js";
import type { Results } from "../api";
import { fieldValue } from "../parts";
import { type Session, send } from "../session";
import { shared } from "../styles";
import type { TextKey } from "../texts";

type ListName = "activity" | "waiting" | "access" | "memory";
type Filters = Record<string, string | boolean | undefined>;

/** A list that the server searches and cuts into pages. */
export abstract class ListView<Name extends ListName> extends LitElement {
  /** A new session is the sign that something has changed. */
  @property({ attribute: false }) session!: Session;
  @state() protected result?: Results[Name];
  @state() protected filters: Filters = {};
  @state() private page = 0;
  @state() private error = "";
  private loading = false;
  private outdated = false;
  private acting = false;

  protected abstract readonly command: Name;
  protected abstract readonly emptyText: TextKey;
  protected abstract renderRows(result: Results[Name]): unknown;

  protected renderFilters(): unknown {
    return nothing;
  }

  protected get texts() {
    return this.session.texts;
  }

  protected filter(filters: Filters): void {
    this.filters = { ...this.filters, ...filters };
    this.page = 0;
  }

  /** Do what a button is for, once, and tell how it went. */
  protected async act(deed: () => Promise<string>): Promise<void> {
    if (this.acting) {
      return;
    }
    this.acting = true;
    this.session.tell(await deed().catch((error) => this.texts.error(error)));
    this.acting = false;
    await this.load();
  }

  protected confirmDeletion(what: string): Promise<boolean> {
    return this.session.confirm({
      title: this.texts.say("delete_question"),
      paragraphs: [what],
      action: this.texts.common("delete"),
    });
  }

  override updated(changed: PropertyValues): void {
    if (["session", "filters", "page"].some((name) => changed.has(name))) {
      void this.load();
    }
  }

  /** One request at a time, so that fast typing cannot pile them up. */
  private async load(): Promise<void> {
    this.outdated = true;
    if (this.loading) {
      return;
    }
    this.loading = true;
    while (this.outdated && this.isConnected) {
      this.outdated = false;
      try {
        const query = { ...this.filters, page: this.page };
        this.result = await send(this.session, this.command, query);
        this.error = "";
      } catch (error) {
        this.error = this.texts.error(error);
      }
    }
    this.loading = false;
  }

  override render() {
    const search = this.texts.common("search");
    return html`
      <div class="tools line">
        <input
          class="grow"
          type="search"
          maxlength="255"
          aria-label=${search}
          placeholder=${search}
          .value=${String(this.filters.search ?? "")}
          @input=${(event: Event) => this.filter({ search: fieldValue(event) })}
        />
        ${this.renderFilters()}
      </div>
      ${this.renderResult()}
    `;
  }

  private renderResult() {
    const { error, result, texts } = this;
    if (error || !result) {
      return html`<p class="empty quiet" role="status">${error || texts.common("loading")}</p>`;
    }
    if (!result.total) {
      const isFiltered = Object.values(this.filters).some(Boolean);
      return html`<p class="card empty quiet" role="status">
        ${texts.say(isFiltered ? "no_match" : this.emptyText)}
      </p>`;
    }
    return [this.renderRows(result), this.renderPager(result)];
  }

  private renderPager({ rows, page, start, total }: Results[ListName]) {
    const { texts } = this;
    const last = start + rows.length;
    if (rows.length === total) {
      return nothing;
    }
    const place = texts.say("page", {
      first: texts.number(start + 1),
      last: texts.number(last),
      total: texts.number(total),
    });
    return html`<div class="line">
      <span class="grow quiet" role="status">${place}</span>
      <button ?disabled=${!page} @click=${() => this.turnTo(page - 1)}>
        ${texts.common("previous")}
      </button>
      <button ?disabled=${last === total} @click=${() => this.turnTo(page + 1)}>
        ${texts.common("next")}
      </button>
    </div>`;
  }

  private turnTo(page: number): void {
    this.page = page;
    this.scrollIntoView();
  }

  static override styles: CSSResultGroup = shared;
}
