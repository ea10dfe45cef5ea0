import { DOMAIN } from "./api";
import type { HomeAssistant } from "./hass";

const GATHER_MS = 250;
const RETRY_MS = 5000;

/** Call back soon after each burst of changes, and return what stops that. */
export function watchChanges({ connection }: HomeAssistant, listener: () => void) {
  let gathering: number | undefined;
  let retrying: number | undefined;
  let subscription: Promise<(() => Promise<void>) | undefined>;
  let stopped = false;

  const changed = () => {
    gathering ??= window.setTimeout(() => {
      gathering = undefined;
      listener();
    }, GATHER_MS);
  };

  // After a restart, the connection is back before the integration is.
  const subscribe = () => {
    clearTimeout(retrying);
    subscription = connection
      .subscribeMessage(
        changed,
        { type: `${DOMAIN}/subscribe` },
        { resubscribe: false },
      )
      .catch((error: { code?: string }) => {
        if (!stopped && error.code === "unknown_command") {
          retrying = window.setTimeout(subscribe, RETRY_MS);
        }
        return undefined;
      })
      .finally(listener);
  };

  subscribe();
  connection.addEventListener("ready", subscribe);
  return () => {
    stopped = true;
    clearTimeout(gathering);
    clearTimeout(retrying);
    connection.removeEventListener("ready", subscribe);
    // A closed connection has dropped the subscription already.
    subscription.then((unsubscribe) => unsubscribe?.()).catch(() => {});
  };
}
