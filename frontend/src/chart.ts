/** The latest response times, and the share of turns that needed no model. */

import { css, html } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import type { Chart } from "./api";
import type { Texts } from "./texts";

export function chart(texts: Texts, { turns, median, without_model }: Chart) {
  const longest = Math.max(...turns.map((turn) => turn.seconds), 0.001);
  const title = texts.say("chart_times");
  const share = (part: number) => texts.number(part, { style: "percent" });
  const bars = turns.map(
    ({ seconds, model }) =>
      html`<span
        class=${model ? "model" : "match"}
        style=${styleMap({ height: `${(100 * seconds) / longest}%` })}
        title=${texts.seconds(seconds)}
      ></span>`,
  );
  return html`<section class="card padded chart line">
    <div class="grow">
      <div class="line top">
        <h2>${title}</h2>
        <span class="quiet">≤ ${texts.seconds(longest)}</span>
      </div>
      <div class="bars" role="img" aria-label=${title}>${bars}</div>
    </div>
    <dl>
      <dt>${texts.say("chart_median")}</dt>
      <dd>${texts.seconds(median)}</dd>
      <dt><i class="match"></i>${texts.say("chart_without_model")}</dt>
      <dd>${share(without_model)}</dd>
      <dt><i class="model"></i>${texts.say("chart_with_model")}</dt>
      <dd>${share(1 - without_model)}</dd>
    </dl>
  </section>`;
}

export const chartStyles = css`
  .chart { gap: 8px 32px; }
  .chart dd { font-weight: 500; text-align: end; }
  .chart i {
    display: inline-block;
    width: 10px;
    height: 10px;
    margin-inline-end: 8px;
    border-radius: 2px;
  }
  .bars {
    display: flex;
    align-items: end;
    gap: 2px;
    height: 56px;
    margin-top: 8px;
    border-bottom: 1px solid var(--divider-color);
  }
  .bars span { flex: 0 1 24px; min-height: 3px; border-radius: 2px 2px 0 0; }
  .match { background: var(--primary-color); }
  .model { background: var(--accent-color); }
`;
