/** What is wrong with an agent, and where to mend it. */

import { css, html, nothing } from "lit";
import { SETTINGS } from "./api";
import type { Session } from "./session";

const IN_REPAIRS = ["missing_model", "context_too_small", "unauthorized"];

export function banners({ agent, hass, texts }: Session) {
  const { fault } = agent;
  const link = (href: string, label: string) =>
    hass.user.is_admin ? html`<a class="button" href=${href}>${label}</a>` : nothing;
  const settings = texts.say("open_settings");
  const inRepairs = fault && IN_REPAIRS.includes(fault.key);
  // The set-up form has the cure for each fault of a server.
  const cure =
    fault?.key !== "missing_model" && texts.find(`config.error.${fault?.key}`);
  return [
    fault
      ? html`<div class="banner fault line" role="alert">
          <div class="grow">
            <p><b>${fault.text}</b> ${texts.say("banner_fault")}</p>
            ${cure && hass.user.is_admin ? html`<p>${cure}</p>` : nothing}
          </div>
          ${
            inRepairs
              ? link("/config/repairs", texts.say("open_repairs"))
              : link(SETTINGS, settings)
          }
        </div>`
      : nothing,
    agent.read_only
      ? html`<div class="banner line" role="status">
          <p class="grow">${texts.say("banner_read_only")}</p>
          ${link(`/config/devices/device/${agent.device_id}`, settings)}
        </div>`
      : nothing,
  ];
}

export const bannerStyles = css`
  .banner {
    --tone: var(--warning-color);
    margin-bottom: 16px;
    padding: 12px 16px;
    border-inline-start: 4px solid var(--tone);
    border-radius: 8px;
    background: color-mix(in srgb, var(--tone) 12%, transparent);
    overflow-wrap: anywhere;
  }
  .banner.fault { --tone: var(--error-color); }
`;
