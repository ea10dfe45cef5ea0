import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Results, WaitingRow } from "../api";
import { define } from "../define";
import { chip, details } from "../parts";
import { send } from "../session";
import { ListView } from "./list-view";

/** Delays, rules, routines and reminders. */
@define("steward-waiting")
export class WaitingView extends ListView<"waiting"> {
  protected readonly command = "waiting";
  protected readonly emptyText = "waiting_empty";

  protected renderRows({ rows }: Results["waiting"]) {
    return html`<ul class="card">
      ${repeat(
        rows,
        (row) => row.id,
        (row) => this.renderRow(row),
      )}
    </ul>`;
  }

  private renderRow(row: WaitingRow) {
    const { texts } = this;
    const next =
      row.next && texts.say("waiting_next", { time: texts.moment(row.next) });
    const change = row.paused ? "resume" : "pause";
    const convert = html`<button @click=${() => this.convert(row)}>
      ${texts.say("waiting_convert")}
    </button>`;
    const pause = html`<button @click=${() => this.change(row, change)}>
      ${texts.say(`waiting_${change}`)}
    </button>`;
    return html`<li class="line">
      <div class="grow">
        <h3 dir="auto">${row.words}</h3>
        ${details(texts.say(`waiting_${row.kind}`), texts.owner(row.user), next)}
        ${details(row.lost && texts.say("waiting_lost"))}
      </div>
      <div class="line">
        ${row.paused ? chip(texts.say("waiting_paused"), "warning") : nothing}
        ${row.can_convert ? convert : nothing}
        ${row.can_pause ? pause : nothing}
        <button class="danger" @click=${() => this.delete(row)}>
          ${texts.common("delete")}
        </button>
      </div>
    </li>`;
  }

  private change(row: WaitingRow, change: "pause" | "resume" | "delete") {
    const data = { row_id: row.id, change };
    return this.act(
      async () => (await send(this.session, "waiting/change", data)).speech,
    );
  }

  private async delete(row: WaitingRow) {
    if (await this.confirmDeletion(row.words)) {
      await this.change(row, "delete");
    }
  }

  private async convert(row: WaitingRow) {
    const { session, texts } = this;
    const agreed = await session.confirm({
      title: texts.say("waiting_convert"),
      paragraphs: [row.words, texts.say("waiting_convert_warning")],
      action: texts.common("continue"),
    });
    if (!agreed) {
      return;
    }
    await this.act(async () => {
      const data = { row_id: row.id };
      const { automation_id, config } = await send(session, "waiting/automation", data);
      const path = `config/automation/config/${automation_id}`;
      await session.hass.callApi("POST", path, config);
      await send(session, "waiting/hand_over", data);
      return texts.say("waiting_converted");
    });
  }
}
