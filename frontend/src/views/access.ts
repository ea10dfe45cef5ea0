import { css, html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import type { AccessRow, Results } from "../api";
import { define } from "../define";
import { chip, details, fieldValue, type Tone } from "../parts";
import { send } from "../session";
import { shared } from "../styles";
import { ListView } from "./list-view";

const ALL_AREAS = "*";
const TONES: Record<AccessRow["level"], Tone> = {
  unseen: "plain",
  read_only: "info",
  changes: "good",
  asks: "warning",
  pin: "bad",
  phone: "bad",
};

/** What the agent may do with each entity, and why. */
@define("steward-access")
export class AccessView extends ListView<"access"> {
  protected readonly command = "access";
  protected readonly emptyText = "no_match";
  /** Arrow keys pass through a select's other options, so a choice waits for Save. */
  @state() private unsaved: Record<string, string | undefined> = {};

  override connectedCallback(): void {
    super.connectedCallback();
    this.filter({ search: new URLSearchParams(location.search).get("search") ?? "" });
  }

  protected override renderFilters() {
    const { texts } = this;
    return html`
      <select aria-label=${texts.say("filter")} @change=${this.chooseArea}>
        <option value=${ALL_AREAS}>${texts.say("access_all_areas")}</option>
        ${repeat(
          this.result?.areas ?? [],
          ([id]) => id,
          ([id, name]) => html`<option value=${id}>${name}</option>`,
        )}
        <option value="">${texts.say("access_no_area")}</option>
      </select>
      <label class="line">
        <input type="checkbox" @change=${() => this.filter({ unexposed: !this.filters.unexposed })} />
        ${texts.say("access_allowed_not_exposed")}
      </label>
    `;
  }

  protected renderRows({ rows }: Results["access"]) {
    const areas = [...new Set(rows.map((row) => row.area))];
    return repeat(
      areas,
      (area) => area,
      (area) => html`
        <h2 dir="auto">${area ?? this.texts.say("access_no_area")}</h2>
        <ul class="card">
          ${repeat(
            rows.filter((row) => row.area === area),
            (row) => row.entity_id,
            (row) => this.renderRow(row),
          )}
        </ul>
      `,
    );
  }

  private renderRow(row: AccessRow) {
    const { texts, hass } = this.session;
    const why = [...row.why.map((key) => texts.say(key)), ...row.refusals];
    return html`<li class="line">
      <div class="grow">
        <div class="line">
          <h3 dir="auto" title=${row.entity_id}>${row.name}</h3>
          ${chip(texts.say(`level_${row.level}`), TONES[row.level])}
        </div>
        ${details(why.join(" "))}
      </div>
      ${hass.user.is_admin ? this.renderControls(row) : nothing}
    </li>`;
  }

  private renderControls(row: AccessRow) {
    const { texts } = this;
    const chosen = this.unsaved[row.entity_id] ?? row.choice;
    const button = (label: string, choice: string) =>
      html`<button @click=${() => this.save(row, choice)}>${label}</button>`;
    return html`<div class="line">
      ${row.can_expose ? button(texts.say("access_expose"), "expose") : nothing}
      <select
        aria-label=${texts.say("access_choice", { name: row.name })}
        @change=${(event: Event) => this.choose(row, fieldValue(event))}
      >
        ${row.choices.map(
          (choice) =>
            html`<option value=${choice} .selected=${live(choice === chosen)}>
              ${texts.say(`access_choose_${choice}`)}
            </option>`,
        )}
      </select>
      ${chosen === row.choice ? nothing : button(texts.common("save"), chosen)}
    </div>`;
  }

  private chooseArea(event: Event): void {
    const value = fieldValue(event);
    this.filter({ area_id: value === ALL_AREAS ? undefined : value });
  }

  private choose(row: AccessRow, choice: string | undefined): void {
    this.unsaved = { ...this.unsaved, [row.entity_id]: choice };
  }

  private async save(row: AccessRow, choice: string) {
    await this.act(async () => {
      await send(this.session, "access/set", { entity_id: row.entity_id, choice });
      return this.texts.common("successfully_saved");
    });
    this.choose(row, undefined);
  }

  static override styles = [
    shared,
    css`
      h2 { margin: 0 4px 8px; overflow-wrap: anywhere; }
      h3 { font-size: 1em; }
      li select { min-width: 11em; }
    `,
  ];
}
