/** The oldest that the pages run in. Samsung's and LG's TVs of 2024 have Chromium 108. */
export const OLDEST_BROWSERS = { chrome: 108, safari: 16.4, firefox: 125 }
