/** The part of Home Assistant's `hass` object that the panel uses. */
export interface HomeAssistant {
  language: string;
  locale: { time_format: string; time_zone: string };
  config: { time_zone: string };
  dockedSidebar: string;
  user: { is_admin: boolean };
  connection: Connection;
  localize(key: string): string;
  callWS<T>(message: { type: string } & Record<string, unknown>): Promise<T>;
  callApi(method: "POST", path: string, body: object): Promise<unknown>;
}

interface Connection {
  subscribeMessage(
    listener: () => void,
    message: { type: string },
    options: { resubscribe: boolean },
  ): Promise<() => Promise<void>>;
  addEventListener(type: "ready", listener: () => void): void;
  removeEventListener(type: "ready", listener: () => void): void;
}

/** What a failed WebSocket command or HTTP request rejects with. */
export interface Failure {
  message?: string;
  translation_key?: string;
  body?: { message?: string };
}
