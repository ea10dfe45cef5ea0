import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { type ActivityRow, type Cure, type Results, ROOT, SETTINGS } from "../api";
import { chart, chartStyles } from "../chart";
import { define } from "../define";
import { account, chip, details, effort, fieldValue, type Tone } from "../parts";
import { send } from "../session";
import { shared } from "../styles";
import type { TextKey } from "../texts";
import { ListView } from "./list-view";

const FILTERS = ["changed", "asked", "trouble", "no_plan"] as const;
const STATUSES: Record<ActivityRow["status"], [TextKey, Tone]> = {
  done: ["status_done", "good"],
  scheduled: ["status_scheduled", "info"],
  failed: ["status_failed", "bad"],
  refused: ["status_refused", "bad"],
  wrong_pin: ["status_wrong_pin", "bad"],
  cancelled: ["status_cancelled", "plain"],
  unanswered: ["status_unanswered", "plain"],
  no_plan: ["status_no_plan", "plain"],
  asks: ["level_asks", "warning"],
  pin: ["level_pin", "warning"],
  phone: ["level_phone", "warning"],
};

/** What was said, and what came of it. */
@define("steward-activity")
export class ActivityView extends ListView<"activity"> {
  protected readonly command = "activity";
  protected readonly emptyText = "activity_empty";

  protected override renderFilters() {
    const { texts } = this;
    return html`<select
      aria-label=${texts.say("filter")}
      @change=${(event: Event) => this.filter({ filter: fieldValue(event) || undefined })}
    >
      <option value="">${texts.say("filter_all")}</option>
      ${FILTERS.map((key) => html`<option value=${key}>${texts.say(`filter_${key}`)}</option>`)}
    </select>`;
  }

  protected renderRows(result: Results["activity"]) {
    return html`
      ${result.chart ? chart(this.texts, result.chart) : nothing}
      <ul class="card">
        ${repeat(
          result.rows,
          (row) => row.id,
          (row) => this.renderRow(row),
        )}
      </ul>
    `;
  }

  private renderRow(row: ActivityRow) {
    const { texts } = this;
    const [status, tone] = STATUSES[row.status];
    const undo = html`<button @click=${() => this.undo(row)}>${texts.common("undo")}</button>`;
    const actions = [
      ...(row.can_undo ? [undo] : []),
      ...row.cures.map(this.renderCure),
    ];
    return html`<li>
      <div class="line top">
        <h3 dir="auto">${row.sentence || row.understood || "…"}</h3>
        ${chip(texts.say(status), tone)}
      </div>
      ${details(texts.moment(row.time), texts.owner(row.user), row.area, ...effort(texts, row))}
      ${account(texts, row)}
      ${actions.length ? html`<div class="line">${actions}</div>` : nothing}
    </li>`;
  }

  private renderCure = (cure: Cure) => {
    const { texts, agent } = this.session;
    const search = encodeURIComponent(cure.entity_id ?? "");
    const access = cure.name
      ? texts.say("activity_fix_access", { name: cure.name })
      : texts.say("tab_access");
    const [href, label] = {
      access: [`${ROOT}/access?search=${search}`, access],
      settings: [SETTINGS, texts.say("open_settings")],
      device: [`/config/devices/device/${agent.device_id}`, texts.say("open_settings")],
    }[cure.in];
    return html`<a class="button" href=${href}>${label}</a>`;
  };

  private undo(row: ActivityRow) {
    return this.act(
      async () =>
        (await send(this.session, "activity/undo", { row_id: row.id })).speech,
    );
  }

  static override styles = [shared, chartStyles];
}
