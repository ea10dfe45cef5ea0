/** One user's dealings with one agent. */

import { type Agent, DOMAIN, type Results } from "./api";
import type { HomeAssistant } from "./hass";
import type { Texts } from "./texts";

export interface Session {
  hass: HomeAssistant;
  texts: Texts;
  agent: Agent;
  /** Show a passing message. */
  tell(message: string): void;
  /** Ask in a dialog, and resolve to the answer. */
  confirm(question: Confirmation): Promise<boolean>;
}

export interface Confirmation {
  title: string;
  paragraphs: string[];
  action: string;
}

export function send<Name extends keyof Results>(
  { hass, agent }: Session,
  name: Name,
  data: object,
): Promise<Results[Name]> {
  return hass.callWS({
    type: `${DOMAIN}/${name}`,
    agent_id: agent.agent_id,
    language: hass.language,
    ...data,
  });
}
