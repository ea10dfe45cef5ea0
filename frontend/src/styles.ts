/** What all views look like. Every colour comes from Home Assistant's theme. */

import { css } from "lit";

export const shared = css`
  :host { display: block; line-height: 1.45; }
  * { box-sizing: border-box; }
  :focus-visible { outline: 2px solid var(--primary-color); outline-offset: 2px; }
  h2, h3, p, ul, dl, dd { margin: 0; padding: 0; }
  h2, h3 { font-size: 1.1em; font-weight: 500; }
  h3::first-letter, dd::first-letter { text-transform: uppercase; }
  .quiet, dt { color: var(--secondary-text-color); }

  .card {
    margin-bottom: 16px;
    border: var(--ha-card-border-width, 1px) solid
      var(--ha-card-border-color, var(--divider-color));
    border-radius: var(--ha-card-border-radius, 12px);
    background: var(--ha-card-background, var(--card-background-color));
    overflow-wrap: anywhere;
  }
  .padded, li { padding: 12px 16px; }
  .empty { padding: 40px 16px; text-align: center; }
  li { list-style: none; }
  li + li { border-top: 1px solid var(--divider-color); }
  .line { display: flex; flex-wrap: wrap; align-items: center; gap: 8px; }
  .line.top { flex-wrap: nowrap; align-items: start; justify-content: space-between; }
  .grow { flex: 1 1 220px; min-width: 0; }
  .tools { margin-bottom: 16px; }
  .tools .grow { flex-basis: 130px; }
  dl { display: grid; grid-template-columns: auto 1fr; gap: 2px 16px; margin-top: 8px; }
  dt { min-width: 6em; }
  dl + .line { margin-top: 8px; }

  input, select, button, .button { font: inherit; min-height: 40px; max-width: 100%; }
  input, select {
    padding: 0 12px;
    border: 1px solid var(--outline-color, var(--divider-color));
    border-radius: 8px;
    background: var(--card-background-color);
    color: var(--primary-text-color);
  }
  input::placeholder { color: var(--secondary-text-color); }
  input[type="checkbox"] { min-height: 0; accent-color: var(--primary-color); }
  button, .button {
    --tone: var(--primary-color);
    display: inline-flex;
    align-items: center;
    padding: 0 16px;
    border: 0;
    border-radius: 20px;
    background: color-mix(in srgb, var(--tone) 12%, transparent);
    color: var(--primary-text-color);
    color: color-mix(in srgb, var(--tone) 65%, var(--primary-text-color));
    font-weight: 500;
    text-decoration: none;
    cursor: pointer;
  }
  button:hover, .button:hover {
    background: color-mix(in srgb, var(--tone) 22%, transparent);
  }
  button.danger { --tone: var(--error-color); }
  button:disabled { opacity: 0.4; cursor: default; }

  .chip {
    --tone: var(--secondary-text-color);
    flex: none;
    max-width: 60%;
    padding: 2px 10px;
    border-radius: 12px;
    background: color-mix(in srgb, var(--tone) 20%, transparent);
    font-size: 0.9em;
  }
  .chip.good { --tone: var(--success-color); }
  .chip.info { --tone: var(--info-color); }
  .chip.warning { --tone: var(--warning-color); }
  .chip.bad { --tone: var(--error-color); }
`;
