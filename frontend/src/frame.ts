/** The look of the panel's toolbar, tabs and passing message. */

import { css } from "lit";

export const frameStyles = css`
  :host {
    display: flex;
    flex-direction: column;
    height: calc(
      100dvh - var(--safe-area-inset-top, 0px) - var(--safe-area-inset-bottom, 0px)
    );
    background: var(--primary-background-color);
    color: var(--primary-text-color);
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 12px;
    padding: 0 16px;
    border-bottom: 1px solid var(--divider-color);
    background: var(--app-header-background-color);
    color: var(--app-header-text-color);
  }
  h1 {
    flex: 1;
    margin: 0;
    font-size: 20px;
    font-weight: 400;
    line-height: calc(var(--header-height, 56px) - 1px);
    white-space: nowrap;
  }
  header select { max-width: 30vw; }
  header button { padding: 8px; margin-inline-start: -8px; background: none; color: inherit; }
  svg { width: 24px; height: 24px; }
  nav { display: flex; align-self: stretch; overflow-x: auto; }
  nav a {
    display: flex;
    flex: auto;
    align-items: center;
    justify-content: center;
    min-height: 44px;
    padding: 0 16px;
    border-bottom: 2px solid transparent;
    color: inherit;
    text-decoration: none;
    white-space: nowrap;
  }
  nav a:focus-visible { outline-offset: -4px; }
  nav a[aria-current="page"] { border-color: currentcolor; font-weight: 500; }
  :host([narrow]) nav { order: 1; flex: 1 0 100%; min-width: 0; }
  :host([narrow]) nav a { padding: 0 6px; }
  main { flex: 1; padding: 16px; overflow-y: auto; }
  main > div { max-width: 920px; margin: auto; }
  .toast:not(:empty) {
    position: fixed;
    bottom: 24px;
    align-self: center;
    max-width: min(560px, 90vw);
    padding: 14px 16px;
    border-radius: 8px;
    background: var(--primary-text-color);
    color: var(--primary-background-color);
    overflow-wrap: anywhere;
    pointer-events: none;
  }
`;
