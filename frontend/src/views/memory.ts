import { html } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { MemoryRow, Results } from "../api";
import { define } from "../define";
import { details } from "../parts";
import { send } from "../session";
import { ListView } from "./list-view";

/** Notes and learned phrases. */
@define("steward-memory")
export class MemoryView extends ListView<"memory"> {
  protected readonly command = "memory";
  protected readonly emptyText = "memory_empty";

  protected renderRows({ rows }: Results["memory"]) {
    return html`<ul class="card">
      ${repeat(
        rows,
        (row) => row.id,
        (row) => this.renderRow(row),
      )}
    </ul>`;
  }

  private renderRow(row: MemoryRow) {
    const { texts } = this;
    const kind = texts.say(row.kind === "note" ? "memory_note" : "source_learned");
    return html`<li class="line">
      <div class="grow">
        <h3 dir="auto">${row.text}</h3>
        ${details(kind, texts.owner(row.user), row.time && texts.moment(row.time))}
      </div>
      <button class="danger" @click=${() => this.delete(row)}>
        ${texts.common("delete")}
      </button>
    </li>`;
  }

  private async delete(row: MemoryRow) {
    if (await this.confirmDeletion(row.text)) {
      await this.act(async () => {
        await send(this.session, "memory/delete", { row_id: row.id });
        return this.texts.common("successfully_deleted");
      });
    }
  }
}
