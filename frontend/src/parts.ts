/** Pieces that several views show. Lit writes each value as text, never as markup. */

import { html, nothing } from "lit";
import type { Account, Source } from "./api";
import type { Texts } from "./texts";

export type Tone = "plain" | "good" | "info" | "warning" | "bad";

export function chip(label: string, tone: Tone) {
  return html`<span class="chip ${tone}">${label}</span>`;
}

export function details(...items: (string | null | false)[]) {
  return html`<p class="quiet">${items.filter(Boolean).join(" · ")}</p>`;
}

/** Return how a sentence was read, and how long that took. */
export function effort(texts: Texts, { source, seconds }: Account) {
  return [
    source && sourceName(texts, source),
    seconds !== null && texts.seconds(seconds),
  ];
}

export function account(texts: Texts, { understood, grounds, speech }: Account) {
  const why = grounds.map((ground) => texts.say(`ground_${ground}`)).join(" ");
  const rows = [
    ["activity_understood", understood],
    ["activity_why", why],
    ["activity_reply", speech],
  ] as const;
  return html`<dl>
    ${rows.map(([key, text]) =>
      text ? html`<dt>${texts.say(key)}</dt><dd dir="auto">${text}</dd>` : nothing,
    )}
  </dl>`;
}

export function fieldValue(event: Event): string {
  return (event.target as HTMLInputElement | HTMLSelectElement).value;
}

function sourceName(texts: Texts, source: Source): string {
  switch (source) {
    case "undo":
      return texts.common("undo");
    case "schedule":
      return texts.say("status_scheduled");
    default:
      return texts.say(`source_${source}`);
  }
}
