/** The panel's words, times and numbers, in the user's language. */

import type english from "../../custom_components/ollama_steward/translations/en.json";
import { DOMAIN } from "./api";
import type { Failure, HomeAssistant } from "./hass";

export type TextKey = keyof typeof english.common;

type Resources = Record<string, string>;

const CATEGORIES = ["common", "exceptions", "config"];
const HOUR_CYCLES: Record<string, "h12" | "h23"> = { 12: "h12", 24: "h23" };

export class Texts {
  private readonly moments: Intl.DateTimeFormat;

  private constructor(
    private readonly hass: HomeAssistant,
    private readonly resources: Resources,
  ) {
    const { time_format, time_zone } = hass.locale;
    this.moments = new Intl.DateTimeFormat(
      time_format === "system" ? undefined : hass.language,
      {
        weekday: "short",
        day: "numeric",
        month: "short",
        hour: "numeric",
        minute: "2-digit",
        hourCycle: HOUR_CYCLES[time_format],
        timeZone: time_zone === "server" ? hass.config.time_zone : undefined,
      },
    );
  }

  static async load(hass: HomeAssistant): Promise<Texts> {
    const loaded = await Promise.all(
      CATEGORIES.map((category) =>
        hass.callWS<{ resources: Resources }>({
          type: "frontend/get_translations",
          language: hass.language,
          category,
          integration: [DOMAIN],
        }),
      ),
    );
    return new Texts(hass, Object.assign({}, ...loaded.map((each) => each.resources)));
  }

  say(key: TextKey, values: Record<string, string> = {}): string {
    const text = this.find(`common.${key}`) ?? key;
    return text.replace(/\{(\w+)\}/g, (_, name: string) => values[name] ?? "");
  }

  /** Return one of the words that Home Assistant's own pages share. */
  common(key: string): string {
    return this.hass.localize(`ui.common.${key}`);
  }

  /** Return any text of the integration, by its path in the translations. */
  find(path: string): string | undefined {
    return this.resources[`component.${DOMAIN}.${path}`];
  }

  error(error: unknown): string {
    const { translation_key, body, message } = (error ?? {}) as Failure;
    const ours = this.find(`exceptions.${translation_key}.message`);
    return ours ?? body?.message ?? message ?? this.common("unknown_error");
  }

  owner(user: string | null): string {
    return user ?? this.say("household");
  }

  moment(time: string): string {
    return this.moments.format(new Date(time));
  }

  seconds(seconds: number): string {
    const options = { style: "unit", maximumFractionDigits: 1 } as const;
    return seconds < 1
      ? this.number(Math.round(seconds * 1000), { ...options, unit: "millisecond" })
      : this.number(seconds, { ...options, unit: "second" });
  }

  number(value: number, options?: Intl.NumberFormatOptions): string {
    return value.toLocaleString(this.hass.language, options);
  }
}
